import type { JSX } from 'preact';
import { bandOf, type Band } from '@/core/bands';
import type { NumberField } from '@/core/fields';
import type { Bound } from './bound';
import { useTypedNumber } from './NumberInput';

export interface BandButton extends Band {
  readonly label: string;
  /** What a tap sets; `from` unless given. */
  readonly sets?: number;
}

interface Props extends Bound<NumberField> {
  readonly bands: readonly BandButton[];
  /** Places in a row. Unless given, up to seven make one row and more make two. */
  readonly across?: number;
}

/** One-tap buttons for the bands of a number, and a box for the exact value, which lights its band. */
export function Bands({ bands, across, ...bound }: Props): JSX.Element {
  const { field, value, label = field.label } = bound;
  const { input, alert, choose } = useTypedNumber(bound);
  const lit = bandOf(bands, value);
  return (
    <fieldset class="field full">
      <legend class="label">
        {label} <small>{field.unit}</small>
      </legend>
      <div
        class="buttons bands"
        style={{ '--across': across ?? (bands.length < 7 ? bands.length + 1 : Math.ceil((bands.length + 1) / 2)) }}
      >
        {bands.map((band) => (
          <button type="button" aria-pressed={band === lit} onClick={() => choose(band.sets ?? band.from)}>
            {band.label}
          </button>
        ))}
        {input}
      </div>
      {alert}
    </fieldset>
  );
}
