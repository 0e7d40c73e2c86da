import { flagField } from '@/core/fields';
import { counted } from '@/core/format';
import * as say from '@/search/sum/english';
import { defineSum, type Term } from '@/search/sum/words';
import { difficultyOf, settledDice, successesFor } from '../../rules/combat/aiming';
import { gunOf, isCarried, type GunId } from '../../rules/combat/guns';
import { BODY_PARTS, type BodyPartId } from '../../rules/combat/person-location';
import { KMH_PER_TILE } from '../../rules/driving/curves';
import { tooManySuccesses } from '../../rules/successes';
import { CARS } from '../../rules/vehicle/cars';
import { PEOPLE } from '../../rules/vehicle/people';
import { poolOf, shotOf, TO_HIT } from './to-hit-fields';

const fields = { ...TO_HIT.fields, 'end-on': flagField('End on') };
type Word = Term<typeof fields>;

/** A car moves a tile a second for each 5 km/h. */
const TILE_METERS = KMH_PER_TILE / 3.6;

const MG = 'mg, machine gun, machinegun';
const NAMES: Readonly<Partial<Record<GunId, string>>> = {
  'light-machine-gun': `${MG}, lmg, light mg`,
  'heavy-machine-gun': `${MG}, hmg, heavy mg`,
  'machine-gun-turret': `${MG}, mg turret, turret`,
  'recoilless-gun': 'recoilless, recoiless, recoilless rifle',
  'gun-turret': 'turret',
  'flame-thrower': 'flamethrower, flamer',
  'rocket-launcher': 'rocket',
  'razor-blades': 'blades, razors',
  'modern-rifle': 'rifle',
};
const PART_NAMES: Readonly<Partial<Record<BodyPartId, string>>> = { vitals: 'vitals, head', torso: 'chest' };

const weapons = TO_HIT.fields.weapon.options.map(({ value: weapon, label }): Word => {
  const person = isCarried(weapon) && PEOPLE[weapon];
  const names = [label, NAMES[weapon]].filter(Boolean).join(', ');
  return { say: names, kind: 'weapon', set: { weapon }, suggests: person ? { skill: person.weapon.skill } : {} };
});

// prettier-ignore
const terms: Word[] = [
  ...weapons,
  { say: `${say.SHOOT}, aiming at, aimed at, ${say.TO_HIT}`, kind: 'verb' },
  { say: `${say.CAR}, ${say.ANYONE}`, kind: 'party', actor: {}, receiver: { target: 'car' } },
  { say: say.BIKE, kind: 'party', actor: {}, receiver: { target: 'bike' } },
  ...Object.values(CARS).map(({ name, bike }): Word => ({ say: name, kind: 'party', actor: {}, receiver: { target: bike ? 'bike' : 'car' } })),
  { say: say.PERSON, kind: 'party', actor: {}, receiver: { target: 'person' } },
  ...(Object.keys(BODY_PARTS) as BodyPartId[]).map((part): Word => ({
    say: [BODY_PARTS[part].name, PART_NAMES[part]].filter(Boolean).join(', '), kind: 'place', receiver: { part }, suggests: { target: 'person' },
  })),
  { say: `${say.FRONT}, ${say.BACK}, end on`, kind: 'place', receiver: { 'end-on': true } },
  { say: `${say.SIDE}, left, right, left side, right side`, kind: 'place', receiver: { 'end-on': false } },
  { say: 'across, straight across', set: { course: 'across' } },
  { say: 'diagonal, diagonally, 45 degrees, at an angle', set: { course: 'diagonal' } },
  { say: say.POINT_BLANK, set: { tiles: 0 } },
  { say: say.STOPPED, kind: 'state', receiver: { 'target-kmh': 0 } },
  { say: 'cover, partial cover, behind cover', set: { cover: true } },
  { say: 'less exposed, less exposed side', set: { 'less-exposed': true } },
  { say: 'targeting system, computer, targeting computer', actor: { targeting: true } },
  { say: 'aimed, aiming, after aiming, aimed shot', actor: { aimed: 1 }, not: { aimed: 0 } },
  { say: 'aimed twice, aiming twice, double aim, aimed twice as long', actor: { aimed: 2 } },
  { say: 'difficulty' },
];

export const SUM = defineSum({
  tool: TO_HIT,
  name: 'to-hit',
  parties: { actor: 'The shooter', receiver: 'The target' },
  fields,
  terms,
  measures: [
    { key: 'tiles', bareFrom: 0 },
    { key: { receiver: 'target-kmh' }, bareFrom: 0 },
    { key: 'hazard', before: 'hazard, steering hazard', after: 'hazard' },
    { key: 'skill', before: 'skill', after: 'skill, dice' },
    { key: 'successes', before: 'successes', after: 'success, successes' },
  ],
  metersPer: { tiles: TILE_METERS, squares: TILE_METERS },
  notAbout: say.NOT_TO_HIT,
  isAsked: ({ gave, named, has }) => (gave('weapon') ? gave('tiles', 'target-kmh') : named('tiles') && has('verb')),

  settle: ({ target, 'end-on': isEndOn }) =>
    isEndOn && (target === 'car' || target === 'bike') ? { target: `${target}-end` as const } : {},

  needs(values, isSaid) {
    if (!isSaid('weapon')) return { question: 'Which weapon? Add its name.' };
    const isInDoubt = values.target.endsWith('-end') && values['target-kmh'] > 0 && !isSaid('course');
    return (
      isInDoubt && {
        question: 'Only speed across your view counts. How is it moving?',
        options: [
          ['Toward or away', { course: 'across', 'target-kmh': 0 }],
          ['At 45°', { course: 'diagonal' }],
          ['Straight across', { course: 'across' }],
        ] as const,
      }
    );
  },

  assumes: (values) => [
    'tiles',
    'target',
    'target-kmh',
    values['target-kmh'] > 0 && 'course',
    'hazard',
    'cover',
    values.successes !== null && 'skill',
  ],

  tell: { weapon: ({ weapon }) => gunOf(weapon).name },

  work(values) {
    const refusal = tooManySuccesses(values.successes, poolOf(values));
    if (refusal) return { refusal };
    const shot = shotOf(values);
    const dice = values.successes === null ? undefined : settledDice(shot, poolOf(values), values.successes);
    const [full, least] = [shot.gun.damage, 1].map((count) => successesFor(shot, count));
    return {
      headline: `Difficulty ${difficultyOf(shot).value}${dice ? `: ${dice.value}d damage` : ''}`,
      detail: `Full damage (${shot.gun.damage}d) takes ${counted(full ?? 0, 'success', 'successes')}; ${least ? `a hit takes ${least}` : 'it cannot miss'}.`,
    };
  },
});
