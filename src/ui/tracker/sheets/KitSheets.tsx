import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Playing } from '@/core/due';
import { Late } from '../../Late';
import { SaveTrouble } from '../../saves/SaveNotes';
import { Sheet } from '../../Sheet';
import type { Afterward } from '../ending';
import { GameMenu } from './GameMenu';
import { readLink } from '../links';
import { PasteSheet } from './PasteSheet';
import { ResultSheet } from './ResultSheet';
import type { TrackerState } from '../use-tracker';

export type KitSheet = 'game' | 'paste' | 'result' | 'rematch';

interface Props<State extends Playing, Opened> {
  readonly tracker: TrackerState<State, Opened>;
  readonly sheet?: KitSheet;
  readonly onClose: () => void;
}

async function admit<State extends Playing, Opened>(
  { setup, host }: TrackerState<State, Opened>,
  other: State,
): Promise<void> {
  const joining = await setup.loadJoining?.();
  if (joining) host.change(joining.JOINING.admit(other));
}

/** Acts on a pasted link, or gives what is wrong with it. */
async function addFrom<State extends Playing, Opened>(
  link: URL,
  tracker: TrackerState<State, Opened>,
): Promise<string | undefined> {
  const linked = await readLink(link, tracker.setup, tracker.tracked);
  if (linked && 'opened' in linked) return void tracker.host.open(linked.opened, linked.link);
  if (linked && 'problem' in linked.game) return linked.game.problem;
  if (!linked?.canJoin || 'problem' in linked.game) return 'That link has no vehicle in it.';
  return void (await admit(tracker, linked.game.value.state));
}

function OfferQuestion<State extends Playing, Opened>({ tracker }: Props<State, Opened>): JSX.Element | null {
  const { offered, answerOffer, tracked } = tracker;
  if (!offered) return null;
  const { isLatecomer } = offered;
  const title = isLatecomer ? 'Add to the game in progress?' : 'Replace the game in progress?';
  return (
    <Sheet title={title} onClose={() => answerOffer(false)}>
      <dl class="replace-question">
        <dt>In progress</dt>
        <dd>{tracked.open.name || 'An empty game'}</dd>
        <dt>New</dt>
        <dd>{tracked.describe(offered.state) || 'An empty game'}</dd>
      </dl>
      <div class="actions">
        {offered.canJoin && (
          <button
            type="button"
            class={isLatecomer ? 'primary' : undefined}
            onClick={() => {
              answerOffer(false);
              void admit(tracker, offered.state);
            }}
          >
            Add to it
          </button>
        )}
        <button type="button" class={isLatecomer ? undefined : 'primary'} onClick={() => answerOffer(true)}>
          Replace it
        </button>
        <button type="button" onClick={() => answerOffer(false)}>
          Keep playing
        </button>
      </div>
      <p class="source device-only">A game that you replace is kept, under Game.</p>
    </Sheet>
  );
}

function Ended<State extends Playing, Opened>(
  props: Props<State, Opened> & { readonly afterward: Afterward<State> },
): JSX.Element | null {
  const { tracker, afterward, sheet, onClose } = props;
  const rematch = (): void => {
    onClose();
    tracker.rematch(afterward);
    // The sheet hands focus back first, which would scroll to its button.
    requestAnimationFrame(() => scrollTo(0, 0));
  };
  useLayoutEffect(() => void (sheet === 'rematch' && rematch()), []);
  return sheet === 'rematch' ? null : (
    <Sheet title={tracker.outcome.sides.length ? 'Sides and result' : 'Result'} onClose={onClose}>
      <SaveTrouble of={tracker.tracked} />
      <ResultSheet tracker={tracker} afterward={afterward} onRematch={rematch} />
    </Sheet>
  );
}

/** The sheets that every tracker has. None is needed before a tap, so they are fetched together then. */
export function KitSheets<State extends Playing, Opened>(props: Props<State, Opened>): JSX.Element {
  const { tracker, sheet, onClose } = props;
  const { setup, tracked, offered } = tracker;
  if (offered) return <OfferQuestion {...props} />;
  if (sheet === 'game') return <GameMenu tracker={tracker} setup={setup} onClose={onClose} />;
  if (sheet === 'paste') {
    const isStock = (cars: string): boolean =>
      !!setup.setUp && 'value' in setup.setUp.read(new URLSearchParams({ cars }), setup.blank);
    const { game } = tracked.store.format;
    return <PasteSheet {...{ game, isStock, onClose }} onLink={(link) => addFrom(link, tracker)} />;
  }
  const load = async (): Promise<{ default: (late: Props<State, Opened>) => JSX.Element }> => {
    const { AFTERWARD } = await setup.ending.load();
    return { default: (late) => <Ended {...late} afterward={AFTERWARD} /> };
  };
  return <Late load={load} props={props} />;
}
