import { roundUp } from '@/core/round';
import type { Rarity, Weapon } from './weapons';

export const RARITIES: Readonly<Record<Rarity, { readonly label: string; readonly multiplier: number }>> = {
  common: { label: 'Common', multiplier: 1 },
  rare: { label: 'Rare', multiplier: 2 },
  'very-rare': { label: 'Very Rare', multiplier: 4 },
  banned: { label: 'Not allowed', multiplier: 1 },
};

export const rarityOf = ({ rarity = 'common' }: Weapon): (typeof RARITIES)[Rarity] => RARITIES[rarity];

/** The weapon with its ammunition. For a one-shot weapon, `shots` is how many are bought. */
export function weaponPrice(weapon: Weapon, shots: number): number {
  const { cost, shotCost = 0, isOneShot } = weapon;
  return (isOneShot ? cost * shots : cost + shotCost * shots) * rarityOf(weapon).multiplier;
}

export function grenadeEquivalents(weapon: Weapon, shots: number): number {
  const { grenadeEquivalents: each, shotsPerGrenadeEquivalent: bundle, isOneShot } = weapon;
  return isOneShot ? each * shots : each + (bundle ? roundUp(shots / bundle) : 0);
}
