import { bandOf } from '@/core/bands';
import { d6, diceText } from '@/core/dice';
import { clamp } from '@/core/round';
import { add, adjust, explain, note, start, type Explained } from '@/core/steps';
import { brakingHazard } from './braking';
import type { Curve } from './curves';
import { WET_HAZARD } from './terrain';
import { GYRO_HANDLING, OIL_HAZARD } from '../vehicle/upgrade-bonuses';

export interface HazardResult {
  readonly from: number;
  readonly name: string;
  readonly effect: string;
  readonly kmhLost: number;
  readonly slides: boolean;
}

const result = (from: number, name: string, effect: string, kmhLost = 0, slides = false): HazardResult => ({
  from,
  name,
  effect,
  kmhLost,
  slides,
});

const MINOR_SLIDE_KMH = 20;

const IN_CONTROL = result(0, 'In control', 'The car goes where you planned');

export const TWO_TIRES_ATTACK = d6(2, 1);
export const TWO_TIRES = result(
  5,
  'Two tires',
  `A straight course at half the turn; the tires suffer a ${diceText(TWO_TIRES_ATTACK)} attack`,
);

/** Hazard result table. */
export const HAZARD_RESULTS = [
  result(1, 'Swoop out', 'The tail swings through a quarter turn', 10),
  result(2, 'Minor slide', 'The car carries straight on, yet makes its planned turn', MINOR_SLIDE_KMH, true),
  result(3, 'Half turn', 'The car spins to face backward', 30),
  result(4, 'Major slide', 'A minor slide that goes on if the next round has any hazard', MINOR_SLIDE_KMH, true),
  TWO_TIRES,
  result(6, 'Tumble', 'Roll the hazard dice: the car rolls over one side for each success'),
] as const;

export const hazardResult = (hazard: number): HazardResult => bandOf([IN_CONTROL, ...HAZARD_RESULTS], hazard);

export interface Steering {
  readonly curve: Curve;
  readonly kmhShed: number;
  readonly carried: number;
  readonly oil: boolean;
  readonly wet: boolean;
  readonly gyro: boolean;
  readonly curveHandling: number;
  /** The hazard of a hit, from which handling on impact has already been taken. */
  readonly impact: number;
}

/** The hazard before handling, half of which spoils the gunner's aim. */
export function rawHazard({ curve, kmhShed, carried, oil, wet }: Steering): Explained {
  const braking = brakingHazard(kmhShed);
  return explain([
    start(curve.hazard ? 'Curve' : 'No curve', curve.hazard, curve.printed ? 'rule:curves' : 'ruling:fast-curves'),
    braking > 0 && add(`Braking by ${kmhShed} km/h`, braking, 'rule:decelerating'),
    carried > 0 && add('Left from last second', carried, 'ruling:carried-hazard'),
    oil && add('Oil patch', OIL_HAZARD, 'rule:upgrades'),
    wet && curve.hazard + braking > 0 && add('Wet road', WET_HAZARD, 'ruling:wet-hazards'),
  ]);
}

const notBelowZero = (hazard: Explained): Explained =>
  adjust(hazard, 'Never below 0', (value) => Math.max(0, value), 'ruling:carried-hazard');

/** The hazard that the driver rolls against. */
export function hazardToBeat(steering: Steering): Explained {
  const { kmhShed, gyro, curveHandling, impact } = steering;
  const raw = rawHazard(steering);
  const steadied = gyro ? Math.min(GYRO_HANDLING, brakingHazard(kmhShed)) : 0;
  const handled = explain([
    ...raw.steps,
    steadied > 0 && add('Gyro stabilisers', -steadied, 'ruling:upgrade-effects'),
    raw.value > 0 && add('Handling in curves', -curveHandling, 'rule:steering-hazard'),
    raw.value === 0 && curveHandling < 0 && note('Poor handling is no hazard by itself', 'ruling:carried-hazard'),
  ]);
  return explain([...notBelowZero(handled).steps, impact > 0 && add('From a hit', impact, 'ruling:hazard-of-a-hit')]);
}

/** The roll changes the hazard by its successes at most, so a driver may stop at the hazard that they want. */
export const hazardAfterRoll = (toBeat: number, successes: number, wantedHazard: number): number =>
  clamp(wantedHazard, toBeat - successes, toBeat + successes);

export function hazardLeft(toBeat: Explained, successes: number, wantedHazard: number): Explained {
  const change = hazardAfterRoll(toBeat.value, successes, wantedHazard) - toBeat.value;
  const step =
    wantedHazard > 0
      ? add(`Driving successes, trying for hazard ${wantedHazard}`, change, 'ruling:driving-roll')
      : add('Driving successes', change, 'rule:steering-hazard');
  return explain([...toBeat.steps, change !== 0 && step]);
}
