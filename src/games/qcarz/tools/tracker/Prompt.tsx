import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useTableChoices } from '@/ui/use-table-choices';
import { answer, attempt, skip } from '../../rules/fight/settle';
import type { Remark } from '@/core/procedure';
import { Ask, Remarks } from '@/ui/controls/Ask';
import { readingsOf } from './bookkeeping';
import type { SheetProps } from './keeper';

interface Props extends SheetProps {
  readonly report: readonly Remark[];
  readonly onDismiss: () => void;
}

/** At the foot of the screen: what has just happened, and the next die that is wanted. It never blocks the cards. */
export default function Prompt({ fight, keeper, report, onDismiss }: Props): JSX.Element {
  const choices = useTableChoices();
  const readings = readingsOf(choices);
  const [due] = fight.due;
  const progress = useMemo(() => due && attempt(fight, readings), [fight, choices]);
  const remarks = [...report, ...(progress?.remarks ?? [])];
  const panel = useRef<HTMLElement>(null);
  const asked = JSON.stringify([fight.due.length, due]);

  // The button that was pressed has gone with its question, so the keyboard moves on to the next.
  useLayoutEffect(() => {
    panel.current?.scrollTo(0, panel.current.scrollHeight);
    if (due && document.activeElement === document.body) panel.current?.focus({ preventScroll: true });
  }, [asked]);

  const whose = fight.cars.find(({ id }) => id === due?.carId)?.name ?? 'Police';
  return (
    <section class="prompt-panel" aria-label="Due" aria-live="polite" tabIndex={-1} ref={panel}>
      {remarks.length > 0 && <Remarks of={remarks} />}
      {!due && report.length > 0 && <button type="button" class="i-close" aria-label="Dismiss" onClick={onDismiss} />}
      {due && (
        <p class="whose">
          {whose}
          {fight.due.length > 1 && <small> · then {fight.due.length - 1} more</small>}
        </p>
      )}
      {progress?.question ? (
        <Ask
          key={asked}
          question={progress.question}
          onAnswer={(value) => keeper.act((latest) => answer(latest, value, readings))}
        >
          <button type="button" onClick={() => keeper.act(skip)}>
            {/* Leaving a hit half settled takes back the half that is shown. */}
            {progress.remarks.length ? 'Cancel' : 'Skip'}
          </button>
        </Ask>
      ) : (
        due && (
          <button type="button" class="primary" onClick={() => keeper.act(() => undefined)}>
            Carry on
          </button>
        )
      )}
    </section>
  );
}
