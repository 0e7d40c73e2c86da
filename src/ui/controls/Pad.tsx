import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import './pad.css';

interface Props {
  readonly min: number;
  readonly max: number;
  /** The one that is lit. */
  readonly value?: number | null;
  readonly onPick: (value: number) => void;
}

/** Up to this many numbers each get a button, which covers 2d10. */
const MOST_BUTTONS = 20;

const run = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, i) => from + i);

/** A number with no keyboard: one tap, or among many, its tens and then itself. It goes in an element of class `pad`. */
export function Pad({ min, max, value, onPick }: Props): JSX.Element {
  const [tens, setTens] = useState<number[]>();
  const all = run(min, max);
  const groups =
    all.length > MOST_BUTTONS && !tens
      ? run(Math.floor(min / 10), Math.floor(max / 10)).map((ten) => all.filter((n) => Math.floor(n / 10) === ten))
      : (tens ?? all).map((n) => [n]);
  const pick = ([first = min, ...rest]: number[]): void => {
    setTens(rest.length ? [first, ...rest] : undefined);
    if (!rest.length) onPick(first);
  };
  return (
    <>
      {groups.map((group) => (
        <button
          type="button"
          class={group.length > 1 ? 'tens' : undefined}
          data-repeats="die"
          aria-pressed={value === undefined ? undefined : group.some((n) => n === value)}
          onClick={() => pick(group)}
        >
          {group.length > 1 ? `${group[0]}–${group.at(-1)}` : group[0]}
        </button>
      ))}
      {tens && (
        <button type="button" aria-label="Other tens" onClick={() => setTens(undefined)}>
          ‹
        </button>
      )}
    </>
  );
}
