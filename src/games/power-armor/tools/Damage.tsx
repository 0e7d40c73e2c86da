import type { JSX } from 'preact';
import { rollDice } from '@/browser/roll';
import { fullDiceText, type Dice } from '@/core/dice';
import { figure } from '@/core/format';
import { mapOutcomes, chanceOf, totals } from '@/core/odds';
import { note } from '@/core/steps';
import { ramDamage } from '@/games/car-wars/rules/collisions';
import { chanceBar } from '@/ui/calculator/Bars';
import { Calculator } from '@/ui/calculator/Calculator';
import { Chart } from '@/ui/calculator/Chart';
import { Choice, Select } from '@/ui/controls/Choice';
import { CiteLink } from '@/ui/CiteLink';
import { FillFrom } from '@/ui/calculator/FillFrom';
import { Folded } from '@/ui/controls/Folded';
import { Group } from '@/ui/controls/Group';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Output } from '@/ui/calculator/Output';
import { Outputs } from '@/ui/calculator/Outputs';
import { RollInput } from '@/ui/controls/RollInput';
import { ResultButton } from '@/ui/tracker/ResultButton';
import { useTool } from '@/ui/calculator/use-tool';
import { Working } from '@/ui/calculator/Working';
import { armorPoint } from '../rules/bill';
import { allocate, lossText, repairCost, struckParts, type Struck } from '../rules/damage';
import { impactDice, SUIT_MODIFIER } from '../rules/falls';
import { MOUNT_IDS } from '../rules/mounts';
import { lookUpMph } from '../rules/speed';
import { undamaged } from '../rules/suit-in-play';
import { AT_A_WEAPON, DAMAGE_FIELDS, FROM_A_SIDE, partValues, taken, type DamageValues } from './damage-fields';
import { useSuits } from './use-suits';

const TOOL = { game: 'power-armor', id: 'damage', fields: DAMAGE_FIELDS };

interface Props {
  readonly preset?: Partial<DamageValues>;
  /** The dice of the weapon that hit, where a tracker knows them. */
  readonly weaponDice?: Dice;
  readonly onApply?: (points: number, struck: Struck) => void;
}

export default function Damage({ preset, weaponDice, onApply }: Props): JSX.Element {
  const tool = useTool(TOOL, preset);
  const { values, bind } = tool;
  const { attack, roll } = values;
  const isImpact = attack === 'fall' || attack === 'collision';
  const dice = impactDice(values.mph);
  const [lowest, highest] = [dice.count, dice.count * dice.sides];
  const isPossibleRoll = roll !== null && roll >= lowest && roll <= highest;
  const isWaiting = isImpact && dice.count > 0 && !isPossibleRoll;
  const points = taken(values, roll ?? 0);
  const { losses, after, spare } = allocate(points.value, struckParts(values.from), values);
  const repair = repairCost(values.armor - (after.armor ?? 0), values.price);
  const suits = useSuits().map(({ name, design, group }) => ({
    group,
    label: name,
    values: { ...partValues(undamaged(design)), price: armorPoint(design).cost },
  }));
  const exposed = AT_A_WEAPON.filter(({ value }) => values[value] > 0 || value === values.from);

  const span = `${taken(values, lowest).value} to ${taken(values, highest).value}`;
  const inside = losses.filter(({ part }) => part !== 'armor').map(lossText);
  const report = [...inside, ...(spare ? [`${spare} left over.`] : [])].join(' ') || 'Nothing gets through.';
  const answer = isWaiting ? (
    <>
      <p class="headline">
        Roll <Output name="dice" value={fullDiceText(dice)} />
      </p>
      <p>The suit takes {span}.</p>
    </>
  ) : (
    <>
      <p class="headline">
        Takes <Output name="taken" value={points.value} />, armor left{' '}
        <Output name="armor-left" value={after.armor ?? 0} />
      </p>
      <p>
        {report} {values.plant > 0 && after.plant === 0 && <b>The suit locks up and falls.</b>}
      </p>
    </>
  );
  const odds = isImpact ? mapOutcomes(totals({ ...dice, plus: 0 }), (faces) => taken(values, faces).value) : undefined;

  return (
    <Calculator
      tool={tool}
      answer={answer}
      steps={
        isWaiting
          ? [note(`Ram dice at ${figure(lookUpMph(values.mph))} mph`, 'rule:car-wars/collisions')]
          : points.steps
      }
      line={
        isWaiting
          ? `Impact at ${figure(values.mph)} mph: roll ${fullDiceText(dice)}, for ${span}`
          : `The suit takes ${points.value}. ${report}`
      }
      actions={
        onApply && (
          <ResultButton disabled={isWaiting} onClick={() => onApply(points.value, values.from)}>
            Apply
          </ResultButton>
        )
      }
      below={
        <>
          {!isWaiting && (
            <>
              <Outputs
                of={[
                  { label: 'Repairing the armor', name: 'repair', value: repair.value, unit: 'dollars' },
                  attack === 'collision' && {
                    label: 'The other vehicle takes',
                    name: 'dealt',
                    value: ramDamage(dice, roll ?? 0, SUIT_MODIFIER).value,
                  },
                ]}
              />
              <Working label="Repair" steps={repair.steps} />
            </>
          )}
          {odds && (
            <Chart
              caption="Chance of each amount"
              along="Damage"
              bars={[...odds.keys()].map((amount) =>
                chanceBar(
                  `${amount}`,
                  chanceOf(odds, (each) => each === amount),
                  !isWaiting && amount === points.value,
                ),
              )}
            />
          )}
          <p class="source">
            {isImpact ? (
              <>
                Car Wars gives the <CiteLink cite="rule:car-wars/collisions">speed of a collision</CiteLink>; a fall
                uses the suit’s own.
              </>
            ) : (
              <>
                From the front or side, 1 hit in 6 strikes an{' '}
                <CiteLink cite="rule:targeting">arm or shoulder weapon</CiteLink> instead, so roll for that first.
              </>
            )}{' '}
            Parts are struck <CiteLink cite="rule:damage-allocation">in order</CiteLink>.
          </p>
        </>
      }
    >
      <Select {...bind('attack')} />
      <NumberInput {...bind(isImpact ? 'mph' : 'damage')} key={isImpact} />
      {weaponDice && !isImpact && (
        <button type="button" onClick={() => tool.set({ damage: Math.max(0, rollDice(weaponDice).total) })}>
          Roll {fullDiceText(weaponDice)}
        </button>
      )}
      {attack === 'collision' && <NumberInput {...bind('other-lb')} />}
      {isImpact && <RollInput {...bind('roll')} dice={dice} read={({ total }) => total - dice.plus} />}
      {isWaiting && roll !== null && (
        <p class="problem" role="alert">
          The ram dice can show {lowest} to {highest}, not {roll}.
        </p>
      )}
      <Choice {...bind('from')} options={[...FROM_A_SIDE, ...exposed]} />
      {!preset && (
        <Group label="The suit before the hit">
          <NumberInput {...bind('armor')} />
          <FillFrom tool={tool} label="Suit" from={suits} />
          <NumberInput {...bind('operator')} />
          <NumberInput {...bind('plant')} />
          <Folded label="Weapons and armor price">
            {MOUNT_IDS.map((mount) => (
              <NumberInput key={mount} {...bind(mount)} />
            ))}
            <NumberInput {...bind('price')} />
          </Folded>
        </Group>
      )}
    </Calculator>
  );
}
