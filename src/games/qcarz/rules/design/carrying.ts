import { counted } from '@/core/format';
import { add, explain, start, times, type Explained } from '@/core/steps';
import type { Build } from './build';
import { WHEELS } from './parts/wheels';

export const AS_CARGO = { bodyTimes: 1.1, cfPerWheel: 3 } as const;

/** The cargo space that a vehicle takes up inside another. */
export function cfAsCargo({ design, bill }: Build): Explained {
  const wheels = WHEELS[design.vehicle].names.length;
  return explain([
    start('Body', design.cf, 'rule:cargo#carrying-another-car'),
    times('Plus 10%', AS_CARGO.bodyTimes, 'rule:cargo#carrying-another-car'),
    add(counted(wheels, 'wheel'), wheels * AS_CARGO.cfPerWheel, 'rule:cargo#carrying-another-car'),
    bill.turretCf > 0 && add('Turret', bill.turretCf, 'ruling:carried-turret'),
  ]);
}

export const canCarry = (carrier: Build, carried: Build): boolean =>
  cfAsCargo(carried).value <= carrier.figures.cargoCf && carried.figures.lb <= carrier.maxLoadLb;
