import type { Cite } from '@/core/cite';
import { AIMED_WEAPONS, isAimedWeapon, WEAPON_OPTIONS, type AimedWeapon } from '../../combat/aimed-weapons';
import type { WeaponEntry, WeaponId } from '../design';
import { DROPPED_WEAPONS, type DroppedWeapon } from '../../combat/dropped-weapons';

export const weaponOf = (id: WeaponId): AimedWeapon | DroppedWeapon =>
  isAimedWeapon(id) ? AIMED_WEAPONS[id] : DROPPED_WEAPONS[id];

export const aimedWeaponOf = (id: WeaponId): AimedWeapon | undefined =>
  isAimedWeapon(id) ? AIMED_WEAPONS[id] : undefined;

export const weaponCite = (id: WeaponId): Cite => `rule:${aimedWeaponOf(id)?.family ?? 'dropped-weapons'}`;

/** "OTRS R120". */
export function weaponCode({ weapon, option }: Pick<WeaponEntry, 'weapon' | 'option'>): string {
  // The book too spells out the plain laser, since its L also stands for left.
  const code = weapon === 'l' ? 'laser' : weaponOf(weapon).code;
  return option === 'none' ? code : `${WEAPON_OPTIONS[option].code} ${code}`;
}

/** The regular shots that each weapon starts a fight with, bought or built in. */
export const regularShots = ({ weapon, shots }: WeaponEntry): number => aimedWeaponOf(weapon)?.builtInShots ?? shots;

/** The weapons that fire together, as one entry for each weapon. An unlinked weapon is a set of one. */
export function firingSets(weapons: readonly WeaponEntry[]): WeaponEntry[][] {
  const sets: WeaponEntry[][] = [];
  for (const entry of weapons)
    for (let i = 0; i < entry.count; i++) {
      const joins = { none: false, all: i > 0, pairs: i % 2 === 1, previous: true }[entry.link];
      const last = sets.at(-1);
      if (joins && last) last.push(entry);
      else sets.push([entry]);
    }
  return sets;
}
