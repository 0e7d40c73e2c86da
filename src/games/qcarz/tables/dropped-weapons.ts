import { defineTable } from '@/core/table';
import { SPECIAL_AMMO, specialLoad } from '../rules/combat/ammunition';
import { DROPPED_WEAPONS } from '../rules/combat/dropped-weapons';
import { AMMO_COLUMNS, PRICE_COLUMNS } from './part-columns';

const WEAPONS = Object.values(DROPPED_WEAPONS);

export const DROPPED_WEAPONS_TO_BUILD = defineTable({
  id: 'dropped-weapons',
  caption: 'Dropped weapons',
  rows: WEAPONS,
  rowId: ({ code }) => code,
  columns: [
    { head: 'Weapon', cell: ({ name, code }) => `${name} (${code})` },
    { head: 'Hits', cell: ({ hits }) => hits },
    ...PRICE_COLUMNS,
  ],
});

export const DROPPED_AMMUNITION_TABLE = defineTable({
  id: 'dropped-ammunition',
  caption: 'Their ammunition, for each cubic foot',
  rows: WEAPONS.flatMap(({ name, ammo, specialAmmo }) => [
    { name, ...ammo },
    ...(specialAmmo ? [{ name: SPECIAL_AMMO[specialAmmo].name, ...specialLoad(ammo, specialAmmo) }] : []),
  ]),
  columns: [{ head: 'Load', cell: ({ name }) => name }, ...AMMO_COLUMNS],
});
