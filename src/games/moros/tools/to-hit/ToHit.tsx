import type { JSX } from 'preact';
import { counted } from '@/core/format';
import { Bands, type BandButton } from '@/ui/controls/Bands';
import { Bars } from '@/ui/calculator/Bars';
import { Calculator } from '@/ui/calculator/Calculator';
import { Select } from '@/ui/controls/Choice';
import { CiteLink } from '@/ui/CiteLink';
import { FillFrom } from '@/ui/calculator/FillFrom';
import { Flag } from '@/ui/controls/Flag';
import { Folded } from '@/ui/controls/Folded';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Output } from '@/ui/calculator/Output';
import { useTool, type CalculatorProps } from '@/ui/calculator/use-tool';
import { Working } from '@/ui/calculator/Working';
import {
  afterMiss,
  aimingResult,
  damageDice,
  damageLadder,
  diceWords,
  settledDice,
  shotLine,
  difficultyOf,
  MOVEMENT,
  successesFor,
  type Course,
} from '../../rules/combat/aiming';
import { gunOf, isCarried, type GunId } from '../../rules/combat/guns';
import { PEOPLE } from '../../rules/vehicle/people';
import type { Firing } from '../../rules/race/firing';
import { SUCCESS, tooManySuccesses } from '../../rules/successes';
import { SuccessInput, SuccessOdds } from '../Successes';
import { damageLink, poolOf, shooterValues, shotOf, TO_HIT } from './to-hit-fields';
import { useCars } from '../use-cars';

const rangeBands = (distanceTiles: number): BandButton[] =>
  [0, 1, 2, 3, 4].map((step) => ({ from: step * distanceTiles, label: `${step * distanceTiles}+` }));

const speedBands = (course: Course): BandButton[] => [
  { from: 0, label: `0–${MOVEMENT[0][course]}` },
  ...MOVEMENT.map((row) => ({ from: row[course] + 1, sets: row[course] + 5, label: `>${row[course]}` })),
];

type Fired = Firing & { readonly damageDice: number };

export default function ToHit(props: CalculatorProps<typeof TO_HIT.fields, Fired>): JSX.Element {
  const tool = useTool(TO_HIT, props);
  const isAlone = !props.onResult;
  const { values, bind } = tool;
  const { successes } = values;
  const armed = useCars().flatMap(({ name, card }) =>
    [...new Set(card.weapons.map(({ weapon }) => weapon))].map((weapon) => ({
      group: name,
      label: `${name}: ${gunOf(weapon).name}`,
      values: shooterValues(card, weapon),
    })),
  );
  const shot = shotOf(values);
  const { gun } = shot;
  const difficulty = difficultyOf(shot);
  const pool = { dice: poolOf(values), reading: tool.reading(SUCCESS) };
  const dice = settledDice(shot, pool.dice, successes);
  const needed = successesFor(shot, gun.damage);
  const pickWeapon = (weapon: GunId): void =>
    tool.set({ weapon, ...(isCarried(weapon) && { skill: PEOPLE[weapon].weapon.skill }) });

  const answer = (
    <>
      <p class="headline">
        Difficulty <Output name="difficulty" value={difficulty.value} /> ·{' '}
        {!dice ? (
          `roll ${pool.dice}d`
        ) : (
          <>
            <Output name="dice" value={dice.value} />d damage
          </>
        )}
      </p>
      <p>
        {dice?.value === 0 && ['A miss.', ...afterMiss(shot), ''].join(' ')}
        Full damage ({gun.damage}d) takes <Output name="needed" value={needed} />{' '}
        {needed === 1 ? 'success' : 'successes'};{' '}
        {successesFor(shot, 1) ? `a hit takes ${successesFor(shot, 1)}` : 'it cannot miss'}.
      </p>
    </>
  );

  const below = (
    <>
      {successes !== null && <Working label="Aiming result" steps={aimingResult(shot, successes).steps} />}
      {dice && <Working label="Damage dice" steps={dice.steps} />}
      <Bars
        caption="Damage dice for the successes rolled"
        full={gun.damage}
        bars={damageLadder(shot).map((rung) => ({
          label: `${rung.successes} or more`,
          value: rung.dice,
          text: `${rung.dice}d`,
          isLit: rung.dice === dice?.value,
        }))}
      />
      <SuccessOdds
        {...pool}
        caption={`Odds with ${counted(pool.dice, 'die', 'dice')}`}
        outcome={(rolled) => diceWords(damageDice(shot, rolled).value)}
        rolled={successes}
      />
      {isAlone && !!dice?.value && values.target !== 'person' && (
        <p>
          Next: <CiteLink cite={damageLink(values, dice.value)}>work out the damage</CiteLink>.
        </p>
      )}
    </>
  );

  return (
    <Calculator
      tool={tool}
      line={`Moros: ${shotLine(shot, dice?.value)}`}
      answer={answer}
      steps={difficulty.steps}
      below={below}
      refusal={tooManySuccesses(successes, pool.dice)}
      onResult={props.onResult}
      offers={[{ label: 'Fire', result: dice && { ...shot, successes, damageDice: dice.value } }]}
      waitingFor={!dice && 'Enter the Aiming successes.'}
    >
      {isAlone && (
        <div class="full">
          <Select {...bind('weapon')} onChange={pickWeapon} />
        </div>
      )}
      {gun.distanceTiles > 0 && <Bands {...bind('tiles')} bands={rangeBands(gun.distanceTiles)} />}
      <Bands {...bind('target-kmh')} bands={speedBands(values.course)} />
      <Select {...bind('course')} />
      <Select {...bind('target')} />
      {values.target === 'person' && <Select {...bind('part')} />}
      <SuccessInput {...bind('successes')} {...pool} />
      <NumberInput {...bind('hazard')} />
      {isAlone && <NumberInput {...bind('skill')} />}
      {isAlone && armed.length > 0 && <FillFrom tool={tool} label="Your designs" from={armed} />}
      <Folded label="Cover, aiming and targeting">
        <Flag {...bind('cover')} />
        {values.target !== 'person' && <Flag {...bind('less-exposed')} />}
        {isAlone && <Flag {...bind('targeting')} />}
        <NumberInput {...bind('aimed')} />
      </Folded>
    </Calculator>
  );
}
