// Car Wars Classic, pages 8–9, 11–15, 22–23 and 30.
import { bandOf } from '@/core/bands';
import { d6, type Dice } from '@/core/dice';
import { add, explain, start, type Explained } from '@/core/steps';

/** A maneuver or a hazard: something that lowers handling status. */
export interface Upset {
  readonly name: string;
  readonly cause: 'maneuver' | 'hazard';
  readonly difficulty: number;
  readonly lostMph?: number;
  /** To each tire, rolled for separately. */
  readonly tireDamage?: Dice;
}

export const maneuver = (name: string, difficulty: number): Upset => ({ name, cause: 'maneuver', difficulty });
export const hazard = (name: string, difficulty: number): Upset => ({ name, cause: 'hazard', difficulty });

export const BEND_STEP_DEGREES = 15;
export const BEND_DEGREES = [15, 30, 45, 60, 75, 90] as const;
export const bend = (degrees: number): Upset => maneuver(`${degrees}° bend`, degrees / BEND_STEP_DEGREES);
export const swerve = (degrees: number): Upset => maneuver(`${degrees}° swerve`, bend(degrees).difficulty + 1);
export const DRIFT = maneuver('Drift', 1);
export const STEEP_DRIFT = maneuver('Steep drift', 3);
export const STEERING = [...BEND_DEGREES.map(bend), ...BEND_DEGREES.map(swerve), DRIFT, STEEP_DRIFT];

export const SAFE_BRAKING_MPH = 10;
const braking = (lostMph: number, difficulty: number, tireDamage?: Dice): Upset => ({
  ...maneuver(`Brake by ${lostMph}`, difficulty),
  lostMph,
  tireDamage,
});
export const BRAKING = [
  braking(15, 1),
  braking(20, 2),
  braking(25, 3),
  braking(30, 5),
  braking(35, 7, d6(0, 2)),
  braking(40, 9, d6(1)),
  braking(45, 11, d6(1, 3)),
];

export const PEDESTRIAN_DIFFICULTY = 3;
export const ROAD_HAZARDS: readonly Upset[] = [
  { ...hazard('Debris', 1), tireDamage: d6(1, -3) },
  { ...hazard('Obstacle', 3), tireDamage: d6(1, -3) },
  hazard('Curb', 3),
];

/** By the damage of one attack. */
export const FIRE_HAZARDS = [
  { from: 0, difficulty: 0 },
  { from: 1, difficulty: 1 },
  { from: 6, difficulty: 2 },
  { from: 10, difficulty: 3 },
] as const;
export const enemyFire = (damage: number): Upset =>
  hazard(`Hit for ${damage}`, bandOf(FIRE_HAZARDS, damage).difficulty);

/** What each adds to every maneuver and hazard. */
export const ROADS = [
  { name: 'Light rain or gravel', adds: 1 },
  { name: 'Heavy rain, oil or light snow', adds: 2 },
  { name: 'Heavy snow', adds: 3 },
  { name: 'Ice or packed snow', adds: 4 },
] as const;

export const REVERSE_DIFFICULTY = 1;
export const STAND_IN_DIFFICULTY = 2;

export interface Conditions {
  /** What the weather and the surface add. */
  readonly road: number;
  readonly isReversing?: boolean;
  /** Someone is steering for a driver who is out. */
  readonly hasStandIn?: boolean;
}

export function difficultyOf({ name, cause, difficulty }: Upset, conditions: Conditions): Explained {
  const { road, isReversing = false, hasStandIn = false } = conditions;
  const isSteered = cause === 'maneuver';
  return explain([
    start(name, difficulty, isSteered ? 'rule:car-wars/maneuvers' : 'rule:car-wars/hazards'),
    road > 0 && add('Road', road, 'rule:car-wars/hazards'),
    isSteered && isReversing && add('In reverse', REVERSE_DIFFICULTY, 'rule:car-wars/maneuvers'),
    isSteered && hasStandIn && add('Stand-in driver', STAND_IN_DIFFICULTY, 'rule:car-wars/wounds'),
  ]);
}

/** Losing a tire, or with it the wheel. `handlingClass` is what that costs for good. */
export const BLOWOUT = { difficulty: 6, handlingClass: { tire: -2, wheel: -3 } } as const;

/** What a vehicle loses each turn when it cannot be driven. */
export const SLOWING_MPH = { driverless: 5, 'out-of-control': 20, crippled: 30 } as const;
