import { d10, highestTotal, lowestTotal, type Dice } from '@/core/dice';
import { figure } from '@/core/format';
import { roundNearest, roundUp } from '@/core/round';
import { add, adjust, explain, start, times, type Explained, type Step } from '@/core/steps';
import { defineSwitch, type Reading } from '@/core/switches';
import type { Arc } from '../vehicle/sides';

/** A strikes B, with its leading end except in a sideswipe. `left` stands for either flank. */
export const IMPACTS = {
  rear: { name: 'Rear-end', a: 'front', b: 'back' },
  'head-on': { name: 'Head-on', a: 'front', b: 'front' },
  't-bone': { name: 'T-bone', a: 'front', b: 'left' },
  sideswipe: { name: 'Sideswipe', a: 'left', b: 'left' },
} as const satisfies Record<string, { name: string; a: Arc; b: Arc }>;
export type Impact = keyof typeof IMPACTS;
export const PARTIES = ['a', 'b'] as const;
export type Party = (typeof PARTIES)[number];

export const WEIGHT_STEP = { lb: 1000, modifier: 0.25 } as const;
export const TABLE_FOUR = { slowestMph: 5, oneDieToMph: 20, mphPerDie: 10 } as const;
export const SPIKES = { dice: d10(1, -2), minimum: 1, overLb: 50 } as const;
export const RAMPLATE = { givesTimes: 1.5, takesTimes: 0.5 } as const;
export const XLT_TAKES_TIMES = 1.5;
export const OVERRUN = { ratio: 10, from: 7, speedTimes: 0.8 } as const;

export const HEAD_ON = defineSwitch({
  game: 'qcarz',
  ruling: 'head-on-speeds',
  title: 'Speed after a head-on',
  readings: {
    opposed: 'Half the difference, in the faster car’s direction: 60 into 40 leaves 10',
    averaged: 'Half the sum, as in any other collision: 60 into 40 leaves 50',
  },
  standard: 'opposed',
});
export type HeadOnReading = Reading<typeof HEAD_ON>;

export interface Collider {
  /** A or B unless given. */
  readonly name?: string;
  readonly mph: number;
  readonly lb: number;
  readonly isReversing?: boolean;
  readonly ramplate?: boolean;
  readonly xlt?: boolean;
  /** On the side that makes contact. */
  readonly spikes?: boolean;
}

export interface Collision {
  readonly impact: Impact;
  readonly a: Collider;
  readonly b: Collider;
  /** Makes B a standing object with these hits: `Infinity` for one that cannot be moved. */
  readonly objectHits?: number;
  /** B's side that is struck in a T-bone or a sideswipe, or A's own against an object. Left unless given. */
  readonly flank?: 'left' | 'right';
  /** In a sideswipe, their noses point opposite ways. */
  readonly isOpposed?: boolean;
}

export const partyName = (collision: Collision, party: Party): string => collision[party].name ?? party.toUpperCase();

/** The side that makes contact. A vehicle in reverse leads with its back. */
export function contactSide(collision: Collision, party: Party): Arc {
  const { impact, objectHits, flank = 'left', isOpposed } = collision;
  const side = IMPACTS[impact][party];
  if (side !== 'left') return (side === 'front') !== !!collision[party].isReversing ? 'front' : 'back';
  const isMirrored = party === 'a' && objectHits === undefined && !isOpposed;
  return (flank === 'left') !== isMirrored ? 'left' : 'right';
}

export function whyNoCollision(collision: Collision): string | undefined {
  const { impact, a, b, objectHits } = collision;
  if (impact !== 'rear' || objectHits !== undefined || b.mph <= a.mph) return undefined;
  return `${partyName(collision, 'b')} is the faster, so ${partyName(collision, 'a')} cannot run into its back: ${figure(a.mph)} mph against ${figure(b.mph)}.`;
}

