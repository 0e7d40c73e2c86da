import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { changed } from '@/core/change';
import { answering, attempt, skipping, type Playing } from '@/core/due';
import { Ask } from '../controls/Ask';
import { Remarks } from '../controls/Remarks';
import type { TrackerState } from './use-tracker';
import { CloseButton } from '../CloseButton';

interface Props<State extends Playing, Opened> {
  readonly tracker: TrackerState<State, Opened>;
}

/** At the foot of the screen: what has just happened, and the next die that is wanted. It never blocks the cards. */
export function Prompt<State extends Playing, Opened>({ tracker }: Props<State, Opened>): JSX.Element {
  const { state, choices, host, report } = tracker;
  const { tasks } = tracker.setup;
  const [due, ...later] = state.due ?? [];
  const progress = useMemo(() => attempt(state, tasks, choices), [state, choices]);
  const remarks = [...report, ...(progress?.remarks ?? [])];
  const panel = useRef<HTMLElement>(null);
  const asked = JSON.stringify([later.length, due]);

  // The button that was pressed has gone with its question, so the keyboard moves on to the next.
  useLayoutEffect(() => {
    if (!due) return;
    panel.current?.scrollTo(0, panel.current.scrollHeight);
    if (document.activeElement === document.body) panel.current?.focus({ preventScroll: true });
  }, [asked]);

  return (
    <section class="prompt-panel" aria-label="Due" aria-live="polite" tabIndex={-1} ref={panel}>
      {remarks.length > 0 && <Remarks of={remarks} />}
      {!due && report.length > 0 && <CloseButton label="Dismiss" onClick={() => host.open()} />}
      {due && tasks && (
        <>
          <p class="whose">
            {tasks.whose(state, due.vehicleId)}
            {later.length > 0 && <small> · then {later.length} more</small>}
          </p>
          {progress?.question ? (
            <Ask key={asked} question={progress.question} onAnswer={(value) => host.change(answering(tasks, value))}>
              <button type="button" onClick={() => host.change(skipping(tasks))}>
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
