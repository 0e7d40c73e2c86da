import type { ComponentChildren, JSX } from 'preact';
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
import { usePreset } from '@/ui/tracker/use-preset';
import { arsenal } from '../rules/arsenal';
import { damageText } from '../rules/damage';
import { MOUNT_PENALTY } from '../rules/mounts';
import { PIKE_DICE } from '../rules/pike';
import { isVehicle, resolveShot, type ShotResult } from '../rules/shot';
import { WEAPONS } from '../rules/weapons';
import { shotFrom, TO_HIT, type ToHitValues } from './to-hit-fields';
import { useVehicles } from './use-vehicles';
import './tools.css';

const RANGE_BANDS = [
  { from: 0, label: '<1', sets: 0.5 },
  { from: POINT_BLANK.underInches, label: '1+', sets: 2 },
  ...[1, 2, 3, 4].map((step) => step * RANGE_STEP_INCHES).map((from) => ({ from, label: `${from}+` })),
];

function Headline({ needed, chance, refusal }: ShotResult): JSX.Element {
  const number = <Output name="needed" value={needed.value} />;
  if (refusal)
    return (
      <p>
        <b>{refusal.text}.</b> It would need {number}.
      </p>
    );
  if (!chance.ways) return <p class="headline">Cannot hit: needs {number}</p>;
  if (!isHit(needed.value, needed.value)) return <p class="headline">Needs {number}: only a 2 misses</p>;
  return <p class="headline">Roll {number} or more on 2d6</p>;
}

interface Props {
  readonly preset?: Partial<ToHitValues>;
  readonly actions?: (values: ToHitValues, result: ShotResult) => ComponentChildren;
}

export default function ToHit({ preset, actions }: Props): JSX.Element {
  const tool = usePreset(TO_HIT, preset);
  const { values, bind } = tool;
  const readings = { mount: tool.reading(MOUNT_PENALTY), pike: tool.reading(PIKE_DICE) };
  const shot = shotFrom(values);
  const result = resolveShot(shot, readings);
  const { modifier, needed, chance, refusal } = result;
  const { name, kind } = WEAPONS[values.weapon];
  const isFired = kind !== 'melee';
  const arms = useVehicles().flatMap(({ name: vehicle, design, group }) =>
    arsenal(design).flatMap(({ weapon, mount, role }) =>
      weapon === 'spikedropper'
        ? []
        : [{ group, label: `${vehicle}: ${WEAPONS[weapon].name}`, values: { weapon, mount, role } }],
    ),
  );
  const damage = `damage ${damageText(result.damage)}`;
  const verdict =
    values.roll === null || refusal ? '' : ` · ${values.roll} ${isHit(values.roll, needed.value) ? 'hits' : 'misses'}`;
  const steps = [
    ...needed.steps.slice(0, 1).map(({ label, value, cite }) => note(`${label} hits on ${value}`, cite)),
    ...modifier.steps,
    ...[...result.remarks, ...(refusal ? [refusal] : [])].map(({ text, cite }) => note(text, cite)),
  ];
  const byRange = RANGE_BANDS.map(({ from, label }, i) =>
    chanceBar(
      label,
      resolveShot({ ...shot, inches: from }, readings).chance,
      from <= shot.inches && shot.inches < (RANGE_BANDS[i + 1]?.from ?? Infinity),
    ),
  );

  return (
    <Calculator
      tool={tool}
      line={`${name}: ${refusal?.text ?? `needs ${needed.value} on 2d6, ${percentText(chance)}, ${damage}`}`}
      answer={
        <>
          <Headline {...result} />
          <p>
            <Output name="chance" value={percentText(chance)} /> · {damage} · modifiers {signed(modifier.value)}
            <b>{verdict}</b>
          </p>
        </>
      }
      steps={steps}
      actions={actions?.(values, result)}
      below={isFired && <Chart caption="Chance by range" along="Inches" bars={byRange} />}
    >
      {!preset && <Select {...bind('weapon')} />}
      <Select {...bind('target')} />
      {isFired && <Bands {...bind('inches')} bands={RANGE_BANDS} />}
      {values.weapon === 'pike' && <Choice {...bind('pike')} />}
      {values.weapon === 'pike' && values.pike === 'charge' && <NumberInput {...bind('collision-mph')} />}
      {isFired && <Choice {...bind('role')} />}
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
        {!preset && <FillFrom tool={tool} label="A vehicle’s weapon" from={arms} />}
        <RollInput {...bind('roll')} dice={TO_HIT_DICE} />
      </div>
      <Folded label="Skill, sustained fire, weather and more">
        <NumberInput {...bind('skill')} />
        <NumberInput {...bind('difficulty')} />
        <Choice {...bind('shot')} />
        <Choice {...bind('visibility')} />
        <NumberInput {...bind('smoke')} />
        <NumberInput {...bind('other')} />
        <Flag {...bind('oil')} />
        <Flag {...bind('braced')} />
      </Folded>
    </Calculator>
  );
}
