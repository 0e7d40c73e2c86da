import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Playing } from '@/core/due';
import { winnersText } from '@/core/ending/standings';
import { Remarks } from '../controls/Remarks';
import { AfterPause } from '../AfterPause';
import { Late } from '../Late';
import { DeviceOnly, SaveTrouble, UnreadableSaves } from '../saves/SaveNotes';
import { Sheet } from '../Sheet';
import { ToolContext } from '../tool-context';
import { SidesAndFates } from './Cards';
import type { KitSheet } from './sheets/KitSheets';
import { Log } from './Log';
import { Prompt } from './prompt/Prompt';
import type { TrackerState } from './use-tracker';
import './tracker.css';

interface Props<State extends Playing, Opened> {
  readonly tracker: TrackerState<State, Opened>;
  /** The cards. */
  readonly children: ComponentChildren;
  /** What the game asks of the table when no die is due, as lines of class `call`. */
  readonly calls?: ComponentChildren;
}

/** In characters. Any longer, or where a race has its own sign, the winners are named only in the result. */
const LONGEST_BANNER = 28;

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
  const { placed, winners, sides } = tracker.outcome;
  const won = winners ? winnersText(winners) : '';
  const [own, show] = useState<KitSheet>();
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
          <button type="button" onClick={() => show('game')}>
            Game
          </button>
        </div>
        {winners && (
          <div class="tracker-ending">
            <b>{won.length > LONGEST_BANNER || !sides.length ? 'It’s over' : won}</b>
            <button type="button" onClick={() => show('result')}>
              Result
            </button>
            <button type="button" onClick={() => show('rematch')}>
              Rematch
            </button>
          </div>
        )}
        {!tracker.opened && <SaveTrouble of={tracked} />}
      </div>
      <UnreadableSaves saves={unreadable} noun="game" />
      <div class="tracker-table">
        <div class="tracker-body">
          <ToolContext.Provider value={surroundings}>
            <SidesAndFates of={placed}>
              {children}
              <div class="fields tracker-foot">
                {tracker.setup.loadJoining && (
                  <button type="button" onClick={() => show('paste')}>
                    Add from a link
                  </button>
                )}
                {placed.length > 0 && sides.length > 0 && (
                  <button type="button" onClick={() => show('result')}>
                    Sides and result
                  </button>
                )}
              </div>
              <Prompt tracker={tracker}>{calls}</Prompt>
              <OpenSheet tracker={tracker} />
            </SidesAndFates>
            {(own || tracker.offered) && (
              <Late
                load={async () => ({ default: (await import('./sheets/KitSheets')).KitSheets<State, Opened> })}
                props={{ tracker, sheet: own, onClose: () => show(undefined) }}
              />
            )}
          </ToolContext.Provider>
        </div>
        <AfterPause>
          <Log log={log} roundName={roundName} />
        </AfterPause>
      </div>
      <DeviceOnly />
    </fieldset>
  );
}
