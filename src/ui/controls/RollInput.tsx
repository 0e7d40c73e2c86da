import type { JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { rollDice, type Rolled } from '@/browser/roll';
import { fullDiceText, type Dice } from '@/core/dice';
import type { DieField } from '@/core/fields';
import { ToolContext } from '../tool-context';
import type { Bound } from './bound';
import { Faces } from './Faces';
import { useTypedNumber } from './NumberInput';
import { Pad } from './Pad';

interface Props extends Bound<DieField> {
  readonly dice: Dice;
  /** The field's value for a roll; its total unless given. */
  readonly read?: (rolled: Rolled) => number;
  /** Takes the button's roll in place of `onChange`, where it has to be told from typing. */
  readonly onRoll?: (value: number) => void;
}

/** A box for what the real dice showed, and a button for a table that has none to hand. A tracker adds a pad. */
export function RollInput({ dice, read = ({ total }) => total, onRoll, ...bound }: Props): JSX.Element {
  const hasPad = useContext(ToolContext).isInTracker && dice.count > 0;
  const onAll = (face: number): number =>
    read({ faces: Array<number>(dice.count).fill(face), total: dice.count * face + dice.plus });
  const { input, alert, choose } = useTypedNumber(bound);
  const [rolled, setRolled] = useState<Rolled>();
  const roll = (): void => {
    const next = rollDice(dice);
    setRolled(next);
    (onRoll ?? choose)(read(next));
  };
  return (
    <div class={hasPad ? 'field full' : 'field'} data-awaited={(dice.count > 0 && bound.value === null) || undefined}>
      <p class="label" aria-hidden="true">
        {bound.label ?? bound.field.label}
      </p>
      <div class="stepper roll">
        {input}
        <button type="button" disabled={!dice.count} onClick={roll}>
          Roll {dice.count > 0 && fullDiceText(dice)}
        </button>
      </div>
      {hasPad && (
        <div class="pad" key={fullDiceText(dice)}>
          <Pad
            min={Math.max(onAll(1), bound.field.min)}
            max={Math.min(onAll(dice.sides), bound.field.max)}
            value={bound.value}
            onPick={choose}
          />
        </div>
      )}
      {rolled?.faces.length === dice.count && read(rolled) === bound.value && <Faces of={rolled.faces} />}
      {alert}
    </div>
  );
}
