import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { rollDice, type Rolled } from '@/browser/roll';
import { fullDiceText, type Dice } from '@/core/dice';
import type { DieField } from '@/core/fields';
import type { Bound } from './bound';
import { Faces } from './Faces';
import { useTypedNumber } from './NumberInput';

interface Props extends Bound<DieField> {
  readonly dice: Dice;
  /** The field's value for a roll; its total unless given. */
  readonly read?: (rolled: Rolled) => number;
  /** Takes the button's roll in place of `onChange`, where it has to be told from typing. */
  readonly onRoll?: (value: number) => void;
}

/** A box for what the real dice showed, and a button for a table that has none to hand. */
export function RollInput({ dice, read = ({ total }) => total, onRoll, ...bound }: Props): JSX.Element {
  const { input, alert, choose } = useTypedNumber(bound);
  const [rolled, setRolled] = useState<Rolled>();
  const roll = (): void => {
    const next = rollDice(dice);
    setRolled(next);
    (onRoll ?? choose)(read(next));
  };
  return (
    <div class="field">
      <p class="label" aria-hidden="true">
        {bound.label ?? bound.field.label}
      </p>
      <div class="stepper roll">
        {input}
        <button type="button" disabled={!dice.count} onClick={roll}>
          Roll {dice.count > 0 && fullDiceText(dice)}
        </button>
      </div>
      {rolled?.faces.length === dice.count && read(rolled) === bound.value && <Faces of={rolled.faces} />}
      {alert}
    </div>
  );
}
