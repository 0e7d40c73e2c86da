import type { Cite } from '@/core/cite';
import { HAND_WEAPON_REACH_INCHES, THROWN_REACH_INCHES } from '@/games/car-wars/rules/to-hit';
import { VEHICLE_WEAPONS, type VehicleWeapon, type VehicleWeaponId } from '@/games/car-wars/rules/weapons';
import { fixed, ONE_TO_THREE, ONE_TO_TWO, rolled, type Damage } from './damage';

export type Rarity = 'common' | 'rare' | 'very-rare' | 'banned';

export interface Weapon {
  readonly name: string;
  readonly kind: 'missile' | 'thrown' | 'melee' | 'vehicular';
  /** Before rarity. */
  readonly cost: number;
  readonly rarity?: Rarity;
  readonly grenadeEquivalents: number;
  readonly toHit: number;
  readonly damage: Damage;
  /** Left out for a hand weapon that is not rated against vehicles. */
  readonly againstVehicles?: 'full' | 'half';
  readonly isBurst?: boolean;
  /** Each one is spent in use, so its price is for a single shot. */
  readonly isOneShot?: boolean;
  readonly shotCost?: number;
  readonly shotsPerGrenadeEquivalent?: number;
  /** With one loader. */
  readonly reloadTurns?: number;
  /** Its figures in Car Wars, for a vehicular weapon. */
  readonly base?: VehicleWeapon;
}

// Firearm ammunition is priced as in Car Wars Classic, p. 47; tripod weapons pay for the vehicular round.
// prettier-ignore
export const HAND_WEAPONS = {
  crossbow: { name: 'Crossbow', kind: 'missile', cost: 75, grenadeEquivalents: 3, toHit: 6, damage: ONE_TO_THREE, shotCost: 2, shotsPerGrenadeEquivalent: 10, reloadTurns: 2 },
  'submachine-gun': { name: 'Submachine gun', kind: 'missile', cost: 250, grenadeEquivalents: 2, toHit: 6, damage: rolled(1), againstVehicles: 'half', shotCost: 12 },
  rifle: { name: 'Rifle', kind: 'missile', cost: 120, grenadeEquivalents: 2, toHit: 7, damage: fixed(3), shotCost: 1 },
  shotgun: { name: 'Shotgun', kind: 'missile', cost: 120, grenadeEquivalents: 2, toHit: 6, damage: fixed(2), shotCost: 1 },
  'heavy-pistol': { name: 'Heavy pistol', kind: 'missile', cost: 100, grenadeEquivalents: 1, toHit: 7, damage: fixed(2), shotCost: 1 },
  'light-pistol': { name: 'Light pistol', kind: 'missile', cost: 75, grenadeEquivalents: 1, toHit: 8, damage: fixed(1), shotCost: 1 },
  grenade: { name: 'Grenade', kind: 'thrown', cost: 25, grenadeEquivalents: 1, toHit: 9, damage: rolled(1), againstVehicles: 'half', isBurst: true, isOneShot: true },
  molotov: { name: 'Molotov', kind: 'thrown', cost: 25, grenadeEquivalents: 1, toHit: 9, damage: rolled(1), againstVehicles: 'half', isOneShot: true },
  law: { name: 'LAW', kind: 'missile', cost: 500, rarity: 'very-rare', grenadeEquivalents: 2, toHit: 8, damage: rolled(2), againstVehicles: 'full', isBurst: true, isOneShot: true },
  vlaw: { name: 'VLAW', kind: 'missile', cost: 200, rarity: 'very-rare', grenadeEquivalents: 1, toHit: 8, damage: rolled(1), againstVehicles: 'full', isBurst: true, isOneShot: true },
  'rr-tripod': { name: 'RR (tripod)', kind: 'missile', cost: 1500, rarity: 'very-rare', grenadeEquivalents: 5, toHit: 7, damage: rolled(2), againstVehicles: 'full', isBurst: true, shotCost: VEHICLE_WEAPONS['recoilless-rifle'].shotCost },
  'mg-tripod': { name: 'MG (tripod)', kind: 'missile', cost: 1000, rarity: 'rare', grenadeEquivalents: 5, toHit: 7, damage: rolled(1), againstVehicles: 'full', shotCost: VEHICLE_WEAPONS['machine-gun'].shotCost },
  'bowie-knife': { name: 'Bowie knife', kind: 'melee', cost: 50, grenadeEquivalents: 1, toHit: 8, damage: ONE_TO_TWO },
  sword: { name: 'Sword', kind: 'melee', cost: 75, grenadeEquivalents: 2, toHit: 7, damage: ONE_TO_THREE },
  pike: { name: 'Pike', kind: 'melee', cost: 80, grenadeEquivalents: 3, toHit: 8, damage: ONE_TO_THREE },
  bow: { name: 'Bow', kind: 'missile', cost: 50, grenadeEquivalents: 2, toHit: 7, damage: ONE_TO_TWO, shotCost: 2, shotsPerGrenadeEquivalent: 10, reloadTurns: 1 },
  fists: { name: 'Fists', kind: 'melee', cost: 0, grenadeEquivalents: 0, toHit: 7, damage: rolled(1, -5) },
  bricks: { name: 'Bricks', kind: 'thrown', cost: 5, grenadeEquivalents: 1, toHit: 8, damage: rolled(1, -4), isOneShot: true },
  'cycle-chain': { name: 'Cycle chain', kind: 'melee', cost: 30, grenadeEquivalents: 1, toHit: 9, damage: rolled(1, -4) },
  'heavy-chain': { name: 'Heavy chain', kind: 'melee', cost: 50, grenadeEquivalents: 1, toHit: 9, damage: ONE_TO_TWO },
  'baseball-bat': { name: 'Baseball bat', kind: 'melee', cost: 20, grenadeEquivalents: 2, toHit: 9, damage: ONE_TO_TWO },
  'av-crossbow': { name: 'AV crossbow', kind: 'missile', cost: 100, grenadeEquivalents: 6, toHit: 7, damage: rolled(2), againstVehicles: 'full', shotCost: 5, shotsPerGrenadeEquivalent: 5, reloadTurns: 4 },
} as const satisfies Record<string, Weapon>;
export type HandWeaponId = keyof typeof HAND_WEAPONS;

