import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { changed, inFull } from '@/core/change';
import { answering, attempt, hasMoreToAsk, skipping, type Playing } from '@/core/due';
import { risksOf, rollingAll, upkeepDone } from '@/core/upkeep';
import { Ask } from '../controls/Ask';
import { Remarks } from '../controls/Remarks';
import { isRollable, rollFor } from '../controls/roller';
import { Upkeep } from './Upkeep';
import type { TrackerState } from './use-tracker';
import { CloseButton } from '../CloseButton';

interface Props<State extends Playing, Opened> {
  readonly tracker: TrackerState<State, Opened>;
  /** Shown when nothing is due. */
  readonly children?: ComponentChildren;
}

/** At the foot of the screen: what has just happened, and the next die that is wanted. It never blocks the cards. */
export function Prompt<State extends Playing, Opened>({ tracker, children }: Props<State, Opened>): JSX.Element {
  const { state, choices, host, report, tasks } = tracker;
  const [due, ...later] = state.due ?? [];
  const progress = useMemo(() => attempt(state, tasks, choices), [state, tasks, choices]);
  const question = progress?.question;
  const risks =
    due && tasks?.isUpkeep?.(due) && question?.kind === 'roll' && question.event ? risksOf(state, tasks, choices) : [];
  const remarks = [...report, ...inFull(risks.length ? [] : (progress?.remarks ?? []))];
  const rollAll = (): void => tasks && host.change(rollingAll(tasks, rollFor));
  const panel = useRef<HTMLElement>(null);
  const asked = JSON.stringify([later.length, due]);

  // The button that was pressed has gone with its question, so the keyboard moves on to the next.
  useLayoutEffect(() => {
    if (!due || !tasks) return;
    panel.current?.scrollTo(0, panel.current.scrollHeight);
    if (document.activeElement === document.body) panel.current?.focus({ preventScroll: true });
  }, [asked, tasks]);

  return (
    <section class="prompt-panel" aria-label="Due" aria-live="polite" tabIndex={-1} ref={panel}>
      {remarks.length > 0 && <Remarks of={remarks} />}
      {!due && report.length > 0 && <CloseButton label="Dismiss" onClick={() => host.open()} />}
      {!due && children}
      {tasks && risks.length > 0 && (
        <Upkeep
          key={`${tracker.round} ${asked}`}
          risks={risks}
          onDone={(keys) => host.change(upkeepDone(tasks, keys))}
          onRollAll={rollAll}
        />
      )}
      {due && tasks && !risks.length && (
        <>
          <p class="whose">
            {tasks.whose(state, due.vehicleId)}
            {later.length > 0 && <small> · then {later.length} more</small>}
          </p>
          {progress?.question ? (
            <Ask key={asked} question={progress.question} onAnswer={(value) => host.change(answering(tasks, value))}>
              {isRollable(progress.question) && (later.length > 0 || hasMoreToAsk(state, tasks, choices)) && (
                <button type="button" class="roll-it" onClick={rollAll}>
                  Roll all
                </button>
              )}
              <button type="button" class="leave" onClick={() => host.change(skipping(tasks))}>
                {/* Leaving a task half settled takes back the half that is shown. */}
                {progress.remarks.length ? 'Cancel' : 'Skip'}
              </button>
            </Ask>
          ) : (
            // An edit has left the task with nothing to ask.
            <button type="button" class="primary" onClick={() => host.change((now) => changed(now))}>
              Carry on
            </button>
          )}
        </>
      )}
    </section>
  );
}
