import type { JSX } from 'preact';
import { diceText, highestTotal, lowestTotal } from '@/core/dice';
import { figure } from '@/core/format';
import { chanceOf, percentText } from '@/core/odds';
import { chanceBar } from '@/ui/calculator/Bars';
import { Calculator } from '@/ui/calculator/Calculator';
import { Chart } from '@/ui/calculator/Chart';
import { Choice, Select } from '@/ui/controls/Choice';
import { Asking } from '@/ui/calculator/Asking';
import { Flag } from '@/ui/controls/Flag';
import { Folded } from '@/ui/controls/Folded';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Outputs } from '@/ui/calculator/Outputs';
import { RollInput } from '@/ui/controls/RollInput';
import { TextInput } from '@/ui/controls/TextInput';
import { useTool } from '@/ui/calculator/use-tool';
import { breachChance } from '../../rules/combat/damage';
import { FIREARMS, payloadOf, weaponDamage } from '../../rules/combat/firearms';
import { damageOdds } from '../../rules/combat/to-hit';
import { befall } from '../../rules/fight/tasks';
import { tried, triedAtExtreme } from '../../rules/fight/trial';
import { bareVehicle } from '../../rules/vehicle/vehicle';
import { VehicleSelect } from '../VehicleSelect';
import { DAMAGE, strikeOf, targetOf } from './damage-inputs';

export default function Damage(): JSX.Element {
  const tool = useTool(DAMAGE);
  const { values, bind, choices } = tool;
  const { side, damage: points } = values;
  const read = targetOf(values);
  const target = 'value' in read ? read.value : bareVehicle('');
  const { code, loads } = FIREARMS[values.weapon];
  const payload = payloadOf(values.weapon, values.load);
  const odds = damageOdds(payload);
  const chance = percentText(breachChance(target, { ...payload, side }, odds));
  const strike = strikeOf(values);
  const trial = strike && { vehicles: [target], change: befall(1, { kind: 'hit', ...strike }), choices };
  const progress = trial && tried(trial, values.rolls);
  const [least, most] = [lowestTotal(payload.damage), highestTotal(payload.damage)].map(weaponDamage);
  const goal = target.body ? 'Enough to stop it' : values.military ? 'Gets through' : 'Breaches';
  // A die still to come may turn the hit away from the armor, or onto an occupant.
  const left = (['min', 'max'] as const).map((extreme) => {
    const { body, armor } = (trial && triedAtExtreme(trial, values.rolls, extreme).cars[0]) ?? target;
    return figure((body ?? armor[side]).hits);
  });
  const story = progress?.remarks.map(({ text }) => text).join(' ');

  return (
    <Calculator
      tool={tool}
      line={`${code} on ${figure(values.armor)} armor: ${story || `${goal.toLowerCase()} ${chance} of the time`}`}
      refusal={'problem' in read && read.problem}
      answer={
        <>
          <Outputs
            of={[
              { label: 'Damage', name: 'damage-done', value: points ?? diceText(payload.damage) },
              points === null && { label: goal, name: 'breach-chance', value: chance },
              {
                label: target.body ? 'Hits left' : 'Armor left',
                name: 'armor-left',
                value: [...new Set(left)].join(' or '),
              },
            ]}
          />
          {progress && <p>{progress.question ? `Next: ${progress.question.prompt}` : progress.remarks.at(-1)?.text}</p>}
        </>
      }
      below={
        <Chart
          caption={`Damage of a hit, ${diceText(payload.damage)}`}
          along="Points of damage"
          bars={[...odds.keys()].map((done) =>
            chanceBar(
              String(done),
              chanceOf(odds, (each) => each === done),
              done === points,
            ),
          )}
        />
      }
    >
      <Select {...bind('weapon')} />
      <VehicleSelect {...bind('target')} />
      <Choice {...bind('side')} />
      <NumberInput {...bind('armor')} />
      <RollInput {...bind('damage')} dice={payload.damage} read={({ total }) => weaponDamage(total)} />
      {points !== null && !odds.has(points) && (
        <p class="notice">
          The {code} does {least} to {most}, but {figure(points)} is applied as given.
        </p>
      )}
      {progress && 'value' in read && <Asking {...bind('rolls')} progress={progress} />}
      {(loads.length > 1 || values.load !== 'regular') && (
        <Choice {...bind('load')} options={DAMAGE.fields.load.options.filter(({ value }) => loads.includes(value))} />
      )}
      {payload.strikesTop && side !== 'top' && (
        <p class="notice">A pop-up rocket lands on the top, so pick that side.</p>
      )}
      {!loads.includes(values.load) && (
        <p class="problem" role="alert">
          The {code} cannot take that ammunition or option, so it is not counted.
        </p>
      )}
      <Folded label="The target’s armor, weapons and insides">
        <Flag {...bind('reflective')} />
        <Flag {...bind('fireproof')} />
        <Flag {...bind('military')} />
        <Flag {...bind('spoiler')} />
        <Flag {...bind('bike')} />
        <Flag {...bind('linked')} />
        <TextInput {...bind('facing')} label="Facing weapons’ hits: 3, 3" />
        <TextInput {...bind('others')} />
        <NumberInput {...bind('far-armor')} />
        <NumberInput {...bind('engine')} />
        <Select {...bind('tank')} />
        <NumberInput {...bind('people')} />
        <NumberInput {...bind('spare')} />
        <NumberInput {...bind('cargo-spare')} />
        <NumberInput {...bind('unarmored')} />
      </Folded>
    </Calculator>
  );
}
