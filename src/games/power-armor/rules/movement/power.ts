import { figure } from '@/core/format';
import { explain, start, times, type Explained } from '@/core/steps';

export const MILES_AT_TOP_SPEED = 30;
export const SEARCHLIGHT_UNITS_PER_SECOND = 1;

export function unitsPerMile(capacity: number, mph: number, topMph: number): Explained {
  return explain([
    start(`${figure(capacity)} PU ÷ ${MILES_AT_TOP_SPEED}`, capacity / MILES_AT_TOP_SPEED, 'ruling:power-formula'),
    times(`${figure(mph)} of ${figure(topMph)} mph`, mph / topMph, 'rule:power-use'),
  ]);
}

/** How far a full charge goes at a steady speed above zero. The size of the plant cancels out. */
export function rangeMiles(mph: number, topMph: number): Explained {
  return explain([
    start('Miles at top speed', MILES_AT_TOP_SPEED, 'ruling:power-formula'),
    times(`Top speed ${figure(topMph)} ÷ ${figure(mph)} mph`, topMph / mph, 'rule:power-use'),
  ]);
}
