import type { Choices } from '@/core/switches';
import { billOf, totalsOf, type Totals } from './bill';
import type { Design } from './design';
import { PLANTS } from './plants';
import { acceleration, reverseSpeed, topSpeed } from '../movement/speed';

export interface Performance extends Totals {
  readonly topMph: number;
  readonly reverseMph: number;
  readonly accelerationMph: number;
}

export function performanceOf(design: Design, choices: Choices): Performance {
  const totals = totalsOf(billOf(design, choices));
  const { power } = PLANTS[design.plant];
  const topMph = topSpeed(power, totals.weightLb).value;
  return {
    ...totals,
    topMph,
    reverseMph: reverseSpeed(topMph).value,
    accelerationMph: acceleration(power, totals.weightLb).value,
  };
}
