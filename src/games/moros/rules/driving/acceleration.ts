import { add, adjust, explain, start, type Explained } from '@/core/steps';
import { defineSwitch, type Reading } from '@/core/switches';

export const FULL_ACCELERATION = defineSwitch({
  game: 'moros',
  ruling: 'full-acceleration',
  title: 'Where full acceleration ends',
  readings: {
    '30-below': 'Full acceleration ends 30 km/h below cruising speed.',
    '40-below': 'Full acceleration ends 40 km/h below cruising speed.',
  },
  standard: '30-below',
});
export type AccelerationReading = Reading<typeof FULL_ACCELERATION>;

export const KMH_BELOW_CRUISE = { '30-below': 30, '40-below': 40 } as const;
export const NEAR_CRUISE_GAIN = 10;
export const PAST_CRUISE_GAIN = 5;

export interface Engine {
  readonly acceleration: number;
  readonly cruiseKmh: number;
}

/** The most km/h that the engine can add in the next second. */
export function greatestGain(engine: Engine, kmh: number, reading: AccelerationReading, slopeBonus = 0): Explained {
  const { acceleration, cruiseKmh } = engine;
  const full = explain([
    start('Acceleration', acceleration, 'rule:accelerating'),
    slopeBonus > 0 && add('Built for slopes', slopeBonus, 'rule:car-types'),
  ]);
  const limit = (label: string, most: number, cite: Parameters<typeof adjust>[3]): Explained =>
    adjust(full, label, (gain) => Math.min(gain, most), cite);
  if (kmh >= cruiseKmh) return limit('At or past cruising speed', PAST_CRUISE_GAIN, 'rule:accelerating');
  const markKmh = cruiseKmh - KMH_BELOW_CRUISE[reading];
  if (markKmh - kmh >= NEAR_CRUISE_GAIN)
    return limit(`Full acceleration ends at ${markKmh} km/h`, markKmh - kmh, 'ruling:full-acceleration');
  if (cruiseKmh - kmh >= NEAR_CRUISE_GAIN) return limit('Near cruising speed', NEAR_CRUISE_GAIN, 'rule:accelerating');
  return limit('Reaches cruising speed', cruiseKmh - kmh, 'ruling:crossing-a-band');
}

/** The speed after each second of full throttle, up to cruising speed. Empty if the engine cannot gain at all. */
export function runUpToCruise(engine: Engine, fromKmh: number, reading: AccelerationReading): number[] {
  const speeds: number[] = [];
  for (let kmh = fromKmh; engine.acceleration > 0 && kmh < engine.cruiseKmh; speeds.push(kmh))
    kmh += greatestGain(engine, kmh, reading).value;
  return speeds;
}
