import type { Cite } from '@/core/cite';
import { MOUNT_IDS, type MountId } from './mounts';

export interface Accessory {
  readonly name: string;
  readonly cost: number;
  readonly weightLb: number;
}

/** Those that need no mount. */
export const FITTINGS = {
  binocular: { name: 'Binocular optics', cost: 100, weightLb: 0, cite: 'rule:optics' },
  infrared: { name: 'Infrared optics', cost: 800, weightLb: 0, cite: 'rule:optics' },
  'light-intensifying': { name: 'Light-intensifying optics', cost: 300, weightLb: 0, cite: 'rule:optics' },
  helmet: { name: 'Integrated helmet', cost: 5000, weightLb: 0, cite: 'rule:accessories' },
  nbc: { name: 'NBC protection', cost: 2500, weightLb: 5, cite: 'rule:accessories' },
  'no-paint': { name: 'No-paint viewplate', cost: 200, weightLb: 0, cite: 'rule:optics' },
  tinted: { name: 'Tinted viewplate', cost: 30, weightLb: 0, cite: 'rule:optics' },
  voice: { name: 'Voice amplification system', cost: 500, weightLb: 2, cite: 'rule:accessories' },
} as const satisfies Record<string, Accessory & { readonly cite: Cite }>;
export type FittingId = keyof typeof FITTINGS;
export const FITTING_IDS = Object.keys(FITTINGS) as FittingId[];

export interface MountedAccessory extends Accessory {
  readonly spaces: number;
  readonly mounts: readonly MountId[];
}

export const MOUNTED_IDS = ['extinguisher', 'radar', 'searchlight'] as const;
export type MountedId = (typeof MOUNTED_IDS)[number];

export const MOUNTED: Readonly<Record<MountedId, MountedAccessory>> = {
  extinguisher: { name: 'Fire extinguisher', cost: 200, weightLb: 20, spaces: 0.5, mounts: ['front', 'back'] },
  radar: { name: 'Radar', cost: 2500, weightLb: 10, spaces: 0.5, mounts: ['front', 'back'] },
  searchlight: { name: 'Searchlight', cost: 150, weightLb: 5, spaces: 0.5, mounts: MOUNT_IDS },
};

/** What the integrated helmet's display costs for each hand weapon. Mounted weapons get it free. */
export const HAND_WEAPON_HUD_COST = 200;
