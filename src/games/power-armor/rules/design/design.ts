import { VEHICLE_WEAPONS, type VehicleWeapon, type VehicleWeaponId } from '@/games/car-wars/rules/weapons';
import type { FittingId, MountedId } from './accessories';
import type { FrameId } from './frames';
import type { MountId } from './mounts';
import type { PlantId } from './plants';

/** What is in one mount. */
export interface Fit {
  /** One that we list, or the figures of one from the player's own books. */
  readonly weapon?: VehicleWeaponId | VehicleWeapon;
  readonly shots: number;
  readonly isUniversal: boolean;
  readonly accessories: readonly MountedId[];
}

/** Things whose price and weight the player supplies, because they are in other books. */
export const EXTRA_KINDS = {
  'hand-weapon': 'Hand weapon',
  'hud-hand-weapon': 'Hand weapon with HUD',
  stowed: 'Item stowed inside',
  'front-grenade': 'AP grenade, front',
  'back-grenade': 'AP grenade, back',
  shielding: 'Infrared shielding',
  'fireproof-suit': 'Fireproof suit',
} as const;
export type ExtraKind = keyof typeof EXTRA_KINDS;

export interface Extra {
  readonly kind: ExtraKind;
  readonly name: string;
  readonly cost: number;
  readonly weightLb: number;
}

export interface Design {
  readonly frame: FrameId;
  readonly plant: PlantId;
  readonly armor: number;
  /** What a special type, such as fireproof, adds to plain armor. */
  readonly armorExtraCostPercent: number;
  readonly armorExtraWeightPercent: number;
  readonly mounts: Readonly<Partial<Record<MountId, Fit>>>;
  readonly fittings: readonly FittingId[];
  readonly extras: readonly Extra[];
  readonly budget: number | null;
}

export const EMPTY_FIT: Fit = { shots: 0, isUniversal: false, accessories: [] };

export const BLANK_DESIGN: Design = {
  frame: 'medium',
  plant: 'medium',
  armor: 0,
  armorExtraCostPercent: 0,
  armorExtraWeightPercent: 0,
  mounts: {},
  fittings: [],
  extras: [],
  budget: null,
};

export const fitAt = (design: Design, mount: MountId): Fit => design.mounts[mount] ?? EMPTY_FIT;

export function weaponOf({ weapon }: Fit): VehicleWeapon | undefined {
  return typeof weapon === 'string' ? VEHICLE_WEAPONS[weapon] : weapon;
}

/** A mount with this weapon in it, fully loaded. */
export function armed(weapon: Fit['weapon'], fit = EMPTY_FIT): Fit {
  return { ...fit, weapon, shots: weaponOf({ ...fit, weapon })?.shots ?? 0 };
}
