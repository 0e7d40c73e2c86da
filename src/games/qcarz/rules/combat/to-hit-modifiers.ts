import { bandOf } from '@/core/bands';
import { roundDown } from '@/core/round';

/** Only the nearest band counts. From 20 yards there is no bonus. */
const CLOSE_RANGE = [
  { from: 0, modifier: 4 },
  { from: 5, modifier: 3 },
  { from: 10, modifier: 2 },
  { from: 15, modifier: 1 },
  { from: 20, modifier: 0 },
] as const;

export const POINT_BLANK_YARDS = CLOSE_RANGE[1].from;
export const YARDS_PER_PENALTY = 30;

export function rangeModifier(yards: number): number {
  return bandOf(CLOSE_RANGE, yards).modifier - roundDown(yards / YARDS_PER_PENALTY);
}

/** Every band of range that starts within `yards`, nearest first. The penalty goes on growing beyond the last. */
export function rangeBands(yards: number): { readonly from: number; readonly modifier: number }[] {
  const far = Array.from({ length: roundDown(yards / YARDS_PER_PENALTY) }, (_, i) => (i + 1) * YARDS_PER_PENALTY);
  return [...CLOSE_RANGE.map(({ from }) => from), ...far]
    .filter((from) => from <= yards)
    .map((from) => ({ from, modifier: rangeModifier(from) }));
}

/** In whole mph. The bonus holds from any side, the penalties only on the left, right and top. */
export const TARGET_SPEED = [
  { from: 0, modifier: 1 },
  { from: 1, modifier: 0 },
  { from: 31, modifier: -1 },
  { from: 61, modifier: -2 },
  { from: 91, modifier: -3 },
  { from: 121, modifier: -4 },
] as const;

export function targetSpeedModifier(mph: number, isCrossing: boolean): number {
  // 30½ mph, which a collision can leave, is above 30.
  const { modifier } = bandOf(TARGET_SPEED, Math.ceil(mph));
  return isCrossing ? modifier : Math.max(0, modifier);
}

export const OWN_SPEED = { aboveMph: 100, modifier: -1 } as const;

/** By cubic feet. The book skips 100 and 176 to 249. */
export const CAR_SIZE = [
  { from: 0, modifier: -2 },
  { from: 100, modifier: -1 },
  { from: 176, modifier: 0 },
  { from: 250, modifier: 1 },
  { from: 351, modifier: 2 },
] as const;

/** What is being shot at. A whole car takes its modifier from `CAR_SIZE` and its profile. */
export const TARGETS = {
  car: { name: 'Car', modifier: 0 },
  wheel: { name: 'Car wheel', modifier: -4 },
  turret: { name: 'Turret', modifier: -2 },
  person: { name: 'Person', modifier: -3 },
  bike: { name: 'Bike', modifier: -3 },
  'bike-wheel': { name: 'Bike wheel', modifier: -5 },
  large: { name: 'Larger vehicle', modifier: 3 },
  building: { name: 'Building', modifier: 10 },
} as const;
export type TargetId = keyof typeof TARGETS;

export const VISIBILITY = { smoke: -2, rain: -2, dark: -3 } as const;

export const COMPUTERS = {
  none: { name: 'None', modifier: 0 },
  standard: { name: 'Computer', modifier: 1 },
  ai: { name: 'AI computer', modifier: 2 },
} as const;
export type ComputerId = keyof typeof COMPUTERS;

/** For every officer, once one has been killed. */
export const POLICE_BONUS = 1;

export const AIMING_ROUNDS = 3;
