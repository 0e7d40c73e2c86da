import { render, type ComponentChildren, type JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { figure } from '@/core/format';
import { ToolContext } from '../tool-context';

/** Letter paper, the shorter of Letter and A4, less its margins. */
const PAGE_HEIGHT_PX = (250 / 25.4) * 96;
const MOST_BOXES = 300;
const BOX_MM = 3;
const GAP_MM = 1;

/**
 * Seen only in print, where it stands alone, shrunk if need be to fit one page. It is drawn apart from the garage,
 * only as printing starts, so that an edit does not wait for it.
 */
export function Printout({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  const place = useRef<HTMLDivElement>(null);
  const surroundings = useContext(ToolContext);
  useLayoutEffect(() => {
    const printout = place.current;
    if (!printout) return undefined;
    const draw = (): void =>
      render(
        <ToolContext.Provider value={surroundings}>
          <h2>{name}</h2>
          {children}
        </ToolContext.Provider>,
        printout,
      );
    const fit = (): void => {
      draw();
      printout.style.cssText = 'display:block';
      printout.style.cssText = `zoom:${Math.min(1, PAGE_HEIGHT_PX / printout.offsetHeight)}`;
    };
    // A print preview can apply the print styles without that event.
    const printing = matchMedia('print');
    if (printing.matches) draw();
    printing.addEventListener('change', draw);
    addEventListener('beforeprint', fit);
    return () => {
      printing.removeEventListener('change', draw);
      removeEventListener('beforeprint', fit);
    };
  });
  return <div class="printout" ref={place} />;
}

/** Up to ten boxes in fives, as one path: a printout has hundreds. */
function boxRun(count: number): JSX.Element {
  const left = (i: number): number => 0.2 + i * BOX_MM + (i < 5 ? 0 : GAP_MM);
  const boxes = Array.from({ length: count }, (_, i) => `M${left(i)} .2h${BOX_MM}v${BOX_MM}h-${BOX_MM}z`);
  return (
    <svg viewBox="0 0 31.4 3.4" aria-hidden="true">
      <path d={boxes.join('')} />
    </svg>
  );
}

/** Boxes to tick off with a pencil. Past a few hundred, a blank to write in. */
export function TickBoxes({ label, count }: { label: string; count: number }): JSX.Element {
  const boxes = count > MOST_BOXES ? 0 : Math.max(0, Math.ceil(count));
  return (
    <div class="tick-boxes">
      <span>
        {label} <b>{figure(count)}</b>
      </span>
      <div>
        {Array.from({ length: Math.ceil(boxes / 10) }, (_, run) => boxRun(Math.min(10, boxes - run * 10)))}
        {count > MOST_BOXES && 'Left: ____________________'}
      </div>
    </div>
  );
}

/** A row of figures, by label. */
export function Stats({ of }: { of: Readonly<Record<string, string | number>> }): JSX.Element {
  return (
    <dl class="stats">
      {Object.entries(of).map(([label, value]) => (
        <div>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
