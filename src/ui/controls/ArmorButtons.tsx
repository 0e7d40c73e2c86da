import type { JSX } from 'preact';
import './armor-buttons.css';

interface Props<Side> {
  readonly label: string;
  readonly sides: readonly { readonly side: Side; readonly name: string; readonly points: number }[];
  readonly onPick: (side: Side) => void;
}

/** A vehicle's armor by side, where a tap picks the side that is hit. */
export function ArmorButtons<Side>({ label, sides, onPick }: Props<Side>): JSX.Element {
  return (
    <fieldset class="field full">
      <legend class="label">{label}</legend>
      <div class="armor-buttons">
        {sides.map(({ side, name, points }) => (
          <button type="button" class={points ? undefined : 'bare'} onClick={() => onPick(side)}>
            <small>{name}</small> {points}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
