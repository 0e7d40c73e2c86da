import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { download } from '@/browser/download';
import { saveAsFile } from '@/saves/backup-file';
import { handOverLink } from '@/saves/hand-over';
import { LAST_ROUND, type Play } from '@/saves/play';
import { listSaves, type Saved } from '@/saves/store';
import { Bin } from '../saves/Bin';
import { FileButton } from '../saves/FileButton';
import { SaveList } from '../saves/SaveList';
import { DeviceOnly } from '../saves/SaveNotes';
import { Share } from '../Share';
import { Sheet } from '../Sheet';
import { Counter } from './Counter';
import type { SavedGame } from './use-saved-game';

interface Props<State> {
  readonly tracker: SavedGame<State>;
  readonly roundName: string;
  readonly onClose: () => void;
}

/** Those that a backup brought in or that were left for another, and those that were replaced. */
function OtherGames<State>({ tracker, onClose }: Props<State>): JSX.Element {
  const { store, open } = tracker.tracked;
  const [others] = useState(() => listSaves(store).saves.filter(({ key }) => key !== open.key));
  const resume = (saved: Saved<Play<State>>): void => {
    tracker.resume(saved);
    onClose();
  };
  return (
    <>
      {others.length > 0 && (
        <section aria-label="Other games">
          <h3>Other games on this device</h3>
          <SaveList saves={others} onPick={resume} />
        </section>
      )}
      <Bin title="Replaced games" store={store} onBroughtBack={resume} />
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
        <button type="button" onClick={() => download(...saveAsFile(store, open))}>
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
