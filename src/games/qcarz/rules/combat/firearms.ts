import type { Cite } from '@/core/cite';
import type { Dice } from '@/core/dice';
import {
  AIMED_WEAPON_IDS,
  AIMED_WEAPONS,
  WEAPON_FAMILIES,
  WEAPON_OPTIONS,
  type AimedWeapon,
  type AimedWeaponId,
  type WeaponOption,
} from './aimed-weapons';
import { SPECIAL_AMMO, type SpecialAmmo } from './ammunition';
import { HAND_WEAPONS, type HandWeapon, type HandWeaponId } from './hand-weapons';
import { TANK_GUN } from './tank-gun';

export type FirearmId = AimedWeaponId | HandWeaponId | typeof TANK_GUN.id;

/** Special ammunition and weapon options together, since no weapon takes two at once. */
export const LOAD_NAMES = {
  regular: 'Regular',
  shd: 'SHD',
  ap: 'AP',
  incendiary: 'Incendiary',
  wp: 'WP',
  pur: 'Pop-up',
  otrs: 'OTRS',
  infrared: 'Infrared',
} as const;
export type Load = keyof typeof LOAD_NAMES;

/** Anything that rolls to hit, whether mounted or carried. */
export interface Firearm {
  /** Short enough for a button. */
  readonly code: string;
  readonly name: string;
  /** Its heading in a list. */
  readonly group: string;
  readonly cite: Cite;
  readonly toHit: number;
  readonly damage: Dice;
  readonly maxYards?: number;
  readonly burst?: boolean;
  readonly flames?: number;
  readonly topModifier?: number;
  readonly isLaser?: boolean;
  readonly isHandHeld?: boolean;
  /** What it can be loaded or fitted with, `regular` first. */
  readonly loads: readonly Load[];
}

const isLoad = (id: string | undefined): id is Load => id !== undefined && Object.hasOwn(LOAD_NAMES, id);

const mountedFirearm = (weapon: AimedWeapon): Firearm => ({
  ...weapon,
  code: weapon.code === 'mortar' ? 'Mortar' : weapon.code,
  group: WEAPON_FAMILIES[weapon.family],
  cite: `rule:${weapon.family}`,
  isLaser: weapon.family === 'lasers',
  loads: ['regular', weapon.specialAmmo, ...(weapon.options ?? [])].filter(isLoad),
});

const HAND_CODES: Readonly<Record<string, string>> = {
  'assault-rifle': 'Rifle',
  'incendiary-grenade': 'Incendiary',
  'hand-gl': 'Hand GL',
  avr: 'AVR',
};

const handFirearm = (weapon: HandWeapon): Firearm => ({
  ...weapon,
  code: HAND_CODES[weapon.id] ?? weapon.name,
  group: 'Hand weapons',
  cite: 'rule:hand-weapons',
  maxYards: weapon.maxRangeYards,
  isHandHeld: true,
  loads: weapon.id === 'hand-gl' ? ['regular', 'incendiary'] : ['regular'],
});

// The book calls it a cannon, and lists cannons among the burst weapons.
const TANK_FIREARM: Firearm = {
  ...TANK_GUN,
  code: 'Tank gun',
  group: WEAPON_FAMILIES.cannons,
  cite: 'rule:main-battle-tank',
  burst: true,
  loads: ['regular'],
};

export const FIREARMS = Object.fromEntries([
  ...AIMED_WEAPON_IDS.map((id) => [id, mountedFirearm(AIMED_WEAPONS[id])]),
  [TANK_GUN.id, TANK_FIREARM],
  ...HAND_WEAPONS.map((weapon) => [weapon.id, handFirearm(weapon)]),
]) as Readonly<Record<FirearmId, Firearm>>;

export const FIREARM_IDS = Object.keys(FIREARMS) as FirearmId[];

export const isFirearm = (id: string): id is FirearmId => Object.hasOwn(FIREARMS, id);

/** What one hit does. */
export interface Payload {
  readonly damage: Dice;
  readonly burst: boolean;
  readonly laser: boolean;
  /** How many flame weapons it counts as. */
  readonly flames: number;
  /** A pop-up rocket lands on the top, whichever side it was fired at. */
  readonly strikesTop: boolean;
}

function loadEffect(id: FirearmId, load: Exclude<Load, 'regular'>): Partial<WeaponOption & SpecialAmmo> {
  // White phosphorus is ammunition in a mortar, but an option on a rocket.
  if (load === 'wp') return id === 'mortar' ? SPECIAL_AMMO.wp : WEAPON_OPTIONS.wp;
  return load === 'pur' || load === 'otrs' || load === 'infrared' ? WEAPON_OPTIONS[load] : SPECIAL_AMMO[load];
}

/** A load that the weapon cannot take counts as regular. */
export function payloadOf(id: FirearmId, load: Load): Payload {
  const { damage, burst = false, isLaser = false, flames = 0, loads } = FIREARMS[id];
  const regular = { damage, burst, laser: isLaser, flames, strikesTop: false };
  if (load === 'regular' || !loads.includes(load)) return regular;
  const { damagePlus = 0, damagePerDie = 0, flames: loadFlames = flames } = loadEffect(id, load);
  const plus = damage.plus + damagePlus + damagePerDie * damage.count;
  return { ...regular, damage: { ...damage, plus }, flames: loadFlames, strikesTop: load === 'pur' };
}

export const MINIMUM_DAMAGE = 1;

/** The damage for a total of dice and modifier. */
export const weaponDamage = (total: number): number => Math.max(MINIMUM_DAMAGE, total);
