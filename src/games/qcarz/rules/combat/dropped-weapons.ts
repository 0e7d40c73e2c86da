import { d10 } from '@/core/dice';
import { ammo, type Ammo, type SpecialAmmoId } from './ammunition';

export interface DroppedWeapon {
  /** As a stat block writes it. */
  readonly code: string;
  readonly name: string;
  readonly hits: number;
  readonly dollars: number;
  readonly lb: number;
  readonly cf: number;
  readonly ammo: Ammo;
  readonly specialAmmo?: SpecialAmmoId;
  readonly radiusYards: number;
  /** How long its cloud hangs. */
  readonly seconds?: number;
  readonly burst?: boolean;
}

// The book prices mines singly, at half a cubic foot each.
// prettier-ignore
const LISTED = {
  md: { code: 'MD', name: 'Mine dropper', hits: 2, dollars: 1000, lb: 50, cf: 15, ammo: ammo(200, 40, 2), specialAmmo: 'claymore', radiusYards: 2, burst: true },
  oj: { code: 'OJ', name: 'Oil jet', hits: 3, dollars: 300, lb: 20, cf: 5, ammo: ammo(30, 40, 5), specialAmmo: 'acfo', radiusYards: 5 },
  ps: { code: 'PS', name: 'Paint sprayer', hits: 2, dollars: 500, lb: 75, cf: 10, ammo: ammo(100, 30, 8), radiusYards: 5, seconds: 3 },
  ss: { code: 'SS', name: 'Smokescreen', hits: 4, dollars: 400, lb: 60, cf: 10, ammo: ammo(50, 20, 9), radiusYards: 5, seconds: 10 },
  sd: { code: 'SD', name: 'Spike dropper', hits: 3, dollars: 750, lb: 100, cf: 5, ammo: ammo(100, 20, 10), radiusYards: 2 },
} satisfies Record<string, DroppedWeapon>;

export type DroppedWeaponId = keyof typeof LISTED;
export const DROPPED_WEAPONS: Readonly<Record<DroppedWeaponId, DroppedWeapon>> = LISTED;
export const DROPPED_WEAPON_IDS = Object.keys(LISTED) as DroppedWeaponId[];

export const DROPPED_MOUNTS = ['back', 'left', 'right'] as const;

/** Both are rough: the width of a lane, and how far from the car a load lands. */
export const LANE_YARDS = 8;
export const DROP_YARDS = 1;

export const DROPPED_DAMAGE = {
  mineWheel: d10(1),
  mineUnder: d10(2, 6),
  claymore: d10(3, 2),
  spikesWheel: d10(1, -3),
} as const;

export const FLAMING_OIL_SECONDS = 20;
