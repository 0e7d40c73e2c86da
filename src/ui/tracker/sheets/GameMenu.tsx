import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Playing } from '@/core/due';
import { figure } from '@/core/format';
import { download } from '@/browser/download';
import { saveAsFile } from '@/saves/backup-file';
import { CHAT_MESSAGE, handOverLink } from '@/saves/hand-over';
import { LAST_ROUND, type Play } from '@/saves/play';
import { listSaves, type Saved } from '@/saves/store';
import { Bin } from '../../saves/Bin';
import { FileButton } from '../../saves/FileButton';
import { SaveList } from '../../saves/SaveList';
import { DeviceOnly } from '../../saves/SaveNotes';
import { Share } from '../../Share';
import { Sheet } from '../../Sheet';
import { Counter } from '../Counter';
import type { TrackerSetup } from '../host';
import type { SavedGame } from '../use-saved-game';

interface Props<State> {
  readonly tracker: SavedGame<State>;
  readonly setup: Pick<TrackerSetup<Playing, unknown>, 'roundName' | 'loadPatterns'>;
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

/** A link, unless it is too long for a message, when the file comes first. */
function HandOver<State>({ tracker, setup, onClose }: Props<State>): JSX.Element {
  const { roundName = 'Round', loadPatterns } = setup;
  const { store, open } = tracker.tracked;
  const line = `${open.name || 'A new game'}: ${roundName.toLowerCase()} ${open.data.round}`;
  // With no connection and no patterns, a longer link will do.
  const link = useMemo(
    async () => handOverLink(store, open, (await loadPatterns?.().catch(() => undefined))?.default),
    [open],
  );
  const [characters, setCharacters] = useState(0);
  useEffect(() => void link.then((url) => setCharacters(`${line}\n${url}`.length)), [link]);
  const isTooLong = characters > CHAT_MESSAGE;
  const share = <Share key="link" line={line} url={() => link} label={isTooLong ? 'Share the link anyway' : 'Share'} />;
  const file = (
    <button
      key="file"
      type="button"
      class={isTooLong ? 'primary' : undefined}
      onClick={() => download(...saveAsFile(store, open))}
    >
      Save as a file
    </button>
  );
  return (
    <>
      <h3>Hand over to another phone</h3>
      {isTooLong && (
        <p class="notice">
          This game’s link runs to {figure(characters)} characters, which a chat message may cut short. Send the file.
        </p>
      )}
      <div class="actions">
        {isTooLong ? [file, share] : [share, file]}
        <FileButton label="Open a game file" onFile={(chosen) => tracker.openFile(chosen).then(onClose)} />
      </div>
      <p class="source device-only">
        A link holds the game as it stands, with every figure of every vehicle. A file holds its whole log too.
      </p>
    </>
  );
}

export function GameMenu<State>(props: Props<State>): JSX.Element {
  const {
    tracker,
    setup: { roundName = 'Round' },
    onClose,
  } = props;
  const { open } = tracker.tracked;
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
      <HandOver {...props} />
      <OtherGames {...props} />
      <DeviceOnly />
    </Sheet>
  );
}
