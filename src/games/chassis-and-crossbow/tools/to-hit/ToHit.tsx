import type { JSX } from 'preact';
import { signed } from '@/core/format';
import { percentText } from '@/core/odds';
import { note } from '@/core/steps';
import { isHit, POINT_BLANK, RANGE_STEP_INCHES, TO_HIT_DICE } from '@/games/car-wars/rules/to-hit';
import { Bands } from '@/ui/controls/Bands';
import { chanceBar } from '@/ui/calculator/Bars';
import { Calculator } from '@/ui/calculator/Calculator';
import { Chart } from '@/ui/calculator/Chart';
import { Choice, Select } from '@/ui/controls/Choice';
import { FillFrom } from '@/ui/calculator/FillFrom';
import { Flag } from '@/ui/controls/Flag';
import { Folded } from '@/ui/controls/Folded';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Output } from '@/ui/calculator/Output';
import { RollInput } from '@/ui/controls/RollInput';
import { useTool, type CalculatorProps } from '@/ui/calculator/use-tool';
import { damageText } from '../../rules/damage';
import type { Attack } from '../../rules/fight/firing';
import type { Role } from '../../rules/mounts';
import { isVehicle, resolveShot, verdictOn, type ShotResult, type TargetKind } from '../../rules/shot';
import { WEAPONS } from '../../rules/weapons';
import { shotFrom, TO_HIT } from './to-hit-fields';
import { armsOf, SAMPLE_ARMS } from './vehicle-arms';
import { SAMPLES_HEADING, useVehicles } from '../use-vehicles';
import '../tools.css';

const RANGE_BANDS = [
  { from: 0, label: '<1', sets: 0.5 },
  { from: POINT_BLANK.underInches, label: '1+', sets: 2 },
  ...[1, 2, 3, 4].map((step) => step * RANGE_STEP_INCHES).map((from) => ({ from, label: `${from}+` })),
];

function Headline({ needed, chance }: ShotResult): JSX.Element {
  const number = <Output name="needed" value={needed.value} />;
  if (!chance.ways) return <p class="headline">Cannot hit: needs {number}</p>;
  if (!isHit(needed.value, needed.value)) return <p class="headline">Needs {number}: only a 2 misses</p>;
  return <p class="headline">Roll {number} or more on 2d6</p>;
}

interface Props extends CalculatorProps<typeof TO_HIT.fields, Attack> {
  /** Who is there to fire, where that is known. */
  readonly firers?: readonly { readonly role: Role; readonly wounded: boolean }[];
  /** What there is to aim at, where that is known. */
  readonly targets?: readonly TargetKind[];
}

export default function ToHit({ firers, targets, ...props }: Props): JSX.Element {
  const tool = useTool(TO_HIT, props);
  const { values, bind, choices } = tool;
  const shot = shotFrom(values);
  const result = resolveShot(shot, choices);
  const { modifier, needed, chance } = result;
  const { name, kind } = WEAPONS[values.weapon];
  const isFired = kind !== 'melee';
  const arms = [
    ...useVehicles([]).flatMap(({ name, design, group }) => armsOf(name, design).map((arm) => ({ ...arm, group }))),
    ...SAMPLE_ARMS.map((arm) => ({ ...arm, group: SAMPLES_HEADING })),
  ].map(({ vehicle, group, ...arm }) => ({ group, label: `${vehicle}: ${WEAPONS[arm.weapon].name}`, values: arm }));
  const damage = `damage ${damageText(result.damage)}`;
  const verdict = verdictOn(result, values.roll);
  const steps = [
    ...needed.steps.slice(0, 1).map(({ label, value, cite }) => note(`${label} hits on ${value}`, cite)),
    ...modifier.steps,
    ...result.notes,
  ];
  const byRange = RANGE_BANDS.map(({ from, label }, i) =>
    chanceBar(
      label,
      resolveShot({ ...shot, inches: from }, choices).chance,
      from <= shot.inches && shot.inches < (RANGE_BANDS[i + 1]?.from ?? Infinity),
    ),
  );

  return (
    <Calculator
      tool={tool}
      line={`${name}: needs ${needed.value} on 2d6, ${percentText(chance)}, ${damage}`}
      refusal={result.refusal}
      answer={
        <>
          <Headline {...result} />
          <p>
            <Output name="chance" value={percentText(chance)} /> · {damage} · modifiers {signed(modifier.value)}
            <b>{values.roll !== null && ` · ${values.roll} ${verdict ? 'hits' : 'misses'}`}</b>
          </p>
        </>
      }
      steps={steps}
      onResult={props.onResult}
      offers={[
        { label: 'Hit', result: verdict === false ? undefined : { shot, isHit: true } },
        { label: 'Miss', result: verdict ? undefined : { shot, isHit: false }, isPlain: true },
      ]}
      below={isFired && <Chart caption="Chance by range" along="Inches" bars={byRange} />}
    >
      {!props.onResult && <Select {...bind('weapon')} />}
      <Select
        {...bind('target')}
        options={targets && TO_HIT.fields.target.options.filter(({ value }) => targets.includes(value))}
      />
      {isFired && <Bands {...bind('inches')} bands={RANGE_BANDS} />}
      {values.weapon === 'pike' && <Choice {...bind('pike')} />}
      {values.weapon === 'pike' && values.pike === 'charge' && <NumberInput {...bind('collision-mph')} />}
      {isFired && (
        <Choice
          {...bind('role')}
          options={
            firers && TO_HIT.fields.role.options.filter(({ value }) => firers.some(({ role }) => role === value))
          }
          onChange={(role) => tool.set({ role, ...firers?.find((firer) => firer.role === role) })}
        />
      )}
      <div class="fields full">
        <NumberInput {...bind('own-mph')} />
        <NumberInput {...bind('target-mph')} />
      </div>
      <div class="positions one-row full">
        <Choice {...bind('side')} />
        <Choice {...bind('arc')} />
      </div>
      {isFired && <Select {...bind('mount')} />}
      {isVehicle(values.target) && <Flag {...bind('occupant')} />}
      {values.side === 'side' && values.arc === 'side' && <Flag {...bind('closing')} />}
      <div class="fields full">
        {!props.onResult && <FillFrom tool={tool} label="A vehicle’s weapon" from={arms} />}
        <RollInput {...bind('roll')} dice={TO_HIT_DICE} />
      </div>
      <Folded label="Skill, wounds, sustained fire and more">
        <NumberInput {...bind('skill')} />
        <NumberInput {...bind('difficulty')} />
        <Choice {...bind('shot')} />
        <Choice {...bind('visibility')} />
        <NumberInput {...bind('smoke')} />
        <NumberInput {...bind('other')} />
        <Flag {...bind('oil')} />
        <Flag {...bind('braced')} />
        <Flag {...bind('wounded')} />
        <Flag {...bind('off-arc')} />
        <Choice {...bind('crash')} />
      </Folded>
    </Calculator>
  );
}
