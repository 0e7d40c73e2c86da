import { choiceField, dieField, type DieField, type Option } from '@/core/fields';
import { FACINGS, SIDE_NAMES } from '../rules/design';
import type { Weapon } from '../rules/weapons';

export const GAME = 'chassis-and-crossbow';

const KINDS = { missile: 'Bows and guns', thrown: 'Thrown', melee: 'Melee', vehicular: 'Vehicle weapons' };

export function weaponOptions<Id extends string>(weapons: Readonly<Record<Id, Weapon>>): Option<Id>[] {
  return (Object.keys(weapons) as Id[]).map((value) => ({
    value,
    label: weapons[value].name,
    group: KINDS[weapons[value].kind],
  }));
}

export const SHORT_SIDE_NAMES = { ...SIDE_NAMES, underbody: 'Under' };

export const oneDie = (label: string): DieField => dieField({ label, min: 1, max: 6 });

export const FACING_FIELD = choiceField({
  label: 'Facing',
  options: FACINGS.map((value) => ({ value, label: SIDE_NAMES[value] })),
  default: 'front',
});
