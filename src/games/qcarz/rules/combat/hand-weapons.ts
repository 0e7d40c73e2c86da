import { d10, type Dice } from '@/core/dice';

export interface HandWeapon {
  readonly id: string;
  readonly name: string;
  readonly cost: number;
  readonly damage: Dice;
  readonly toHit: number;
  readonly shots: number;
  readonly weightLb: number;
  readonly spaceCf: number;
  /** Absent where only the range penalty limits it. */
  readonly maxRangeYards?: number;
  readonly burst?: boolean;
  /** How many flame weapons a hit counts as. */
  readonly flames?: number;
}

const GRENADE = {
  damage: d10(2),
  toHit: 7,
  shots: 1,
  weightLb: 1,
  spaceCf: 0.05,
  maxRangeYards: 30,
  burst: true,
} as const;

// prettier-ignore
const WEAPONS = [
  { id: 'pistol', name: 'Pistol', cost: 250, damage: d10(1, -5), toHit: 10, shots: 10, weightLb: 4, spaceCf: 0.1 },
  { id: 'assault-rifle', name: 'Assault rifle', cost: 450, damage: d10(1, -3), toHit: 11, shots: 8, weightLb: 7, spaceCf: 0.5 },
  { id: 'shotgun', name: 'Shotgun', cost: 300, damage: d10(1, -3), toHit: 13, shots: 4, weightLb: 8, spaceCf: 0.5, maxRangeYards: 100 },
  { id: 'grenade', name: 'Grenade', cost: 30, ...GRENADE },
  { id: 'incendiary-grenade', name: 'Incendiary grenade', cost: 25, ...GRENADE, flames: 1 },
  // The book's code, GL, also names the vehicle weapon.
  { id: 'hand-gl', name: 'Hand grenade launcher', cost: 400, damage: GRENADE.damage, toHit: 10, shots: 1, weightLb: 6, spaceCf: 0.5, maxRangeYards: 100, burst: true },
  // The entry gives no range; this is the range of all rockets.
  { id: 'avr', name: 'Anti-vehicular rocket', cost: 850, damage: d10(4, -1), toHit: 8, shots: 1, weightLb: 30, spaceCf: 3, maxRangeYards: 1000, burst: true },
] as const satisfies readonly HandWeapon[];

export type HandWeaponId = (typeof WEAPONS)[number]['id'];

export const HAND_WEAPONS: readonly (HandWeapon & { readonly id: HandWeaponId })[] = WEAPONS;

export const BODY_ARMOR = { cost: 1000, weightLb: 10, hits: 3, spaceCf: 10 } as const;