function vehicular(id: VehicleWeaponId, rarity: Rarity): Weapon {
  const base = VEHICLE_WEAPONS[id];
  const { name, cost, toHit = 0, damage, isBurst, shotCost } = base;
  return {
    name,
    kind: 'vehicular',
    cost,
    rarity,
    grenadeEquivalents: 0,
    toHit,
    damage: rolled(damage?.count ?? 0),
    againstVehicles: 'full',
    isBurst,
    shotCost,
    base,
  };
}

export const VEHICULAR_WEAPONS = {
  'machine-gun': vehicular('machine-gun', 'rare'),
  flamethrower: vehicular('flamethrower', 'rare'),
  'heavy-rocket': vehicular('heavy-rocket', 'rare'),
  vulcan: vehicular('vulcan', 'very-rare'),
  'rocket-launcher': vehicular('rocket-launcher', 'very-rare'),
  'recoilless-rifle': vehicular('recoilless-rifle', 'very-rare'),
  'anti-tank-gun': vehicular('anti-tank-gun', 'very-rare'),
};

export type WeaponId = HandWeaponId | keyof typeof VEHICULAR_WEAPONS;
export const WEAPONS: Readonly<Record<WeaponId, Weapon>> = { ...HAND_WEAPONS, ...VEHICULAR_WEAPONS };

/** What a vehicle can carry: the weapons, and the spikedropper that one sample has against the rules. */
export type ArmamentId = WeaponId | 'spikedropper';
export const ARMAMENTS: Readonly<Record<ArmamentId, Weapon>> = {
  ...WEAPONS,
  spikedropper: vehicular('spikedropper', 'banned'),
};

export const AV_CROSSBOW_RELOAD_TURNS_FOR_TWO = 2;
/** Once it has damaged an engine or a fuel tank. */
export const MOLOTOV_FIRE_MODIFIER = 4;

export function reachInches({ kind, base }: Weapon): number {
  if (kind === 'vehicular') return base?.reachInches ?? Infinity;
  return kind === 'thrown' ? THROWN_REACH_INCHES : HAND_WEAPON_REACH_INCHES;
}

/** The rule that gives its figures. */
export const listingOf = ({ base }: Weapon): Cite => (base ? 'rule:car-wars/weapons' : 'rule:hand-weapons');

/** Bullets harm a tire in full, as in Car Wars; only the grenade and Molotov are halved against one. */
export const isHalvedOnTires = ({ kind, againstVehicles }: Weapon): boolean =>
  kind === 'thrown' && againstVehicles === 'half';

export const usesAmmunition = ({ kind }: Weapon): boolean => kind !== 'melee';

const STARTING_SHOTS = 10;

/** What a newly chosen weapon comes with: a full magazine, a single grenade, or a bundle's worth. */
export function usualShots(weapon: Weapon): number {
  if (!usesAmmunition(weapon)) return 0;
  return weapon.base?.shots ?? (weapon.isOneShot ? 1 : (weapon.shotsPerGrenadeEquivalent ?? STARTING_SHOTS));
}
