import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { readEntry } from '@/core/entry';
import { figure } from '@/core/format';
import { clamp, denoise } from '@/core/round';
import { NumberBox } from '../controls/NumberBox';
import './tracker.css';

interface Props {
  readonly label: string;
  /** Whose it is, for screen readers and messages: "Blue Fury". */
  readonly owner?: string;
  /** May be typed with the figure. */
  readonly unit?: string;
  readonly value: number;
  readonly onChange: (value: number) => void;
  readonly min?: number;
  readonly max?: number;
  /** What a typed value must be a multiple of. */
  readonly step?: number;
  /** How far − and + move; `step` unless given. */
  readonly nudge?: number;
  /** The undamaged or fully loaded figure, shown after the label. */
  readonly full?: number;
  /** Leaves out − and +, for a grid of many figures. */
  readonly isBare?: boolean;
}

/** A figure to tap up or down, or type over. `+5` adds. Typing counts on Enter or on leaving the box, as one step to undo. */
export function Counter(props: Props): JSX.Element {
  const { label, owner, value, onChange, min = 0, max = 9999, step = 1, nudge = step, full, isBare } = props;
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const [refused, setRefused] = useState<{ problem: string; either?: readonly number[]; at: number }>();
  const name = owner ? `${owner} ${label}` : label;
  const set = (next: number): void => {
    setRefused(undefined);
    if (next !== value) onChange(next);
  };
  const commit = (text: string): void => {
    const parsed = readEntry({ label: name, unit: props.unit, min, max, step, default: value }, text);
    setTyped(undefined);
    if ('value' in parsed) set(parsed.value);
    else setRefused({ ...parsed, problem: `${parsed.problem} It stays at ${figure(value)}.`, at: value });
  };
  const button = (by: number, sign: string, word: string): JSX.Element | false =>
    !isBare && (
      <button
        type="button"
        aria-label={`${name} ${word} ${nudge}`}
        data-repeats="step"
        aria-disabled={by < 0 ? value <= min : value >= max}
        onClick={() => set(clamp(denoise(value + by), min, max))}
      >
        {sign}
      </button>
    );
  return (
    <div class={`counter${full && value <= 0 ? ' spent' : ''}`}>
      <label for={id}>
        {label}
        {full !== undefined && <small> / {figure(full)}</small>}
      </label>
      <div>
        {button(-nudge, '−', 'minus')}
        <NumberBox
          id={id}
          aria-label={name}
          step={step}
          value={typed ?? String(value)}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={(event) => commit(event.currentTarget.value)}
          onBlur={() => setTyped(undefined)}
        />
        {button(nudge, '+', 'plus')}
      </div>
      {refused?.at === value && (
        <p class="problem" role="alert">
          {refused.problem}{' '}
          {refused.either?.map((meant) => (
            <button type="button" onClick={() => set(meant)}>
              {figure(meant)}
            </button>
          ))}
        </p>
      )}
    </div>
  );
}
