import type { VehicleId } from './body';
import { SIDES, type Side } from '../../vehicle/sides';

export const ARMOR_IDS = ['normal', 'slo', 'ca'] as const;
export type ArmorId = (typeof ARMOR_IDS)[number];

/** A point costs the body's cf ÷ `costDivisor`, and weighs cf ÷ `weightDivisor` + `ARMOR_BASE_LB`. */
interface ArmorType {
  readonly code: string;
  readonly name: string;
  readonly costDivisor: number;
  readonly weightDivisor: number;
}

export const ARMOR_TYPES: Readonly<Record<ArmorId, ArmorType>> = {
  normal: { code: 'Normal', name: 'Normal', costDivisor: 10, weightDivisor: 30 },
  slo: { code: 'SLO', name: 'Sloped', costDivisor: 8, weightDivisor: 38 },
  ca: { code: 'CA', name: 'Chambered', costDivisor: 5, weightDivisor: 46 },
};

export const ARMOR_BASE_LB = 5;

export const ARMOR_OPTION_IDS = ['none', 'fp', 'lr', 'lrfp'] as const;
export type ArmorOptionId = (typeof ARMOR_OPTION_IDS)[number];

export interface ArmorOption {
  readonly name: string;
  readonly costTimes: number;
  readonly fireproof: boolean;
  readonly laserReflective: boolean;
}

export const ARMOR_OPTIONS: Readonly<Record<ArmorOptionId, ArmorOption>> = {
  none: { name: 'Plain', costTimes: 1, fireproof: false, laserReflective: false },
  fp: { name: 'Fireproof (FP)', costTimes: 2, fireproof: true, laserReflective: false },
  lr: { name: 'Laser reflective (LR)', costTimes: 3, fireproof: false, laserReflective: true },
  lrfp: { name: 'Both (LRFP)', costTimes: 5, fireproof: true, laserReflective: true },
};

export const ARMORED_SIDES: Readonly<Record<VehicleId, readonly Side[]>> = {
  car: SIDES,
  motorcycle: ['front', 'back', 'under'],
};

export function armorPoint(cf: number, type: ArmorId, option: ArmorOptionId): { dollars: number; lb: number } {
  const { costDivisor, weightDivisor } = ARMOR_TYPES[type];
  return { dollars: (cf / costDivisor) * ARMOR_OPTIONS[option].costTimes, lb: cf / weightDivisor + ARMOR_BASE_LB };
}
