import { dollars } from '@/core/format';
import { defineTable } from '@/core/table';
import { UPGRADES } from '../rules/vehicle/upgrades';
import { WEAPONS, type Weapon } from '../rules/vehicle/weapons';
import { fraction } from './fractions';

const MOUNTS = { fixed: 'Fixed', turret: 'Turret', hand: 'Hand-held', blades: 'Contact' } as const;

const firing = [
  { head: 'Weapon', cell: ({ name }: Weapon): string => name },
  { head: 'Damage', cell: ({ damage, halvesAim }: Weapon): string => `${damage}${halvesAim ? '*' : ''}` },
  { head: 'Distance', cell: ({ distanceTiles }: Weapon): number => distanceTiles },
  { head: 'Ammo', cell: ({ ammo }: Weapon): number | string => ammo ?? '—' },
  { head: 'Aim', cell: ({ aim }: Weapon): number | string => aim ?? 'X' },
];

export const WEAPON_TABLE = defineTable({
  id: 'weapons',
  caption: 'Weapons',
  rows: Object.values(WEAPONS),
  columns: [
    ...firing,
    { head: 'Weight', cell: ({ weight }) => fraction(weight) },
    { head: 'Price, $1,000s', cell: ({ thousands }) => fraction(thousands) },
    { head: 'Type', cell: ({ mount, remark }) => (remark ? `${MOUNTS[mount]}: ${remark}` : MOUNTS[mount]) },
  ],
});

export const WEAPONS_IN_PLAY_TABLE = defineTable({
  id: 'weapons-in-play',
  caption: 'Weapons (* halves the aiming result)',
  rows: Object.values(WEAPONS),
  columns: firing,
});

export const UPGRADE_TABLE = defineTable({
  id: 'upgrades',
  caption: 'Upgrades',
  rows: Object.values(UPGRADES),
  columns: [
    { head: 'Upgrade', cell: ({ name }) => name },
    { head: 'Effect', cell: ({ effect }) => effect },
    { head: 'Uses', cell: ({ uses }) => uses ?? '—' },
    { head: 'Weight', cell: ({ weight }) => weight },
    { head: 'Price', cell: ({ thousands }) => dollars(thousands * 1000) },
  ],
});
