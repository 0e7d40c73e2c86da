import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { download } from '@/browser/download';
import { handOverFile, handOverLink } from '@/saves/hand-over';
import { LAST_ROUND } from '@/saves/play';
import { listSaves, removeSave } from '@/saves/store';
import { FileButton } from '../saves/FileButton';
import { DeviceOnly, savedDate } from '../saves/SaveNotes';
import { Share } from '../Share';
import { Sheet } from '../Sheet';
import { Counter } from './Counter';
import type { SavedGame } from './use-saved-game';

interface Props<State> {
  readonly tracker: SavedGame<State>;
  readonly roundName: string;
  readonly onClose: () => void;
}

/** Games that a backup brought in beside the one in progress. */
function OtherGames<State>({ tracker, onClose }: Props<State>): JSX.Element | null {
  const { store, open } = tracker.tracked;
  const [others, setOthers] = useState(() => listSaves(store).saves.filter(({ key }) => key !== open.key));
  if (!others.length) return null;
  return (
    <>
      <h3>Other games on this device</h3>
      {others.map((saved) => (
        <div class="actions other-game" key={saved.key}>
          <p>
            {saved.name || 'Empty game'} <small class="source">{savedDate(saved.savedAt)}</small>
          </p>
          <button
            type="button"
            onClick={() => {
              tracker.resume(saved);
              onClose();
            }}
          >
            Resume
          </button>
          <button
            type="button"
            onClick={() => {
              if (!confirm(`Delete “${saved.name}” for good?`)) return;
              removeSave(saved.key);
              setOthers(others.filter((other) => other !== saved));
            }}
          >
            Delete
          </button>
        </div>
      ))}
    </>
  );
}

export function GameMenu<State>(props: Props<State>): JSX.Element {
  const { tracker, roundName, onClose } = props;
  const { store, open } = tracker.tracked;
  const line = `${open.name || 'A new game'}: ${roundName.toLowerCase()} ${open.data.round}`;
  return (
    <Sheet title="This game" onClose={onClose}>
      <div class="actions game-round">
        <Counter label={roundName} value={open.data.round} min={1} max={LAST_ROUND} onChange={tracker.setRound} />
        <button
          type="button"
          onClick={() => {
            onClose();
            tracker.newGame();
          }}
        >
          New game
        </button>
      </div>
      <h3>Hand over to another phone</h3>
      <div class="actions">
        <Share line={line} url={() => handOverLink(store, open)} />
        <button type="button" onClick={() => download(`glovebox-${store.format.game}-game`, handOverFile(store, open))}>
          Save as a file
        </button>
        <FileButton label="Open a game file" onFile={(file) => tracker.openFile(file).then(onClose)} />
      </div>
      <p class="source device-only">A link holds the game as it stands. A file holds its whole log too.</p>
      <OtherGames {...props} />
      <DeviceOnly />
    </Sheet>
  );
}