/** The total of the Table Four dice, and the faces of each vehicle's spike die and of the 10:1 die. */
export interface CollisionRolls {
  readonly total: number;
  readonly aSpikes: number;
  readonly bSpikes: number;
  readonly overrun: number;
}

/** Null for a die not yet rolled. */
export type RollsSoFar = Readonly<Record<keyof CollisionRolls, number | null>>;

export const collisionModifier = (lb: number): number => roundUp(lb / WEIGHT_STEP.lb) * WEIGHT_STEP.modifier;

export function tableFour(mph: number): Dice {
  const { slowestMph, oneDieToMph, mphPerDie } = TABLE_FOUR;
  return d10(mph < slowestMph ? 0 : 1 + Math.max(0, roundUp((mph - oneDieToMph) / mphPerDie)));
}

export function closingSpeed(collision: Collision): Explained {
  const { impact, a, b, objectHits, isOpposed } = collision;
  const [aName, bName] = PARTIES.map((party) => partyName(collision, party));
  const isPassing = impact === 'sideswipe' && !!isOpposed === (!a.isReversing === !b.isReversing);
  const isMoving = objectHits === undefined && impact !== 't-bone';
  const closing = explain([
    start(`${aName}’s speed`, a.mph, 'rule:collisions'),
    isMoving && add(`${bName}’s speed`, impact === 'head-on' || isPassing ? b.mph : -b.mph, 'ruling:closing-speed'),
  ]);
  const limit = impact === 'sideswipe' ? Math.abs : (mph: number): number => Math.max(0, mph);
  return adjust(closing, `${bName} is faster`, limit, 'ruling:closing-speed');
}

export function collisionDice(collision: Collision): Dice {
  return collision.impact === 'sideswipe' ? d10(1) : tableFour(closingSpeed(collision).value);
}

const otherOf = (party: Party): Party => (party === 'a' ? 'b' : 'a');

const usesRamplate = (collision: Collision, party: Party): boolean =>
  collision[party].ramplate === true && contactSide(collision, party) === 'front';

export function usesSpikes(collision: Collision, party: Party): boolean {
  const isObject = collision.objectHits !== undefined;
  const isHeavy = isObject ? party === 'a' : collision[otherOf(party)].lb > SPIKES.overLb;
  return collision[party].spikes === true && isHeavy && collisionDice(collision).count > 0;
}

function given(collision: Collision, giver: Party, rolls: CollisionRolls, withGear = true): (Step | false)[] {
  const { lb } = collision[giver];
  const name = partyName(collision, giver);
  const spikes = Math.max(SPIKES.minimum, rolls[`${giver}Spikes`] + SPIKES.dice.plus);
  return [
    start('Roll', rolls.total, 'rule:collisions#table-four'),
    times(`${name}’s ${figure(lb)} lb`, collisionModifier(lb), 'rule:collisions'),
    withGear && usesSpikes(collision, giver) && add(`${name}’s spikes`, spikes, 'rule:collision-spikes'),
    withGear && usesRamplate(collision, giver) && times(`${name}’s ramplate`, RAMPLATE.givesTimes, 'rule:ramplate'),
  ];
}

export function collisionDamage(collision: Collision, taker: Party, rolls: CollisionRolls): Explained {
  const { objectHits } = collision;
  const name = partyName(collision, taker);
  // An object hands back what it takes; an immovable one leaves the rammer's own gear out of that.
  const dealt =
    objectHits === undefined
      ? explain(given(collision, otherOf(taker), rolls))
      : adjust(
          explain(given(collision, 'a', rolls, taker === 'b' || objectHits < Infinity)),
          'Object’s hits',
          (points) => Math.min(points, objectHits),
          'ruling:hitting-objects',
        );
  const isVehicle = taker === 'a' || objectHits === undefined;
  const taken = explain([
    ...dealt.steps,
    isVehicle && usesRamplate(collision, taker) && times(`${name}’s ramplate`, RAMPLATE.takesTimes, 'rule:ramplate'),
    isVehicle && collision[taker].xlt === true && times(`${name} is XLT`, XLT_TAKES_TIMES, 'rule:car-body'),
  ]);
  return adjust(taken, 'Rounded', roundNearest, 'ruling:collision-rounding');
}

