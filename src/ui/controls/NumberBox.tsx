import type { JSX } from 'preact';
import { selectAll } from '@/browser/select-all';

interface Props extends JSX.InputHTMLAttributes<HTMLInputElement> {
  /** What its number is a multiple of. A fraction gets the pad that has a decimal mark. */
  readonly step?: number;
}

/** Every box for a number. An iPhone's pad has no minus, so one that can be negative needs a button that gets there. */
export function NumberBox({ step = 1, ...box }: Props): JSX.Element {
  return <input inputMode={step % 1 ? 'decimal' : 'numeric'} autocomplete="off" onFocus={selectAll} {...box} />;
}
