import type { Option } from '@/core/fields';
import { rarityOf } from '../rules/rarity';
import type { Weapon } from '../rules/weapons';
import { weaponOptions } from './options';

/** As the garage sells them: the commonest first. */
export function byRarity<Id extends string>(weapons: Readonly<Record<Id, Weapon>>): Option<Id>[] {
  const rarity = ({ value }: Option<Id>): ReturnType<typeof rarityOf> => rarityOf(weapons[value]);
  return weaponOptions(weapons)
    .toSorted((a, b) => rarity(a).multiplier - rarity(b).multiplier)
    .map((option) => ({ ...option, group: rarity(option).label }));
}
