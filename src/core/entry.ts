import { numberField, type NumberField, type NumberLimits } from './fields';
import { figure, quoted } from './format';
import { denoise } from './round';

export type Entry = { readonly value: number } | { readonly problem: string; readonly either?: readonly number[] };

/**
 * What is typed over a figure in play, whose `default` is what it stands at. With a sign it is a change: `+5` at 40 is
 * 45. Where the figure can be negative, as a speed is in reverse, `-5` could be either, and both are offered.
 */
export function readEntry(limits: NumberLimits & Pick<NumberField, 'default'>, text: string): Entry {
  const field = numberField(limits);
  if (!/^\s*[+\p{Pd}−]/u.test(text.normalize('NFKC'))) return field.parse(text);
  const span = limits.max - limits.min;
  const change = numberField({ ...limits, min: -span, max: span }).parse(text);
  if ('problem' in change) return change;
  const changed = field.parse(String(denoise(limits.default + change.value)));
  const typed = field.parse(text);
  if (change.value >= 0 || 'problem' in typed || !limits.default) return changed;
  if ('problem' in changed) return typed;
  const problem = `Does ${quoted(text.trim())} mean ${figure(-change.value)} less, or below zero?`;
  return { problem, either: [changed.value, typed.value] };
}
