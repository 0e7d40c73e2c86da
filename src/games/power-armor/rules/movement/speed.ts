import { figure } from '@/core/format';
import { roundDown, roundUp } from '@/core/round';
import { adjust, explain, start, times, type Explained } from '@/core/steps';

/** A suit's speed changes in steps of this size. */
export const SPEED_STEP_MPH = 2.5;

const TOP_SPEED_FACTOR = 49;
export const ACCELERATION_MPH = { light: 10, heavy: 5 };

export function topSpeed(power: number, weightLb: number): Explained {
  const sum = `${TOP_SPEED_FACTOR} × ${figure(power)} ÷ (${figure(power)} + ${figure(weightLb)} lb)`;
  const exact = explain([start(sum, (TOP_SPEED_FACTOR * power) / (power + weightLb), 'rule:top-speed')]);
  return adjust(exact, `Up to the next ${SPEED_STEP_MPH} mph`, (mph) => roundUp(mph, SPEED_STEP_MPH), 'rule:top-speed');
}

/** The most that a suit can weigh and keep the better acceleration. */
export const quickLimitLb = (power: number): number => power * 2;

export function acceleration(power: number, weightLb: number): Explained {
  return explain([
    weightLb <= quickLimitLb(power)
      ? start('Power is at least half the weight', ACCELERATION_MPH.light, 'rule:top-speed')
      : start('Power is under half the weight', ACCELERATION_MPH.heavy, 'rule:top-speed'),
  ]);
}

export function reverseSpeed(topMph: number): Explained {
  const half = explain([start('Top speed', topMph, 'rule:top-speed'), times('Backward', 0.5, 'rule:maneuvers')]);
  return adjust(half, 'Down to a whole step', (mph) => roundDown(mph, SPEED_STEP_MPH), 'ruling:reverse-speed');
}

/** The heaviest whole weight at which a plant still reaches a top speed. Rounding up makes the bound exclusive. */
export function heaviestLbFor(power: number, topMph: number): number {
  return roundUp((TOP_SPEED_FACTOR * power) / (topMph - SPEED_STEP_MPH) - power) - 1;
}

/** The row of a Car Wars table to use for a suit's speed, since those tables go by 5 mph. */
export const lookUpMph = (mph: number): number => roundUp(Math.abs(mph), 5);
