// Car Wars Classic, pages 7 and 19–22.
import { bandOf } from '@/core/bands';
import type { Cite } from '@/core/cite';
import { d6, type Dice } from '@/core/dice';
import { roundDown, roundUp } from '@/core/round';
import { add, adjust, explain, start, times, type Explained } from '@/core/steps';
import { PEDESTRIAN_DIFFICULTY } from './maneuvers';
import { SPEED_STEP_MPH } from './phases';

export const SLOW_RAM_DICE = [
  { from: 0, dice: d6(0) },
  { from: 5, dice: d6(1, -4) },
  { from: 10, dice: d6(1, -2) },
  { from: 15, dice: d6(1, -1) },
  { from: 20, dice: d6(1) },
] as const;
/** Above this, each step of speed adds a die. */
export const ONE_DIE_UP_TO_MPH = 30;

/** A speed between two rows takes the higher. */
export function ramDice(mph: number): Dice {
  const row = roundUp(mph, SPEED_STEP_MPH);
  return row > ONE_DIE_UP_TO_MPH ? d6(1 + (row - ONE_DIE_UP_TO_MPH) / SPEED_STEP_MPH) : bandOf(SLOW_RAM_DICE, row).dice;
}

export const PEDESTRIAN_MODIFIER = 1 / 5;
export const WEIGHT_CLASS_LB = 4000;

export function damageModifier(weightLb: number): number {
  if (weightLb <= WEIGHT_CLASS_LB / 2) return 1 / 3;
  return weightLb <= WEIGHT_CLASS_LB ? 2 / 3 : roundUp(weightLb / WEIGHT_CLASS_LB) - 1;
}

const FRACTIONS = new Map([
  [1 / 5, '⅕'],
  [1 / 4, '¼'],
  [1 / 3, '⅓'],
  [1 / 2, '½'],
  [2 / 3, '⅔'],
  [3 / 4, '¾'],
]);
export const fractionText = (value: number): string => FRACTIONS.get(value) ?? String(value);

const OTHER_PARTY: { readonly whose: string; readonly cite: Cite } = {
  whose: 'The other’s',
  cite: 'rule:car-wars/collisions',
};

/** `faces` is what the dice show, before any minus; `modifier` belongs to the other party unless told otherwise. */
export function ramDamage(dice: Dice, faces: number, modifier: number, { whose, cite } = OTHER_PARTY): Explained {
  const worked = explain([
    start('Dice', dice.count ? faces : 0, 'rule:car-wars/collisions'),
    dice.plus !== 0 && add('Low speed', dice.plus, 'rule:car-wars/collisions'),
    times(`${whose} damage modifier, ${fractionText(modifier)}`, modifier, cite),
  ]);
  return adjust(worked, 'Rounded down', (damage) => Math.max(0, roundDown(damage)), 'rule:car-wars/collisions');
}

export const COLLISION_TYPES = {
  rear: 'Rear-end',
  'head-on': 'Head-on',
  't-bone': 'T-bone',
  sideswipe: 'Sideswipe',
} as const;
export type CollisionType = keyof typeof COLLISION_TYPES;

export interface Party {
  readonly mph: number;
  /** Its damage modifier. */
  readonly modifier: number;
}

/** A strikes B. */
export interface Collision {
  readonly type: CollisionType;
  /** Counts only in a sideswipe: the two were going opposite ways. */
  readonly isOpposed?: boolean;
  readonly a: Party;
  readonly b: Party;
}

const SIDESWIPE_SHARE = 1 / 4;
const HAZARD_STEP_MPH = 10;

/** Head to head the speeds add; going the same way, the slower comes off the faster. */
function netSpeed({ type, isOpposed, a, b }: Collision): Explained {
  const own = start('A’s speed', a.mph, 'rule:car-wars/collisions');
  if (type === 't-bone') return explain([own]);
  const sign = type === 'head-on' || (type === 'sideswipe' && isOpposed) ? 1 : -1;
  const net = explain([own, add('B’s speed', sign * b.mph, 'rule:car-wars/collisions')]);
  return type === 'rear'
    ? adjust(net, 'A is not gaining on B', (mph) => Math.max(0, mph), 'rule:car-wars/collisions')
    : adjust(net, 'The difference', Math.abs, 'rule:car-wars/collisions');
}

