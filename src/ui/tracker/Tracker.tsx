import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { AfterPause } from '../AfterPause';
import { Late } from '../Late';
import { DeviceOnly, SaveProblems } from '../saves/SaveNotes';
import { Sheet } from '../Sheet';
import { ToolContext } from '../tool-context';
import { useTableChoices } from '../use-table-choices';
import { Log } from './Log';
import type { TrackerState } from './use-tracker';
import './tracker.css';

interface Props<State> {
  readonly tracker: TrackerState<State>;
  /** What the button does, if more than count: call `tracker.nextRound`, at once or after a prompt. */
  readonly onNextRound?: () => void;
  /** The game's word for a round: "Turn", "Second". */
  readonly roundName?: string;
  readonly children: ComponentChildren;
}

function ReplaceQuestion<State>({ tracker }: { tracker: TrackerState<State> }): JSX.Element {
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
      <p class="source device-only">If you replace it by mistake, Undo brings it back.</p>
    </Sheet>
  );
}

export function Tracker<State>({ tracker, onNextRound, roundName = 'Round', children }: Props<State>): JSX.Element {
  const { isReady, tracked, unreadable } = tracker;
  const { log, undo } = tracked.open.data;
  const [isMenuOpen, setMenuOpen] = useState(false);
  const { game } = tracked.store.format;
  const choices = useTableChoices();
  const surroundings = useMemo(() => ({ game, hasAnswer: isReady, choices }), [isReady, choices]);
  return (
    <fieldset class="tracker" disabled={!isReady} aria-busy={!isReady} data-pagefind-ignore>
      <div class="tracker-top">
        <div class="tracker-bar">
          <label>
            <small>{roundName}</small> <output name="round">{isReady && tracker.round}</output>
          </label>
          <button type="button" class="primary" onClick={() => (onNextRound ?? tracker.nextRound)()}>
            Next {roundName.toLowerCase()}
          </button>
          <button type="button" disabled={!undo.length} onClick={tracker.undo}>
            Undo
          </button>
          <button type="button" onClick={() => setMenuOpen(true)}>
            Game
          </button>
        </div>
        <SaveProblems trouble={{ refusal: tracked.refusal, unreadable: [] }} noun="game" />
      </div>
      <SaveProblems trouble={{ isUnsaved: tracked.open.isUnsaved, unreadable }} noun="game" />
      <div class="tracker-body">
        <ToolContext.Provider value={surroundings}>{children}</ToolContext.Provider>
      </div>
      <AfterPause>
        <Log log={log} roundName={roundName} />
      </AfterPause>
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
