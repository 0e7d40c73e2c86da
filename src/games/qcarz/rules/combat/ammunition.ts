/** One cubic foot of a weapon's regular ammunition. A second of fire is one shot. */
export interface Ammo {
  readonly dollars: number;
  readonly lb: number;
  readonly shots: number;
}

export const ammo = (dollars: number, lb: number, shots: number): Ammo => ({ dollars, lb, shots });

export type SpecialAmmoId = 'shd' | 'ap' | 'incendiary' | 'wp' | 'claymore' | 'acfo';

export interface SpecialAmmo {
  /** As a stat block writes it. */
  readonly code: string;
  readonly name: string;
  /** The price is either a multiple of the regular price or a price of its own for a cubic foot. */
  readonly costTimes?: number;
  readonly dollarsPerCf?: number;
  readonly weightTimes?: number;
  readonly damagePerDie?: number;
  /** How many flame weapons a hit counts as. */
  readonly flames?: number;
}

export const SPECIAL_AMMO: Readonly<Record<SpecialAmmoId, SpecialAmmo>> = {
  shd: { code: 'SHD', name: 'Super high density', costTimes: 10, weightTimes: 1.25, damagePerDie: 1 },
  ap: { code: 'AP', name: 'Armor piercing', costTimes: 3, weightTimes: 1.15, damagePerDie: 4 },
  incendiary: { code: 'incendiary', name: 'Incendiary', dollarsPerCf: 650, flames: 1 },
  wp: { code: 'WP', name: 'White phosphorus', costTimes: 2, flames: 2 },
  claymore: { code: 'CM', name: 'Claymore mine', dollarsPerCf: 200 },
  acfo: { code: 'ACFO', name: 'Air-contact flaming oil', dollarsPerCf: 1000, flames: 1 },
};

/** One cubic foot of the special ammunition that replaces `regular`. */
export function specialLoad(regular: Ammo, id: SpecialAmmoId): Ammo {
  const { costTimes = 1, dollarsPerCf = regular.dollars * costTimes, weightTimes = 1 } = SPECIAL_AMMO[id];
  return ammo(dollarsPerCf, regular.lb * weightTimes, regular.shots);
}