export function collisionSpeed(collision: Collision): Explained {
  const worked = explain([
    ...netSpeed(collision).steps,
    collision.type === 'sideswipe' && times('Sideswipe', SIDESWIPE_SHARE, 'rule:car-wars/collisions'),
  ]);
  return adjust(worked, 'Rounded up', (mph) => roundUp(mph, SPEED_STEP_MPH), 'rule:car-wars/collisions');
}

/** The corner of the book's table that covers up to 12,000 lb. `kept` follows the order of the rows. */
export const TEMPORARY_SPEEDS = [
  { modifier: 1 / 3, kept: [1 / 2, 1 / 4, 1 / 4, 1 / 4] },
  { modifier: 2 / 3, kept: [3 / 4, 1 / 2, 1 / 2, 1 / 4] },
  { modifier: 1, kept: [3 / 4, 1 / 2, 1 / 2, 1 / 4] },
  { modifier: 2, kept: [3 / 4, 3 / 4, 3 / 4, 1 / 2] },
] as const;

/** A pedestrian is off the table, and takes its lightest row. */
const placeInTable = ({ modifier }: Party): number =>
  modifier === PEDESTRIAN_MODIFIER ? 0 : TEMPORARY_SPEEDS.findIndex((row) => row.modifier === modifier);

function temporaryMph(own: Party, other: Party): number | undefined {
  const kept = TEMPORARY_SPEEDS[placeInTable(own)]?.kept[placeInTable(other)];
  return kept && roundUp(own.mph * kept, SPEED_STEP_MPH);
}

export interface Jolt {
  readonly mph: number;
  /** 2 for a D2 hazard. */
  readonly hazard: number;
}

export interface Aftermath {
  readonly a: Jolt;
  /** Left out for what is no vehicle. */
  readonly b?: Jolt;
  /** The one that is shoved out of the other's way. */
  readonly pushed?: 'a' | 'b';
}

const hazardFor = (mph: number): number => Math.max(1, roundUp(Math.abs(mph) / HAZARD_STEP_MPH));
const slowedTo = (mph: number, before: Party): Jolt => ({ mph, hazard: hazardFor(mph - before.mph) });

function betweenVehicles(collision: Collision): Aftermath | undefined {
  const { type, a, b } = collision;
  if (type === 'sideswipe') {
    const hazard = hazardFor(collisionSpeed(collision).value);
    return { a: { mph: a.mph, hazard }, b: { mph: b.mph, hazard } };
  }
  const aKept = temporaryMph(a, b);
  const bKept = temporaryMph(b, a);
  if (aKept === undefined || bKept === undefined) return undefined;
  if (type === 'rear') return { a: slowedTo(aKept + bKept, a), b: slowedTo(aKept + bKept, b) };
  if (type === 't-bone') return { a: slowedTo(aKept, a), b: slowedTo(b.mph, b), pushed: 'b' };
  const lead = aKept - bKept;
  const speeds = { a: slowedTo(Math.max(0, lead), a), b: slowedTo(Math.max(0, -lead), b) };
  return lead ? { ...speeds, pushed: lead > 0 ? 'b' : 'a' } : speeds;
}

/** Nothing when a vehicle is over 12,000 lb, and so off our part of the table of temporary speeds. */
export function aftermath(collision: Collision): Aftermath | undefined {
  const after = betweenVehicles(collision);
  if (!after || collision.b.modifier !== PEDESTRIAN_MODIFIER) return after;
  return { a: { ...after.a, hazard: Math.max(PEDESTRIAN_DIFFICULTY, after.a.hazard) } };
}

/** What any vehicle keeps against its own damage modifier, and so by our ruling against an object that it breaks. */
export const KEPT_THROUGH_AN_OBJECT = 1 / 2;

/** B is a fixed object, which is either sideswiped or met head-on. */
export function aftermathOfObject(collision: Collision, isBroken: boolean): Aftermath {
  const { type, a } = collision;
  if (type === 'sideswipe') return { a: { mph: a.mph, hazard: hazardFor(collisionSpeed(collision).value) } };
  return { a: slowedTo(isBroken ? roundUp(a.mph * KEPT_THROUGH_AN_OBJECT, SPEED_STEP_MPH) : 0, a) };
}
