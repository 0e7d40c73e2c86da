import type { JSX } from 'preact';
import { fullDiceText } from '@/core/dice';
import { figure } from '@/core/format';
import { chanceOf } from '@/core/odds';
import { note } from '@/core/steps';
import { ramDice } from '@/games/car-wars/rules/collisions';
import { Asking } from '@/ui/calculator/Asking';
import { chanceBar } from '@/ui/calculator/Bars';
import { Calculator } from '@/ui/calculator/Calculator';
import { Chart } from '@/ui/calculator/Chart';
import { FillFrom } from '@/ui/calculator/FillFrom';
import { Output } from '@/ui/calculator/Output';
import { Outputs } from '@/ui/calculator/Outputs';
import { useTool, type CalculatorProps } from '@/ui/calculator/use-tool';
import { Working } from '@/ui/calculator/Working';
import { CiteLink } from '@/ui/CiteLink';
import { Choice, Select } from '@/ui/controls/Choice';
import { Folded } from '@/ui/controls/Folded';
import { Group } from '@/ui/controls/Group';
import { NumberInput } from '@/ui/controls/NumberInput';
import { RollInput } from '@/ui/controls/RollInput';
import {
  hazardsOf,
  impactOdds,
  isImpact,
  land,
  pointsDealt,
  pointsOf,
  rollSpan,
  whyNotStruck,
  type Hit,
} from '../../rules/combat/blow';
import { lossText, repairCost } from '../../rules/combat/damage';
import { armorPoint } from '../../rules/design/bill';
import { MOUNT_IDS } from '../../rules/design/mounts';
import { undamaged } from '../../rules/fight/suit-up';
import { lookUpMph } from '../../rules/movement/speed';
import { useSuits } from '../use-suits';
import { blowFrom, DAMAGE, partValues } from './damage-fields';

export default function Damage(props: CalculatorProps<typeof DAMAGE.fields, Hit>): JSX.Element {
  const tool = useTool(DAMAGE, props);
  const { values, bind } = tool;
  const { attack, from } = values;
  const blow = blowFrom(values);
  const { refusal, points, where, allocation, hit } = land(blow, values, values.rolls);
  const { losses, after, spare, locksUp } = allocation;
  const repair = repairCost(values.armor - (after.armor ?? 0), values.price);
  const hazards = (hit ? hazardsOf(hit, allocation) : []).map(({ difficulty }) => difficulty);
  const isRam = isImpact(attack);
  const dice = isRam ? ramDice(values.mph) : blow.weaponDice;
  const odds = isRam && impactOdds(blow);
  const suits = useSuits().map(({ name, design, group }) => ({
    group,
    label: name,
    values: { ...partValues(undamaged(design)), price: armorPoint(design).cost },
  }));
  const sides = DAMAGE.fields.from.options.filter(
    ({ value }) => value === from || !whyNotStruck(attack, value, values),
  );

  const span = rollSpan(blow)
    ?.map((rolled) => pointsOf(blow, rolled).value)
    .join(' to ');
  const inside = losses.filter(({ part }) => part !== 'armor').map(lossText);
  const outcome = [...inside, ...(spare ? [`${spare} left over.`] : [])].join(' ') || 'Nothing gets through.';
  const report = where.question ? `Unless an arm or shoulder weapon is struck: ${outcome}` : outcome;
  const toRoll = span ? `Roll ${fullDiceText(dice)}` : 'Enter the damage rolled';
  const answer = points ? (
    <>
      <p class="headline">
        Takes <Output name="taken" value={points.value} />, armor left{' '}
        <Output name="armor-left" value={after.armor ?? 0} />
      </p>
      <p>
        {report} {locksUp && <b>The suit locks up{attack !== 'fall' && ' and falls'}.</b>}
      </p>
    </>
  ) : (
    <>
      <p class="headline">
        {span ? (
          <>
            Roll <Output name="dice" value={fullDiceText(dice)} />
          </>
        ) : (
          toRoll
        )}
      </p>
      {span && <p>The suit takes {span}.</p>}
    </>
  );

  return (
    <Calculator
      tool={tool}
      answer={answer}
      refusal={refusal}
      steps={
        points?.steps ??
        (isRam ? [note(`Ram dice at ${figure(lookUpMph(values.mph))} mph`, 'rule:car-wars/collisions')] : [])
      }
      line={points ? `The suit takes ${points.value}. ${report}` : `${toRoll}${span ? `, for ${span}` : ''}`}
      onResult={props.onResult}
      offers={[{ label: 'Apply', result: hit }]}
      waitingFor={!hit && (points && where.question ? 'Roll for the arm and shoulder weapons.' : `${toRoll}.`)}
      below={
        <>
          {points && (
            <>
              <Outputs
                of={[
                  { label: 'Repairing the armor', name: 'repair', value: repair.value, unit: 'dollars' },
                  hazards.length > 0 && {
                    label: <CiteLink cite="rule:car-wars/hazards">Hazard (D)</CiteLink>,
                    name: 'hazard',
                    value: hazards.join(', then '),
                  },
                  attack === 'collision' && {
                    label: 'The other vehicle takes',
                    name: 'dealt',
                    value: pointsDealt(blow),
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
                  amount === points?.value,
                ),
              )}
            />
          )}
          <p class="source">
            {isRam && (
              <>
                Car Wars gives the <CiteLink cite="rule:car-wars/collisions">speed of a collision</CiteLink>; a fall
                uses the suit’s own.{' '}
              </>
            )}
            Parts are struck <CiteLink cite="rule:damage-allocation">in order</CiteLink>.
          </p>
        </>
      }
    >
      <Select {...bind('attack')} />
      {isRam && <NumberInput {...bind('mph')} />}
      {attack === 'collision' && <NumberInput {...bind('other-lb')} />}
      {isRam && <RollInput {...bind('roll')} dice={dice} read={({ total }) => total - dice.plus} />}
      {!isRam && !span && <NumberInput {...bind('damage')} />}
      {!isRam && span && <RollInput {...bind('damage')} dice={dice} read={({ total }) => Math.max(0, total)} />}
      <Choice {...bind('from')} options={sides} />
      {points && (where.question || where.used.length > 0) && <Asking {...bind('rolls')} progress={where} />}
      {!props.onResult && (
        <Group label="The suit before the hit">
          <NumberInput {...bind('armor')} />
          <FillFrom tool={tool} label="Suit" from={suits} />
          <NumberInput {...bind('operator')} />
          <NumberInput {...bind('plant')} />
          <Folded label="Weapons, armor price and damage dice">
            {MOUNT_IDS.map((mount) => (
              <NumberInput key={mount} {...bind(mount)} />
            ))}
            <NumberInput {...bind('price')} />
            <NumberInput {...bind('damage-dice')} />
            <NumberInput {...bind('damage-plus')} />
          </Folded>
        </Group>
      )}
    </Calculator>
  );
}
