import { bandText } from '@/core/bands';
import { d6 } from '@/core/dice';
import { dollars, signed } from '@/core/format';
import { defineTable, type PrintedTable } from '@/core/table';
import { BODIES } from '@/games/car-wars/rules/bodies';
import { TARGETS } from '@/games/car-wars/rules/to-hit';
import { TARGET_TABLE } from '@/games/car-wars/tables/to-hit';
import { HARMLESS_UP_TO, SKIN } from '../rules/armor';
import { armorPoint } from '../rules/bill';
import { DRIVER_ON_ARTICULATED_MOUNT, MOVING_VEHICLE } from '../rules/mounts';

export const FIRER_TABLE = defineTable({
  id: 'firer',
  caption: 'Who fires, and from what',
  rows: [
    {
      how: 'Hand weapon, moving vehicle',
      driver: signed(MOVING_VEHICLE.driver),
      gunner: signed(MOVING_VEHICLE.others),
    },
    { how: '[Articulated mount](rule:articulated-mount)', driver: signed(DRIVER_ON_ARTICULATED_MOUNT), gunner: '0' },
    {
      how: '[Ring mount](rule:ring-mount)',
      driver: '[Cannot](ruling:who-fires-a-mount)',
      gunner: '[0](ruling:who-fires-a-mount)',
    },
  ],
  columns: [
    { head: 'Weapon', cell: ({ how }) => how },
    { head: 'Driver', cell: ({ driver }) => driver },
    { head: 'Gunner', cell: ({ gunner }) => gunner },
  ],
});

/** The targets of Car Wars, less the turret, which no vehicle here can have. */
export const TURRETLESS_TARGET_TABLE: PrintedTable = {
  ...TARGET_TABLE,
  rows: TARGET_TABLE.rows.filter(({ data }) => data !== TARGETS.turret),
};

export const SKIN_TABLE = defineTable({
  id: 'skin',
  caption: 'A car’s skin, in points of metal armor',
  rows: [
    { against: 'Ordinary hand weapons', points: SKIN.againstHandWeapons },
    { against: 'Vehicular weapons', points: SKIN.againstHeavyWeapons },
    { against: 'Hand weapons rated for full or half damage to vehicles', points: SKIN.againstHeavyWeapons },
  ],
  columns: [
    { head: 'Against', cell: ({ against }) => against },
    { head: 'Points', cell: ({ points }) => points },
  ],
});

const BREACH_ROWS = [
  { from: 1, result: 'No harm: it passes through or buries itself' },
  { from: HARMLESS_UP_TO + 1, result: 'Apply the damage as usual' },
];

export const BREACH_TABLE = defineTable({
  id: 'breach',
  caption: 'Damage that gets inside',
  rows: BREACH_ROWS,
  roll: { dice: d6(1), from: ({ from }) => from },
  columns: [
    { head: 'Die', cell: (row) => bandText(BREACH_ROWS, row, 6) },
    { head: 'Result', cell: ({ result }) => result },
  ],
});

export const ARMOR_PRICE_TABLE = defineTable({
  id: 'armor-prices',
  caption: 'One point of armor, from the Car Wars Classic body rates',
  rows: Object.values(BODIES).map((body) => ({ body: body.name, ...armorPoint(body) })),
  columns: [
    { head: 'Body', cell: ({ body }) => body },
    { head: 'Cost', cell: ({ cost }) => dollars(cost) },
    { head: 'lb', cell: ({ weightLb }) => weightLb },
  ],
});
