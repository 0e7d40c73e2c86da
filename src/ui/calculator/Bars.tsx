import type { ComponentChildren, JSX } from 'preact';
import { percent, percentText, type Chance } from '@/core/odds';
import './charts.css';

export interface Bar<Label = ComponentChildren> {
  readonly label: Label;
  /** Its length. */
  readonly value: number;
  /** The value in print. */
  readonly text: string;
  readonly isLit?: boolean;
}

export const chanceBar = <Label,>(label: Label, chance: Chance, isLit = false): Bar<Label> => ({
  label,
  value: percent(chance),
  text: percentText(chance),
  isLit,
});

interface Props {
  readonly caption: string;
  readonly bars: readonly Bar[];
  /** The value of a full bar; 100 unless given. */
  readonly full?: number;
}

/** Named outcomes as a table, with a bar behind each figure. */
export function Bars({ caption, bars, full = 100 }: Props): JSX.Element {
  return (
    <table class="bars">
      <caption>{caption}</caption>
      <tbody>
        {bars.map(({ label, value, text, isLit }) => (
          <tr class={isLit ? 'current' : undefined} aria-current={isLit || undefined}>
            <th scope="row">{label}</th>
            <td style={{ '--length': `${Math.ceil((value / full) * 100)}%` }}>{text}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
