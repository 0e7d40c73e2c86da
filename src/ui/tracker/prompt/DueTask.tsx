import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { changed, inFull } from '@/core/change';
import { attempt, type Playing, type Tasks } from '@/core/due';
import { answering, hasMoreToAsk, skipping } from '@/core/answering';
import { risksOf, rollingAll, upkeepDone } from '@/core/upkeep';
import { Ask } from '../../controls/Ask';
import { Remarks } from '../../controls/Remarks';
import { isRollable, rollFor } from '../../controls/roller';
import type { TrackerState } from '../use-tracker';
import { Upkeep } from './Upkeep';

interface Props<State extends Playing, Opened> {
  readonly tracker: TrackerState<State, Opened>;
  readonly tasks: Tasks<State>;
  readonly panel: RefObject<HTMLElement>;
}

/** The first task that is due, if any: what it has come to so far, and its next question. */
export function DueTask<State extends Playing, Opened>(props: Props<State, Opened>): JSX.Element | null {
  const { tracker, tasks, panel } = props;
  const { state, choices, host, report } = tracker;
  const [due, ...later] = state.due ?? [];
  const progress = useMemo(() => attempt(state, tasks, choices), [state, tasks, choices]);
  const asked = JSON.stringify([later.length, due]);

  // The button that was pressed has gone with its question, so the keyboard moves on to the next.
  useLayoutEffect(() => {
    if (!due) return;
    panel.current?.scrollTo(0, panel.current.scrollHeight);
    if (document.activeElement === document.body) panel.current?.focus({ preventScroll: true });
  }, [asked]);

  if (!due) return null;
  const question = progress?.question;
  const risks =
    tasks.isUpkeep?.(due) && question?.kind === 'roll' && question.event ? risksOf(state, tasks, choices) : [];
  const remarks = [...report, ...inFull(risks.length ? [] : (progress?.remarks ?? []))];
  const rollAll = (): void => host.change(rollingAll(tasks, rollFor));
  return (
    <>
      {remarks.length > 0 && <Remarks of={remarks} />}
      {risks.length > 0 ? (
        <Upkeep
          key={`${tracker.round} ${asked}`}
          risks={risks}
          onDone={(keys) => host.change(upkeepDone(tasks, keys))}
          onRollAll={rollAll}
        />
      ) : (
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
    </>
  );
}