/** The vehicle that is heavy enough to roll over the other, if either is. */
export function overrunner({ a, b, objectHits }: Collision): Party | undefined {
  if (objectHits !== undefined) return undefined;
  if (a.lb >= b.lb * OVERRUN.ratio) return 'a';
  return b.lb >= a.lb * OVERRUN.ratio ? 'b' : undefined;
}

interface Aftermath {
  readonly isObjectDestroyed: boolean;
  /** The 10:1 die came up 7 or more. */
  readonly isOverrun: boolean;
}

export function speedsAfter(
  collision: Collision,
  { isObjectDestroyed, isOverrun }: Aftermath,
  reading: HeadOnReading,
): Readonly<Record<Party, number>> {
  const { impact, a, b, objectHits } = collision;
  const heavy = isOverrun ? overrunner(collision) : undefined;
  if (heavy) return { a: 0, b: 0, [heavy]: roundNearest(collision[heavy].mph * OVERRUN.speedTimes) };
  if (objectHits !== undefined) {
    const through = isObjectDestroyed ? roundNearest(a.mph / 2) : 0;
    return { a: impact === 'sideswipe' ? a.mph : through, b: 0 };
  }
  if (impact === 'sideswipe') return { a: a.mph, b: b.mph };
  const isCancelling = impact === 'head-on' && reading === 'opposed';
  const mph = roundNearest((isCancelling ? Math.abs(a.mph - b.mph) : a.mph + b.mph) / 2);
  return { a: mph, b: mph };
}

/** The vehicle that a head-on sends back the way it came, if either. */
function pushedBack(
  { impact, a, b, objectHits }: Collision,
  { isOverrun }: Aftermath,
  reading: HeadOnReading,
): Party | undefined {
  if (impact !== 'head-on' || reading !== 'opposed' || objectHits !== undefined || isOverrun || a.mph === b.mph)
    return undefined;
  return a.mph < b.mph ? 'a' : 'b';
}

export interface CollisionResult {
  readonly takes: Readonly<Record<Party, Explained>>;
  readonly mph: Readonly<Record<Party, number>>;
  readonly pushedBack: Party | undefined;
}

export function collisionResult(collision: Collision, rolls: CollisionRolls, reading: HeadOnReading): CollisionResult {
  const takes = { a: collisionDamage(collision, 'a', rolls), b: collisionDamage(collision, 'b', rolls) };
  const aftermath = {
    isObjectDestroyed: takes.b.value === collision.objectHits,
    isOverrun: overrunner(collision) !== undefined && rolls.overrun >= OVERRUN.from,
  };
  return {
    takes,
    mph: speedsAfter(collision, aftermath, reading),
    pushedBack: pushedBack(collision, aftermath, reading),
  };
}

export function isPossibleTotal(collision: Collision, total: number): boolean {
  const dice = collisionDice(collision);
  return total >= lowestTotal(dice) && total <= highestTotal(dice);
}

/** The rolls with each unrolled die at its lowest and its highest, least damage first. */
export function possibleRolls(
  collision: Collision,
  { total, aSpikes, bSpikes, overrun }: RollsSoFar,
): CollisionRolls[] {
  const { count, sides } = collisionDice(collision);
  const overruns = overrun === null && overrunner(collision) ? [1, sides] : [overrun ?? 1];
  return [1, sides].flatMap((face) =>
    overruns.map((die) => ({
      total: total !== null && isPossibleTotal(collision, total) ? total : count * face,
      aSpikes: aSpikes ?? face,
      bSpikes: bSpikes ?? face,
      overrun: die,
    })),
  );
}
