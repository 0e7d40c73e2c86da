// What players say of a shot in either addendum.
import { choiceField, flagField, optionsFrom, type FlagField, type NumberField } from '@/core/fields';
import { figure } from '@/core/format';
import type { Values } from '@/core/link';
import { percentText } from '@/core/odds';
import * as say from '@/search/sum/english';
import type { Heard, Measure, Settings, Term } from '@/search/sum/words';
import type { Fields } from '@/core/link';
import { isHit, type Arc, type TireTarget, type ToHit } from '../rules/to-hit';
import type { VehicleWeaponId } from '../rules/weapons';

/** An inch on the map is 15 feet, and a square a quarter of that. */
const METERS_PER_INCH = 15 * 0.3048;
export const METERS_PER = { inches: METERS_PER_INCH, squares: METERS_PER_INCH / 4 };

/** What is said in parts, which each calculator puts together in its own way. */
export const PARTS = {
  body: choiceField({
    label: 'Target',
    options: optionsFrom({ car: 'Car', compact: 'Compact', cycle: 'Cycle' }),
    default: 'car',
  }),
  'at-tire': flagField('At a tire'),
  rain: flagField('Rain'),
  dark: flagField('Night or fog'),
};
type Parts = Values<typeof PARTS>;

/** The keys that both calculators have. */
type Shared = typeof PARTS &
  Record<'inches' | 'own-mph' | 'target-mph' | 'skill' | 'difficulty', NumberField> &
  Record<'closing' | 'wounded', FlagField>;

export const WEAPON_NAMES: Readonly<Partial<Record<VehicleWeaponId, string>>> = {
  'machine-gun': 'mg, machinegun',
  vulcan: 'vmg, vulcan, vulcan mg',
  'recoilless-rifle': 'rr, recoilless, recoiless, recoiless rifle',
  'anti-tank-gun': 'atg, antitank gun, anti tank',
  'rocket-launcher': 'rl, rocket',
  'heavy-rocket': 'hr, rocket',
  flamethrower: 'ft, flame thrower, flamer',
  'light-laser': 'll, laser',
};

export const SHOT_TERMS: readonly Term<Shared>[] = [
  { say: `${say.SHOOT}, aiming at, aimed at, ${say.TO_HIT}`, kind: 'verb' },
  { say: `${say.CAR}, ${say.ANYONE}, van, pickup, truck`, kind: 'party', actor: {}, receiver: { body: 'car' } },
  { say: 'compact, subcompact, compact car', kind: 'party', actor: {}, receiver: { body: 'compact' } },
  { say: say.BIKE, kind: 'party', actor: {}, receiver: { body: 'cycle' } },
  { say: say.TIRE, kind: 'place', receiver: { 'at-tire': true } },
  { say: say.POINT_BLANK, set: { inches: 0.5 } },
  { say: say.STOPPED, kind: 'state', actor: { 'own-mph': 0 }, receiver: { 'target-mph': 0 } },
  { say: say.BOTH_STOPPED, set: { 'own-mph': 0, 'target-mph': 0 } },
  { say: 'wounded, hurt, injured', kind: 'state', actor: { wounded: true } },
  { say: 'closing, toward each other, towards each other', set: { closing: true } },
  { say: say.RAIN, set: { rain: true } },
  { say: `${say.DARK}, heavy rain`, set: { dark: true } },
  { say: `${say.DAY}, ${say.CLEAR}` },
];

/** "His back" is the face that is shot at, and "behind me" is where the target is. */
export const arcTerms = <Of extends Fields>(
  face: (arc: Arc) => Settings<Of>,
  where: (arc: Arc) => Settings<Of>,
): Term<Of>[] =>
  (
    [
      [`${say.FRONT}, ahead`, 'front'],
      [say.BACK, 'back'],
      [`${say.SIDE}, left, right, left side, right side`, 'side'],
    ] as const
  ).map(([names, arc]) => ({ say: names, kind: 'place', actor: where(arc), receiver: face(arc) }));

export const SHOT_MEASURES: readonly Measure<Shared>[] = [
  { key: 'inches', bareFrom: 0 },
  { key: { actor: 'own-mph', receiver: 'target-mph' }, bareFrom: 0 },
  { key: 'skill', before: 'skill, skill bonus, skill level', after: 'skill' },
  { key: 'difficulty', before: 'd, difficulty' },
];

export const SHOTS_RUNNING = [
  'first shot, 1st shot',
  'second shot, 2nd shot',
  'third shot, 3rd shot, fourth shot, 4th shot',
] as const;
export const BAD_SURFACE = 'oil, gravel, oil slick';

export const isShot = (
  hasWeapon: boolean,
  { gave, named, has }: Pick<Heard<Shared>, 'gave' | 'named' | 'has'>,
): boolean => (hasWeapon ? gave('inches', 'target-mph', 'own-mph') : named('inches') && has('verb'));

export const tireOf = ({ body }: Parts): TireTarget => (body === 'car' ? 'tire' : `${body}-tire`);

/** Only the worse of the two counts. */
export function visibilityOf(
  { rain, dark }: Parts,
  isSaid: (key: keyof Parts) => boolean,
): { visibility?: 'clear' | 'rain' | 'night' } {
  return isSaid('rain') || isSaid('dark') ? { visibility: dark ? 'night' : rain ? 'rain' : 'clear' } : {};
}

export function headlineOf({ needed, chance }: ToHit): string {
  if (!chance.ways) return `Cannot hit: needs ${figure(needed.value)}`;
  const roll = isHit(needed.value, needed.value)
    ? `${needed.value} or more`
    : `Needs ${figure(needed.value)}: only a 2 misses`;
  return `${roll}, ${percentText(chance)}`;
}
