import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Playing } from '@/core/due';
import { CloseButton } from '../../CloseButton';
import { Remarks } from '../../controls/Remarks';
import { Late } from '../../Late';
import type { TrackerState } from '../use-tracker';

interface Props<State extends Playing, Opened> {
  readonly tracker: TrackerState<State, Opened>;
  /** Shown when nothing is due. */
  readonly children?: ComponentChildren;
}

/** At the foot of the screen: what has just happened, and the next die that is wanted. It never blocks the cards. */
export function Prompt<State extends Playing, Opened>({ tracker, children }: Props<State, Opened>): JSX.Element {
  const { state, host, report, tasks } = tracker;
  const panel = useRef<HTMLElement>(null);
  const isDue = !!state.due?.length;
  // It is fetched for the first task and then stays, so that no later question waits for it.
  const hasBeenDue = useRef(false);
  hasBeenDue.current ||= isDue;
  return (
    <section class="prompt-panel" aria-label="Due" aria-live="polite" tabIndex={-1} ref={panel}>
      {!isDue && report.length > 0 && (
        <>
          <Remarks of={report} />
          <CloseButton label="Dismiss" onClick={() => host.open()} />
        </>
      )}
      {!isDue && children}
      {tasks && hasBeenDue.current && (
        <Late
          load={async () => ({ default: (await import('./DueTask')).DueTask<State, Opened> })}
          props={{ tracker, tasks, panel }}
        />
      )}
    </section>
  );
}
