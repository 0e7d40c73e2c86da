import { roundDown } from '@/core/round';
import type { VehicleId } from './body';

export const WHEELS: Readonly<Record<VehicleId, { readonly names: readonly string[]; readonly cfPerHit: number }>> = {
  car: { names: ['front left', 'front right', 'back left', 'back right'], cfPerHit: 20 },
  motorcycle: { names: ['front', 'back'], cfPerHit: 10 },
};

export const TIRE_IDS = ['regular', 'hipro', 'racing', 'slicks'] as const;
export type TireId = (typeof TIRE_IDS)[number];

/** Every percentage here is of the body before its drivetrain. */
export interface Tire {
  readonly name: string;
  readonly costPercent: number;
  readonly sr: number;
}

export const TIRES: Readonly<Record<TireId, Tire>> = {
  regular: { name: 'Regular', costPercent: 0, sr: 0 },
  hipro: { name: 'HiPro', costPercent: 40, sr: -0.25 },
  racing: { name: 'Racing', costPercent: 100, sr: -0.5 },
  slicks: { name: 'Racing slicks', costPercent: 200, sr: -0.75 },
};

export const REINFORCED_WHEELS = { costPercent: 35, hitsTimes: 2 } as const;
export const FIREPROOF_WHEELS = { costPercent: 10 } as const;
export const SPARE_TIRE = { costPercent: 20, weightPercent: 5, spacePercent: 1, externalDollars: 100 } as const;

export function wheelHits(car: { vehicle: VehicleId; cf: number; reinforcedWheels: boolean }): number {
  return roundDown(car.cf / WHEELS[car.vehicle].cfPerHit) * (car.reinforcedWheels ? REINFORCED_WHEELS.hitsTimes : 1);
}
