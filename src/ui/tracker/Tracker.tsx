import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Playing } from '@/core/due';
import { Remarks } from '../controls/Remarks';
import { AfterPause } from '../AfterPause';
import { Late } from '../Late';
import { DeviceOnly, SaveTrouble, UnreadableSaves } from '../saves/SaveNotes';
import { Sheet } from '../Sheet';
import { ToolContext } from '../tool-context';
import { Log } from './Log';
import { Prompt } from './Prompt';
import type { SavedGame } from './use-saved-game';
import type { TrackerState } from './use-tracker';
import './tracker.css';

interface Props<State extends Playing, Opened> {
  readonly tracker: TrackerState<State, Opened>;
  /** The cards. */
  readonly children: ComponentChildren;
  /** What the game asks of the table when no die is due, as lines of class `call`. */
  readonly calls?: ComponentChildren;
}

function ReplaceQuestion<State>({ tracker }: { tracker: SavedGame<State> }): JSX.Element {
  const { offered, answerOffer, tracked } = tracker;
  return (
    <Sheet title="Replace the game in progress?" onClose={() => answerOffer(false)}>
      <dl class="replace-question">
        <dt>In progress</dt>
        <dd>{tracked.open.name || 'An empty game'}</dd>
        <dt>New</dt>
        <dd>{(offered && tracked.describe(offered.state)) || 'An empty game'}</dd>
      </dl>
      <div class="actions">
        <button type="button" class="primary" onClick={() => answerOffer(true)}>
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

function OpenSheet<State extends Playing, Opened>({
  tracker,
}: Omit<Props<State, Opened>, 'children'>): JSX.Element | null {
  const { setup, opened, state, host, report, tracked } = tracker;
  const title = opened && setup.sheetTitle(opened, state);
  if (!opened || !title) return null;
  const warnings = report.filter(({ tone }) => tone === 'warning');
  return (
    <Sheet key={JSON.stringify(opened)} title={title} onClose={() => host.open()}>
      <SaveTrouble of={tracked} />
      {warnings.length > 0 && <Remarks of={warnings} />}
      <Late load={setup.loadSheets} props={{ state, opened, host }} />
    </Sheet>
  );
}

export function Tracker<State extends Playing, Opened>({
  tracker,
  children,
  calls,
}: Props<State, Opened>): JSX.Element {
  const { isReady, tracked, unreadable, choices } = tracker;
  const { roundName = 'Round' } = tracker.setup;
  const { log, undo } = tracked.open.data;
  const [isMenuOpen, setMenuOpen] = useState(false);
  const { game } = tracked.store.format;
  const surroundings = useMemo(() => ({ game, hasAnswer: isReady, choices }), [isReady, choices]);
  return (
    <fieldset class="tracker" disabled={!isReady} aria-busy={!isReady} data-pagefind-ignore>
      <div class="tracker-top">
        <div class="tracker-bar">
          <label>
            <small>{roundName}</small> <output name="round">{isReady && tracker.round}</output>
          </label>
          <button type="button" class="primary" onClick={tracker.nextRound}>
            Next {roundName.toLowerCase()}
          </button>
          <button type="button" data-repeats="undo" disabled={!undo.length} onClick={tracker.undo}>
            Undo
          </button>
          <button type="button" onClick={() => setMenuOpen(true)}>
            Game
          </button>
        </div>
        {!tracker.opened && <SaveTrouble of={tracked} />}
      </div>
      <UnreadableSaves saves={unreadable} noun="game" />
      <div class="tracker-table">
        <div class="tracker-body">
          <ToolContext.Provider value={surroundings}>
            {children}
            <Prompt tracker={tracker}>{calls}</Prompt>
            <OpenSheet tracker={tracker} />
          </ToolContext.Provider>
        </div>
        <AfterPause>
          <Log log={log} roundName={roundName} />
        </AfterPause>
      </div>
      <DeviceOnly />
      {isMenuOpen && (
        <Late
          load={async () => ({ default: (await import('./GameMenu')).GameMenu<State> })}
          props={{ tracker, roundName, onClose: () => setMenuOpen(false) }}
        />
      )}
      {tracker.offered && <ReplaceQuestion tracker={tracker} />}
    </fieldset>
  );
}
