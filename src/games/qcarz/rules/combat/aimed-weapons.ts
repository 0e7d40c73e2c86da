import { d10, type Dice } from '@/core/dice';
import { ammo, type Ammo, type SpecialAmmoId } from './ammunition';

/** Each family's id is that of its rule. */
export const WEAPON_FAMILIES = {
  'machine-guns': 'Machine guns',
  cannons: 'Cannons',
  lasers: 'Lasers',
  'flame-throwers': 'Flame-throwers',
  'grenade-launchers': 'Grenade launchers',
  mortars: 'Mortars',
  rockets: 'Rockets',
} as const;
export type WeaponFamily = keyof typeof WEAPON_FAMILIES;

export type WeaponOptionId = 'infrared' | 'pur' | 'wp' | 'otrs';

/** A change to the weapon itself, as against its ammunition. */
export interface WeaponOption {
  readonly code: string;
  readonly name: string;
  readonly costTimes: number;
  readonly damagePlus: number;
  readonly flames?: number;
}

export const WEAPON_OPTIONS: Readonly<Record<WeaponOptionId, WeaponOption>> = {
  infrared: { code: 'infrared', name: 'Infrared modulation', costTimes: 1.5, damagePlus: 0 },
  pur: { code: 'PUR', name: 'Pop-up', costTimes: 1.7, damagePlus: -2 },
  wp: { code: 'WP', name: 'White phosphorus', costTimes: 1.2, damagePlus: -1, flames: 1 },
  otrs: { code: 'OTRS', name: 'Optical target recognition', costTimes: 5, damagePlus: -2 },
};

/** From this range an OTRS rocket has this to-hit number, and range no longer counts. */
export const OTRS_LOCK = { yards: 100, toHit: 16 } as const;

/** The share of space and weight taken by each rocket after the first of its size on its side. */
export const EXTRA_ROCKET = { cfTimes: 0.5, weightTimes: 0.75 } as const;

export interface AimedWeapon {
  readonly family: WeaponFamily;
  /** As a stat block writes it. */
  readonly code: string;
  readonly name: string;
  readonly toHit: number;
  readonly damage: Dice;
  readonly hits: number;
  readonly dollars: number;
  readonly lb: number;
  readonly cf: number;
  /** Absent for lasers and rockets, which have `builtInShots`. */
  readonly ammo?: Ammo;
  readonly builtInShots?: number;
  readonly specialAmmo?: SpecialAmmoId;
  readonly options?: readonly WeaponOptionId[];
  readonly maxYards?: number;
  readonly burst?: boolean;
  /** How many flame weapons a hit counts as. */
  readonly flames?: number;
  /** To hit the target's top, for a weapon that can fire over obstacles. */
  readonly topModifier?: number;
}

const MACHINE_GUN = { family: 'machine-guns', specialAmmo: 'shd' } as const;
const CANNON = { family: 'cannons', specialAmmo: 'ap', burst: true } as const;
const LASER = { family: 'lasers', builtInShots: 30, options: ['infrared'] } as const;
const ROCKET = {
  family: 'rockets',
  builtInShots: 1,
  options: ['pur', 'wp', 'otrs'],
  maxYards: 1000,
  burst: true,
} as const;

