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
import { ResultButton } from '@/ui/tracker/ResultButton';
import { useTool } from '@/ui/calculator/use-tool';
import { Working } from '@/ui/calculator/Working';
import {
  aimingResult,
  damageDice,
  difficultyOf,
  MOVEMENT,
  successesFor,
  type Course,
  type Shot,
} from '../rules/aiming';
import { gunOf, isCarried, isHandHeld, type GunId } from '../rules/guns';
import { PEOPLE } from '../rules/people';
import { BODY_PARTS } from '../rules/person-location';
import { SUCCESS } from '../rules/successes';
import { TARGETING_BONUS } from '../rules/upgrade-bonuses';
import { SuccessInput, SuccessOdds } from './Successes';
import { shooterValues, shotOf, TO_HIT, type ToHitValues } from './to-hit-fields';
import { useCars } from './use-cars';

const rangeBands = (distanceTiles: number): BandButton[] =>
  [0, 1, 2, 3, 4].map((step) => ({ from: step * distanceTiles, label: `${step * distanceTiles}+` }));

const speedBands = (course: Course): BandButton[] => [
  { from: 0, label: `0–${MOVEMENT[0][course]}` },
  ...MOVEMENT.map((row) => ({ from: row[course] + 1, sets: row[course] + 5, label: `>${row[course]}` })),
];

const diceWords = (dice: number): string => (dice ? counted(dice, 'damage die', 'damage dice') : 'A miss');
const successWords = (successes: number): string => counted(successes, 'success', 'successes');

function afterMiss({ target, bodyPart, cover }: Shot): string {
  const triesTorso = target === 'person' && bodyPart !== 'any' && BODY_PARTS[bodyPart].missHitsTorso;
  return `A miss.${triesTorso ? ' Roll again for the torso.' : ''}${cover ? ' If the cover is a car, roll again for it.' : ''}`;
}

interface Props {
  readonly preset?: Partial<ToHitValues>;
  readonly onFire?: (line: string) => void;
}

export default function ToHit({ preset, onFire }: Props): JSX.Element {
  const tool = useTool(TO_HIT, preset);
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
  const dice = damageDice(shot, successes ?? 0);
  const targeting = values.targeting && !isHandHeld(values.weapon) ? TARGETING_BONUS : 0;
  const pool = { dice: values.skill + targeting, reading: tool.reading(SUCCESS) };
  const needed = successesFor(shot, gun.damage);
  const result = successes === null ? `${successWords(needed)} for full damage` : diceWords(dice.value).toLowerCase();
  const line = `${gun.name} at ${counted(values.tiles, 'tile')}: difficulty ${difficulty.value}, ${result}.`;
  const pickWeapon = (weapon: GunId): void =>
    tool.set({ weapon, ...(isCarried(weapon) && { skill: PEOPLE[weapon].weapon.skill }) });

  const answer = (
    <>
      <p class="headline">
        Difficulty <Output name="difficulty" value={difficulty.value} /> ·{' '}
        {successes === null ? (
          `roll ${pool.dice}d`
        ) : (
          <>
            <Output name="dice" value={dice.value} />d damage
          </>
        )}
      </p>
      <p>
        {successes !== null && dice.value === 0 && `${afterMiss(shot)} `}
        Full damage ({gun.damage}d) takes <Output name="needed" value={needed} />{' '}
        {needed === 1 ? 'success' : 'successes'};{' '}
        {successesFor(shot, 1) ? `a hit takes ${successesFor(shot, 1)}` : 'it cannot miss'}.
      </p>
    </>
  );

  const ladder = Array.from({ length: gun.damage }, (_, i) => i + 1).filter(
    (count) => damageDice(shot, successesFor(shot, count)).value === count,
  );
  const below = (
    <>
      {successes !== null && <Working label="Aiming result" steps={aimingResult(shot, successes).steps} />}
      {successes !== null && <Working label="Damage dice" steps={dice.steps} />}
      <Bars
        caption="Damage dice for the successes rolled"
        full={gun.damage}
        bars={ladder.map((count) => ({
          label: `${successesFor(shot, count)} or more`,
          value: count,
          text: `${count}d`,
          isLit: successes !== null && count === dice.value,
        }))}
      />
      <SuccessOdds
        {...pool}
        caption={`Odds with ${counted(pool.dice, 'die', 'dice')}`}
        outcome={(rolled) => diceWords(damageDice(shot, rolled).value)}
        rolled={successes}
      />
      {!preset && (
        <p>
          Next: <CiteLink cite="tool:damage">work out the damage</CiteLink>.
        </p>
      )}
    </>
  );

  const fire = onFire && <ResultButton onClick={() => onFire(line)}>Fire</ResultButton>;

  return (
    <Calculator
      tool={tool}
      line={`Moros: ${line}`}
      answer={answer}
      steps={difficulty.steps}
      below={below}
      actions={fire}
    >
      {!preset && (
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
      <NumberInput {...bind('skill')} />
      {!preset && armed.length > 0 && <FillFrom tool={tool} label="Your designs" from={armed} />}
      <Folded label="Cover, aiming and targeting">
        <Flag {...bind('cover')} />
        {values.target !== 'person' && <Flag {...bind('less-exposed')} />}
        <Flag {...bind('targeting')} />
        <NumberInput {...bind('aimed')} />
      </Folded>
    </Calculator>
  );
}
