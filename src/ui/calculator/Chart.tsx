import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Bars, type Bar } from './Bars';

interface Props {
  readonly caption: string;
  /** What runs along the foot: "Yards". */
  readonly along: string;
  readonly bars: readonly Bar<string>[];
}

/** More labels than this would collide on a phone. */
const MOST_LABELS = 12;

/** A run of values as columns, with the same figures as a table one tap away. */
export function Chart({ caption, along, bars }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const full = Math.max(...bars.map(({ value }) => value)) || 1;
  const every = Math.ceil(bars.length / MOST_LABELS);
  const noted = bars.find(({ isLit }) => isLit) ?? bars.find(({ value }) => value === full);
  return (
    <figure class="chart">
      <figcaption>{caption}</figcaption>
      <div class="columns" aria-hidden="true">
        {bars.map((bar, place) => (
          <div
            class={bar.isLit ? 'current' : undefined}
            style={{ height: `${Math.ceil((bar.value / full) * 100)}%` }}
            data-label={place % every ? undefined : bar.label}
            data-text={bar === noted || every === 1 ? bar.text.replace(/ or .*/, '') : undefined}
          />
        ))}
      </div>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{along}: show the figures</summary>
        {isOpen && <Bars caption={along} bars={bars} full={full} />}
      </details>
    </figure>
  );
}