// prettier-ignore
const LISTED = {
  mg22: { ...MACHINE_GUN, code: 'MG22', name: 'Machine gun .223', toHit: 11, damage: d10(1, -4), hits: 1, dollars: 1200, lb: 40, cf: 5, ammo: ammo(100, 80, 100) },
  mg30: { ...MACHINE_GUN, code: 'MG30', name: 'Machine gun .30', toHit: 11, damage: d10(1, -2), hits: 2, dollars: 1950, lb: 70, cf: 9, ammo: ammo(200, 50, 50) },
  mg50: { ...MACHINE_GUN, code: 'MG50', name: 'Machine gun .50', toHit: 11, damage: d10(1, 2), hits: 4, dollars: 4200, lb: 200, cf: 14, ammo: ammo(500, 50, 20) },
  cg5: { ...MACHINE_GUN, code: 'CG5', name: 'Chain gun .50', toHit: 12, damage: d10(2, 1), hits: 4, dollars: 6000, lb: 210, cf: 22, ammo: ammo(500, 50, 12) },
  ac: { ...MACHINE_GUN, code: 'AC', name: '20 mm autocannon', toHit: 12, damage: d10(5, 1), hits: 6, dollars: 28900, lb: 850, cf: 60, ammo: ammo(250, 20, 2), burst: true },
  gmg30: { ...MACHINE_GUN, code: 'GMG30', name: 'Gatling machine gun .30', toHit: 13, damage: d10(2, 4), hits: 3, dollars: 7500, lb: 250, cf: 29, ammo: ammo(200, 50, 10) },
  gmg50: { ...MACHINE_GUN, code: 'GMG50', name: 'Gatling machine gun .50', toHit: 13, damage: d10(3, 5), hits: 6, dollars: 17450, lb: 550, cf: 48, ammo: ammo(500, 50, 4) },
  atg: { ...CANNON, code: 'ATG', name: '20 mm anti-tank gun', toHit: 11, damage: d10(2, 4), hits: 4, dollars: 5500, lb: 460, cf: 38, ammo: ammo(250, 20, 10) },
  c35: { ...CANNON, code: 'C35', name: '35 mm cannon', toHit: 11, damage: d10(4, 10), hits: 7, dollars: 15600, lb: 700, cf: 56, ammo: ammo(400, 20, 6) },
  c60: { ...CANNON, code: 'C60', name: '60 mm cannon', toHit: 11, damage: d10(7, 15), hits: 7, dollars: 31100, lb: 1320, cf: 75, ammo: ammo(750, 20, 4) },
  ll: { ...LASER, code: 'LL', name: 'Light laser', toHit: 14, damage: d10(1, -3), hits: 2, dollars: 5000, lb: 125, cf: 10 },
  l: { ...LASER, code: 'L', name: 'Laser', toHit: 14, damage: d10(2, -1), hits: 2, dollars: 10000, lb: 350, cf: 25 },
  hl: { ...LASER, code: 'HL', name: 'Heavy laser', toHit: 14, damage: d10(4, -1), hits: 3, dollars: 22000, lb: 675, cf: 40 },
  lft: { family: 'flame-throwers', code: 'LFT', name: 'Light flame-thrower', toHit: 13, damage: d10(1, -1), hits: 2, dollars: 2500, lb: 85, cf: 10, ammo: ammo(30, 40, 4), maxYards: 40, flames: 1 },
  ft: { family: 'flame-throwers', code: 'FT', name: 'Flame-thrower', toHit: 13, damage: d10(2), hits: 3, dollars: 4000, lb: 150, cf: 20, ammo: ammo(30, 40, 2), maxYards: 60, flames: 2 },
  hft: { family: 'flame-throwers', code: 'HFT', name: 'Heavy flame-thrower', toHit: 13, damage: d10(3), hits: 4, dollars: 7000, lb: 300, cf: 35, ammo: ammo(30, 40, 1), maxYards: 80, flames: 3 },
  gl: { family: 'grenade-launchers', code: 'GL', name: '40 mm grenade launcher', toHit: 10, damage: d10(2), hits: 3, dollars: 2850, lb: 275, cf: 20, ammo: ammo(500, 45, 30), maxYards: 100, burst: true, topModifier: -1, specialAmmo: 'incendiary' },
  mortar: { family: 'mortars', code: 'mortar', name: '80 mm mortar', toHit: 9, damage: d10(6), hits: 4, dollars: 6500, lb: 750, cf: 40, ammo: ammo(750, 50, 12), maxYards: 300, burst: true, topModifier: -4, specialAmmo: 'wp' },
  r45: { ...ROCKET, code: 'R45', name: '45 mm rocket', toHit: 9, damage: d10(2), hits: 1, dollars: 470, lb: 80, cf: 8 },
  r60: { ...ROCKET, code: 'R60', name: '60 mm rocket', toHit: 9, damage: d10(4), hits: 1, dollars: 950, lb: 160, cf: 12 },
  r89: { ...ROCKET, code: 'R89', name: '89 mm rocket', toHit: 9, damage: d10(6), hits: 1, dollars: 2150, lb: 240, cf: 16 },
  r120: { ...ROCKET, code: 'R120', name: '120 mm rocket', toHit: 9, damage: d10(8), hits: 1, dollars: 4500, lb: 320, cf: 20 },
} satisfies Record<string, AimedWeapon>;

export type AimedWeaponId = keyof typeof LISTED;
export const AIMED_WEAPONS: Readonly<Record<AimedWeaponId, AimedWeapon>> = LISTED;
export const AIMED_WEAPON_IDS = Object.keys(LISTED) as AimedWeaponId[];

export const isAimedWeapon = (id: string): id is AimedWeaponId => Object.hasOwn(LISTED, id);
