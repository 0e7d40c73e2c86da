import { counted } from '@/core/format';
import { roundDown } from '@/core/round';
import { add, adjust, explain, note, start, times, type Explained } from '@/core/steps';
import { BODY_PARTS, type BodyPartId } from './person-location';
import type { Weapon } from '../vehicle/weapons';

/** Aiming problems: the speeds that a target must exceed, straight across the view or at 45°. */
export const MOVEMENT = [
  { across: 40, diagonal: 55, difficulty: 1 },
  { across: 90, diagonal: 130, difficulty: 2 },
  { across: 140, diagonal: 200, difficulty: 3 },
] as const;
export type Course = 'across' | 'diagonal';

export const TARGETS = {
  car: { name: 'Car, side on', difficulty: 0 },
  'car-end': { name: 'Car, end on', difficulty: 1 },
  bike: { name: 'Bike, side on', difficulty: 1 },
  'bike-end': { name: 'Bike, end on', difficulty: 2 },
  person: { name: 'Person', difficulty: 4 },
} as const;
type TargetId = keyof typeof TARGETS;

export const COVER_DIFFICULTY = 2;
export const LESS_EXPOSED_DIFFICULTY = 2;

export type Gun = Pick<Weapon, 'name' | 'damage' | 'halvesAim' | 'distanceTiles' | 'aim'>;

export interface Shot {
  readonly gun: Gun;
  readonly tiles: number;
  readonly targetKmh: number;
  readonly course: Course;
  readonly target: TargetId;
  /** Counts only against a person. */
  readonly bodyPart: BodyPartId | 'any';
  /** Counts only against a vehicle. */
  readonly lessExposed: boolean;
  readonly cover: boolean;
  /** The shooter's own steering hazard, before handling. */
  readonly hazard: number;
  /** 1 for the weapon's aiming time, 2 for twice as long. */
  readonly aimed: number;
}

export function difficultyOf(shot: Shot): Explained {
  const { gun, tiles, targetKmh, course, target, bodyPart, lessExposed, cover, hazard } = shot;
  const movement = MOVEMENT.findLast((row) => targetKmh > row[course]);
  const size = TARGETS[target];
  const part = target === 'person' && bodyPart !== 'any' && BODY_PARTS[bodyPart];
  return explain([
    gun.distanceTiles > 0
      ? start('Range', roundDown(tiles / gun.distanceTiles), 'ruling:range')
      : start('In contact', 0, 'rule:weapons'),
    !!movement && add(`Moving over ${movement[course]} km/h`, movement.difficulty, 'rule:aiming-problems'),
    size.difficulty > 0 && add(size.name, size.difficulty, 'rule:aiming-problems'),
    part && add(part.name, part.aim, 'ruling:called-shots'),
    target !== 'person' && lessExposed && add('Less exposed side', LESS_EXPOSED_DIFFICULTY, 'rule:aiming-problems'),
    cover && add('Partial cover', COVER_DIFFICULTY, 'rule:aiming-problems'),
    hazard > 0 && add('Half your steering hazard', roundDown(hazard / 2), 'rule:aiming-problems'),
  ]);
}

const aimBonus = ({ gun, aimed }: Shot): number => (gun.aim === null ? 0 : aimed);

/** What the gunner's roll is worth against the difficulty. */
export function aimingResult(shot: Shot, successes: number): Explained {
  const { gun, aimed } = shot;
  const result = explain([
    start('Successes', successes, 'rule:firing'),
    aimBonus(shot) > 0 && add('Time spent aiming', aimed, 'ruling:aiming-time'),
    aimed > aimBonus(shot) && note('This weapon gains nothing from aiming', 'ruling:aiming-time'),
    gun.halvesAim && times('Starred weapon', 0.5, 'ruling:starred-weapons'),
  ]);
  return adjust(result, 'Rounded down', roundDown, 'ruling:rounding');
}

export function damageDice(shot: Shot, successes: number): Explained {
  const short = difficultyOf(shot).value - aimingResult(shot, successes).value;
  const dice = explain([
    start(shot.gun.name, shot.gun.damage, 'rule:weapons'),
    short > 0 && add('Short of the difficulty', -short, 'ruling:damage-dice'),
  ]);
  return adjust(dice, 'A miss', (count) => Math.max(0, count), 'ruling:damage-dice');
}

/** The fewest successes that leave at least this many damage dice. */
export function successesFor(shot: Shot, dice: number): number {
  const result = difficultyOf(shot).value - (shot.gun.damage - dice);
  return Math.max(0, result * (shot.gun.halvesAim ? 2 : 1) - aimBonus(shot));
}

/** Each number of damage dice that some roll gives, with the fewest successes that give it. */
export const damageLadder = (shot: Shot): { readonly dice: number; readonly successes: number }[] =>
  Array.from({ length: shot.gun.damage }, (_, i) => ({ dice: i + 1, successes: successesFor(shot, i + 1) })).filter(
    ({ dice, successes }) => damageDice(shot, successes).value === dice,
  );

/** The damage dice, once they are settled. No roll is awaited where none could change them. */
export function settledDice(shot: Shot, aimingDice: number, successes: number | null): Explained | undefined {
  const dice = damageDice(shot, successes ?? 0);
  return successes !== null || dice.value === damageDice(shot, aimingDice).value ? dice : undefined;
}

export const diceWords = (dice: number): string => (dice ? counted(dice, 'damage die', 'damage dice') : 'A miss');

/** The further rolls that a miss allows, as sentences. */
export const afterMiss = ({ target, bodyPart, cover }: Shot): string[] => [
  ...(target === 'person' && bodyPart !== 'any' && BODY_PARTS[bodyPart].missHitsTorso
    ? ['Roll again for the torso.']
    : []),
  ...(cover ? ['If the cover is a car, roll again for it.'] : []),
];

export function shotLine(shot: Shot, dice: number | undefined): string {
  const result =
    dice === undefined
      ? `${counted(successesFor(shot, shot.gun.damage), 'success', 'successes')} for full damage`
      : diceWords(dice).toLowerCase();
  const line = `${shot.gun.name} at ${counted(shot.tiles, 'tile')}: difficulty ${difficultyOf(shot).value}, ${result}.`;
  return [line, ...(dice === 0 ? afterMiss(shot) : [])].join(' ');
}
