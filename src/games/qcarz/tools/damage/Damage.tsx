import type { JSX } from 'preact';
import { diceText, highestTotal, lowestTotal } from '@/core/dice';
import { figure } from '@/core/format';
import { chanceOf, percentText } from '@/core/odds';
import { chanceBar } from '@/ui/calculator/Bars';
import { Calculator } from '@/ui/calculator/Calculator';
import { Chart } from '@/ui/calculator/Chart';
import { Choice, Select } from '@/ui/controls/Choice';
import { FillFrom } from '@/ui/calculator/FillFrom';
import { Flag } from '@/ui/controls/Flag';
import { Folded } from '@/ui/controls/Folded';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Outputs } from '@/ui/calculator/Outputs';
import { RollInput } from '@/ui/controls/RollInput';
import { TextInput } from '@/ui/controls/TextInput';
import { useTool } from '@/ui/calculator/use-tool';
import { breachChance } from '../../rules/combat/damage';
import { FIREARMS, payloadOf, weaponDamage } from '../../rules/combat/firearms';
import { LOCATION_FOUR } from '../../rules/combat/hit-locations';
import { run } from '@/core/procedure';
import type { Side } from '../../rules/vehicle/sides';
import { damageOdds } from '../../rules/combat/to-hit';
import { Ask, Remarks } from '@/ui/controls/Ask';
import { DAMAGE, filledBy, targetOf, type DamageValues } from './damage-inputs';
import { oneHit } from './one-hit';
import { readNumberList } from '../number-list';
import { useVehicles } from '../use-vehicles';

export default function Damage(): JSX.Element {
  const tool = useTool(DAMAGE);
  const vehicles = useVehicles().filter(({ vehicle }) => vehicle.size !== 'person');
  const { values } = tool;
  const { side, damage: points } = values;
  // The dice were rolled for the hit as it stood.
  const set = (changes: Partial<DamageValues>): void => tool.set({ ...changes, rolls: '' });
  const bind: typeof tool.bind = (key) => ({ ...tool.bind(key), onChange: (value) => set({ [key]: value }) });

  const lists = (['facing', 'others', 'rolls'] as const).map((key) =>
    readNumberList(values[key], DAMAGE.fields[key].label, 999),
  );
  const [facing = [], others = [], rolls = []] = lists.map((list) => ('value' in list ? list.value : []));
  const problems = lists.flatMap((list) => ('problem' in list ? [list.problem] : []));

  const { code, loads } = FIREARMS[values.weapon];
  const payload = payloadOf(values.weapon, values.load);
  const odds = damageOdds(payload);
  const target = targetOf(values, side, facing, others);
  const chance = percentText(
    target.body ? chanceOf(odds, (done) => done >= values.unarmored) : breachChance(target, { ...payload, side }, odds),
  );
  const progress =
    points === null ? undefined : run(oneHit(target, { ...payload, side, points }, tool.reading(LOCATION_FOUR)), rolls);
  const [least, most] = [lowestTotal(payload.damage), highestTotal(payload.damage)].map(weaponDamage);
  const goal = target.body ? 'Enough to stop it' : values.military ? 'Gets through' : 'Breaches';

  const turnTo = (next: Side): void => {
    const fits = (filled: object): boolean =>
      Object.entries(filled).every(([key, value]) => values[key as keyof DamageValues] === value);
    const picked = vehicles.find(({ vehicle }) => fits(filledBy(vehicle, side)));
    set({ side: next, ...(picked && filledBy(picked.vehicle, next)) });
  };
  const answer = (
    <Outputs
      of={[
        { label: 'Damage', name: 'damage-done', value: points ?? diceText(payload.damage) },
        points === null && { label: goal, name: 'breach-chance', value: chance },
        {
          label: target.body ? 'Hits left' : 'Armor left',
          name: 'armor-left',
          value: (target.body ?? target.armor[side]).hits,
        },
      ]}
    />
  );
  const story = progress?.remarks.map(({ text }) => text).join(' ');

  return (
    <Calculator
      tool={tool}
      line={`${code} on ${figure(values.armor)} armor: ${story || `${goal.toLowerCase()} ${chance} of the time`}`}
      answer={
        problems.length ? (
          <p class="headline">No answer yet</p>
        ) : (
          <>
            {answer}
            {progress && (
              <p>{progress.question ? `Next: ${progress.question.prompt}` : progress.remarks.at(-1)?.text}</p>
            )}
          </>
        )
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
      {problems.map((problem) => (
        <p class="problem" role="alert">
          {problem}
        </p>
      ))}
      <Select {...bind('weapon')} onChange={(weapon) => set({ weapon, load: 'regular', damage: null })} />
      <FillFrom
        tool={{ ...tool, set }}
        label="Target"
        from={vehicles.map(({ vehicle, group }) => ({ label: vehicle.name, group, values: filledBy(vehicle, side) }))}
      />
      <Choice {...bind('side')} onChange={turnTo} />
      <NumberInput {...bind('armor')} />
      <RollInput {...bind('damage')} dice={payload.damage} read={({ total }) => weaponDamage(total)} />
      {points !== null && !odds.has(points) && (
        <p class="notice">
          The {code} does {least} to {most}, but {figure(points)} is applied as given.
        </p>
      )}
      {progress && !problems.length && (
        <div class="full" aria-live="polite">
          <Remarks of={progress.remarks} />
          {progress.question && (
            <Ask
              key={progress.used.length}
              question={progress.question}
              onAnswer={(value) => tool.set({ rolls: [...progress.used, value].join(' ') })}
            />
          )}
          {values.rolls && (
            <button type="button" onClick={() => set({})}>
              Clear the rolls ({values.rolls})
            </button>
          )}
        </div>
      )}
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
