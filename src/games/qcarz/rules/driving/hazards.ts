import { bandOf } from '@/core/bands';
import { defineSwitch, type Reading } from '@/core/switches';

/** Hazards that simply happen or don't, each worth a number of Turns. */
export const HAZARDS = {
  debris: { name: 'Hit loose debris', short: 'debris', turn: 1 },
  obstacle: { name: 'Hit a curb, pedestrian, vehicle or obstacle', short: 'impact', turn: 2 },
  driverOut: { name: 'Driver knocked out or killed', short: 'driver out', turn: 2 },
  oil: { name: 'Drove over oil', short: 'oil', turn: 3 },
  leavingCargo: { name: 'Drove out of a cargo hold', short: 'leaving cargo', turn: 3 },
} as const;

/** The same thresholds serve two counts: a round's total sets the Turn, and one weapon's share the wreckage. */
export const DAMAGE_BANDS = [
  { from: 0, turn: 0, leaves: undefined },
  { from: 20, turn: 1, leaves: 'debris' },
  { from: 40, turn: 2, leaves: 'obstacle' },
] as const;

export const LOST_WHEEL_TURNS = { one: 1, more: 3 } as const;

export const BRAKING_TURNS = { hard: 2, harder: 3, hardest: 4 } as const;
export const ANTILOCK_MPH = 5;

export const HARD_BRAKING = defineSwitch({
  game: 'qcarz',
  ruling: 'hard-braking',
  title: 'Hard braking',
  readings: {
    graded: 'Turn II up to 1½ times the maximum, then Turn III up to double',
    mild: 'Turn II all the way up to double the maximum',
    harsh: 'Turn III all the way up to double the maximum',
  },
  standard: 'graded',
});

export type BrakingReading = Reading<typeof HARD_BRAKING>;

/** Where Turn II gives way to Turn III, as a multiple of the maximum design acceleration. */
export const HARD_BRAKING_LIMIT: Readonly<Record<BrakingReading, number>> = { graded: 1.5, mild: 2, harsh: 1 };

/** The Turn for all the damage taken in one round, collisions included. */
export function damageHazard(points: number): number {
  return bandOf(DAMAGE_BANDS, points).turn;
}

/** What a car leaves on the road after one weapon's damage in one round. */
export function wreckage(points: number, lostWheel = false): 'debris' | 'obstacle' | undefined {
  return lostWheel ? 'obstacle' : bandOf(DAMAGE_BANDS, points).leaves;
}

/** Whether the underbody is on the road, taking collision damage each round. */
export function isDragging(wheelsLost: number, isBike: boolean): boolean {
  return wheelsLost >= (isBike ? 1 : 2);
}

/** The Turn that missing wheels add every round. */
export function wheelHazard(wheelsLost: number, isBike: boolean): number {
  if (wheelsLost === 0) return 0;
  return isDragging(wheelsLost, isBike) ? LOST_WHEEL_TURNS.more : LOST_WHEEL_TURNS.one;
}

export interface Brakes {
  readonly maxAcceleration: number;
  readonly antilock: boolean;
}

/** The most speed that can be shed in a round without a hazard. */
export function safeBrakingMph({ maxAcceleration, antilock }: Brakes): number {
  return maxAcceleration + (antilock ? ANTILOCK_MPH : 0);
}

export function brakingHazard(mphLost: number, { maxAcceleration, antilock }: Brakes, reading: BrakingReading): number {
  const felt = mphLost - (antilock ? ANTILOCK_MPH : 0);
  if (felt <= maxAcceleration) return 0;
  if (felt <= maxAcceleration * HARD_BRAKING_LIMIT[reading]) return BRAKING_TURNS.hard;
  return felt <= maxAcceleration * 2 ? BRAKING_TURNS.harder : BRAKING_TURNS.hardest;
}
