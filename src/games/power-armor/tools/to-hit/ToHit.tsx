import type { JSX } from 'preact';
import { fullDiceText } from '@/core/dice';
import { figure, signed } from '@/core/format';
import { percentText } from '@/core/odds';
import { note } from '@/core/steps';
import { TO_HIT_DICE } from '@/games/car-wars/rules/to-hit';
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
import { useTool, type CalculatorProps } from '@/ui/calculator/use-tool';
import { MOUNTS } from '../../rules/design/mounts';
import { gunsOf } from '../../rules/fight/suit-in-play';
import { hitsWith, isSuitTarget, shotResults, suitToHit, type ShotResult } from '../../rules/combat/to-hit';
import { SUIT_WEAPON_IDS } from '../../rules/design/weapons';
import { shotFrom, TO_HIT, weaponIn, weaponValues } from './to-hit-fields';
import { useSuits } from '../use-suits';

const RANGES = [
  { from: 0, label: '<1', sets: 0.5 },
  { from: 1, label: '1+' },
  ...[4, 8, 12, 16].map((from) => ({ from, label: `${from}+` })),
];
const CHARTED_INCHES = [0, 1, 4, 8, 12, 16, 20, 24, 28];

export default function ToHit(props: CalculatorProps<typeof TO_HIT.fields, ShotResult>): JSX.Element {
  const tool = useTool(TO_HIT, props);
  const isInTracker = !!props.onResult;
  const { values, bind } = tool;
  const { attack, roll } = values;
  const weapon = weaponIn(values);
  const shot = shotFrom(values);
  const worked = suitToHit(shot);
  const { needed, modifier, chance, whyNot } = worked;
  const { hit, miss } = shotResults(shot, roll);
  // On a suit the arc also decides which parts are struck, so it is not folded away.
  const arc = <Choice {...bind('target-arc')} />;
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

  const neededOutput = <Output name="needed" value={needed.value} />;
  const answer = (
    <>
      <p class="headline">
        {whyNot ? (
          <>
            {whyNot} (needs {neededOutput})
          </>
        ) : (
          <>Roll {neededOutput} or more on 2d6</>
        )}
      </p>
      <p>
        <Output name="chance" value={percentText(chance)} />
        {weapon.damage && ` · damage ${fullDiceText(weapon.damage)}`}
        {modifier.value !== 0 && ` · modifiers ${signed(modifier.value)}`}
        {hitsWith(worked, 3) && ' · only a 2 misses'}
        {roll !== null && (
          <b>
            {' '}
            · {roll} {hit ? 'hits' : 'misses'}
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
      line={`${weapon.name} at ${signed(modifier.value)}: ${whyNot || `${figure(needed.value)} or more on 2d6, ${percentText(chance)}`}`}
      onResult={props.onResult}
      offers={[
        { label: 'Miss', result: miss, isPlain: true },
        { label: 'Hit', result: hit },
      ]}
      below={
        <>
          {attack !== 'punch' && (
            <Chart
              caption="Chance to hit by range"
              along="Inches"
              bars={CHARTED_INCHES.map((inches) =>
                chanceBar(inches ? `${inches}` : '<1', suitToHit({ ...shot, inches }).chance, inches === lit),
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
      {!isInTracker && <Choice {...bind('attack')} />}
      {hasListedWeapon && !isInTracker && <Select {...bind('weapon')} />}
      {(attack === 'hand' || (hasListedWeapon && values.weapon === 'other')) && <NumberInput {...bind('number')} />}
      <Select {...bind('target')} />
      {isTooBig && (
        <p class="notice">
          That weapon is <CiteLink cite="rule:weapons">too big for a suit</CiteLink>.
        </p>
      )}
      {isSuitTarget(values.target) && arc}
      {attack !== 'punch' && <Bands {...bind('inches')} bands={RANGES} />}
      <NumberInput {...bind('own-mph')} />
      <NumberInput {...bind('target-mph')} />
      {attack !== 'outside' && <Flag {...bind(values['own-mph'] ? 'backward' : 'turned')} />}
      {attack !== 'outside' && <Flag {...bind('skid')} />}
      <Folded label="Skill, wounds, arcs and more">
        <NumberInput {...bind('skill')} label={attack === 'punch' ? 'Operator skill' : 'Weapon skill'} />
        <NumberInput {...bind('other')} />
        {!isSuitTarget(values.target) && arc}
        <Choice {...bind('own-arc')} />
        <Choice {...bind('sustained')} />
        <Choice {...bind('visibility')} />
        <NumberInput {...bind('smoke')} />
        <NumberInput {...bind('difficulty')} />
        <Flag {...bind('wounded')} />
        <Flag {...bind('closing')} />
        <Flag {...bind('bad-surface')} />
        <Flag {...bind('off-arc')} />
      </Folded>
      {!isInTracker && <FillFrom tool={tool} label="A suit’s weapon" from={guns} />}
      <RollInput {...bind('roll')} dice={TO_HIT_DICE} />
    </Calculator>
  );
}
