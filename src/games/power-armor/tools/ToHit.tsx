import type { ComponentChildren, JSX } from 'preact';
import { fullDiceText } from '@/core/dice';
import { figure, signed } from '@/core/format';
import { NEVER, percentText, type Chance } from '@/core/odds';
import { note } from '@/core/steps';
import { isHit, TO_HIT_DICE } from '@/games/car-wars/rules/to-hit';
import { Bands } from '@/ui/controls/Bands';
import { chanceBar } from '@/ui/calculator/Bars';
import { Calculator } from '@/ui/calculator/Calculator';
import { Chart } from '@/ui/calculator/Chart';
import { Choice, Select } from '@/ui/controls/Choice';
import { CiteLink } from '@/ui/CiteLink';
import { FillFrom } from '@/ui/calculator/FillFrom';
import { Flag } from '@/ui/controls/Flag';
import { Folded } from '@/ui/controls/Folded';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Output } from '@/ui/calculator/Output';
import { RollInput } from '@/ui/controls/RollInput';
import { HitOrMiss } from '@/ui/tracker/ResultButton';
import { usePreset } from '@/ui/tracker/use-preset';
import { MOUNTS } from '../rules/mounts';
import { gunsOf } from '../rules/suit-in-play';
import { suitToHit } from '../rules/to-hit';
import { SUIT_WEAPON_IDS } from '../rules/weapons';
import { shotFrom, TO_HIT_FIELDS, weaponIn, weaponValues, type ToHitValues } from './to-hit-fields';
import { useSuits } from './use-suits';

const TOOL = { game: 'power-armor', id: 'to-hit', fields: TO_HIT_FIELDS };

const RANGES = [
  { from: 0, label: '<1', sets: 0.5 },
  { from: 1, label: '1+' },
  ...[4, 8, 12, 16].map((from) => ({ from, label: `${from}+` })),
];
const CHARTED_INCHES = [0, 1, 4, 8, 12, 16, 20, 24, 28];

const isInReach = (values: ToHitValues): boolean => values.inches <= (weaponIn(values).reachInches ?? Infinity);
const chanceWith = (values: ToHitValues): Chance => (isInReach(values) ? suitToHit(shotFrom(values)).chance : NEVER);

interface Props {
  readonly preset?: Partial<ToHitValues>;
  /** A tracker's choice of whom to attack. */
  readonly opponent?: ComponentChildren;
  readonly onResult?: (isHit: boolean, values: ToHitValues) => void;
}

export default function ToHit({ preset, opponent, onResult }: Props): JSX.Element {
  const tool = usePreset(TOOL, preset);
  const { values, bind } = tool;
  const { attack, roll } = values;
  const weapon = weaponIn(values);
  const { needed, modifier } = suitToHit(shotFrom(values));
  const chance = chanceWith(values);
  const hasListedWeapon = attack === 'mounted' || attack === 'outside';
  const isTooBig = attack === 'mounted' && values.weapon !== 'other' && !SUIT_WEAPON_IDS.includes(values.weapon);
  const guns = useSuits().flatMap(({ name, design, group }) =>
    gunsOf(design)
      .filter(({ toHit }) => toHit)
      .map((gun) => ({
        group,
        label: `${name}: ${gun.name}, ${MOUNTS[gun.mount].name.toLowerCase()}`,
        values: weaponValues(gun),
      })),
  );

  const refusal = !isInReach(values) ? 'Out of range' : !chance.ways && 'Cannot hit';
  const neededOutput = <Output name="needed" value={needed.value} />;
  const answer = (
    <>
      <p class="headline">
        {refusal ? (
          <>
            {refusal} (needs {neededOutput})
          </>
        ) : (
          <>Roll {neededOutput} or more on 2d6</>
        )}
      </p>
      <p>
        <Output name="chance" value={percentText(chance)} />
        {weapon.damage && ` · damage ${fullDiceText(weapon.damage)}`}
        {modifier.value !== 0 && ` · modifiers ${signed(modifier.value)}`}
        {!refusal && isHit(3, needed.value) && ' · only a 2 misses'}
        {roll !== null && (
          <b>
            {' '}
            · {roll} {!refusal && isHit(roll, needed.value) ? 'hits' : 'misses'}
          </b>
        )}
      </p>
    </>
  );
  const lit = CHARTED_INCHES.findLast((inches) => inches <= values.inches);

  return (
    <Calculator
      tool={tool}
      answer={answer}
      steps={[
        ...needed.steps.slice(0, 1).map(({ label, value, cite }) => note(`${label} hits on ${value}`, cite)),
        ...modifier.steps,
      ]}
      line={`${weapon.name} at ${signed(modifier.value)}: ${refusal || `${figure(needed.value)} or more on 2d6, ${percentText(chance)}`}`}
      actions={onResult && <HitOrMiss canHit={!refusal} onResult={(hits) => onResult(hits, values)} />}
      below={
        <>
          {attack !== 'punch' && (
            <Chart
              caption="Chance to hit by range"
              along="Inches"
              bars={CHARTED_INCHES.map((inches) =>
                chanceBar(inches ? `${inches}` : '<1', chanceWith({ ...values, inches }), inches === lit),
              )}
            />
          )}
          <p class="source">
            The chips add to your roll, so a minus raises the number needed. A punch uses{' '}
            <CiteLink cite="rule:operator-skill">operator skill</CiteLink>. Base modifiers are from{' '}
            <CiteLink cite="rule:car-wars/to-hit">Car Wars Classic</CiteLink>.
          </p>
        </>
      }
    >
      {!preset && <Choice {...bind('attack')} />}
      {hasListedWeapon && !preset && <Select {...bind('weapon')} />}
      {(attack === 'hand' || (hasListedWeapon && values.weapon === 'other')) && <NumberInput {...bind('number')} />}
      {opponent}
      <Select {...bind('target')} />
      {isTooBig && (
        <p class="notice">
          That weapon is <CiteLink cite="rule:weapons">too big for a suit</CiteLink>.
        </p>
      )}
      {attack !== 'punch' && <Bands {...bind('inches')} bands={RANGES} />}
      <NumberInput {...bind('own-mph')} />
      <NumberInput {...bind('target-mph')} />
      {attack !== 'outside' && <Flag {...bind(values['own-mph'] ? 'backward' : 'turned')} />}
      {attack !== 'outside' && <Flag {...bind('skid')} />}
      <Folded label="Skill, arcs, visibility and more">
        <NumberInput {...bind('skill')} label={attack === 'punch' ? 'Operator skill' : 'Weapon skill'} />
        <NumberInput {...bind('other')} />
        <Choice {...bind('target-arc')} />
        <Choice {...bind('own-arc')} />
        <Choice {...bind('sustained')} />
        <Choice {...bind('visibility')} />
        <NumberInput {...bind('smoke')} />
        <NumberInput {...bind('difficulty')} />
        <Flag {...bind('closing')} />
        <Flag {...bind('bad-surface')} />
        <Flag {...bind('off-arc')} />
      </Folded>
      {!preset && <FillFrom tool={tool} label="A suit’s weapon" from={guns} />}
      <RollInput {...bind('roll')} dice={TO_HIT_DICE} />
    </Calculator>
  );
}
