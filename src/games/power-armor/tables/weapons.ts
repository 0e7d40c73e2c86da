import { diceText } from '@/core/dice';
import { dollars, signed } from '@/core/format';
import { defineTable } from '@/core/table';
import { VEHICLE_WEAPONS } from '@/games/car-wars/rules/weapons';
import { SKID_PENALTY } from '../rules/movement/handling';
import { DIRECTIONS, HIT_ORDER, partName, type Direction } from '../rules/combat/damage';
import { BACKWARD_PENALTY, BRACED_BONUS, punchBonus, SUIT_TARGETS } from '../rules/combat/to-hit';
import { ammunitionLb, mountedLb, SUIT_WEAPON_IDS, WEAPON_WEIGHT } from '../rules/design/weapons';

export const WEAPON_TABLE = defineTable({
  id: 'weapons',
  caption: 'Car Wars Classic weapons on a suit, fully loaded',
  rows: SUIT_WEAPON_IDS.map((id) => VEHICLE_WEAPONS[id]),
  columns: [
    { head: 'Weapon', cell: ({ name }) => name },
    { head: 'To hit', cell: ({ toHit }) => toHit ?? '—' },
    { head: 'Damage', cell: ({ damage }) => (damage ? diceText(damage) : '—') },
    { head: 'DP', cell: ({ damagePoints }) => damagePoints },
    { head: 'Spaces', cell: ({ spaces }) => spaces },
    {
      head: 'lb',
      cell: (weapon) => mountedLb(weapon) + ammunitionLb(weapon, weapon.shots ?? 0, WEAPON_WEIGHT.standard),
    },
    { head: 'Price', cell: ({ cost, shots = 0, shotCost }) => dollars(cost + shots * shotCost) },
  ],
});

const MODIFIER_COLUMNS = [
  { head: 'When', cell: ({ label }: { label: string }): string => label },
  { head: 'To hit', cell: ({ modifier }: { modifier: number }): string => signed(modifier) },
];

export const MODIFIER_TABLE = defineTable<{ label: string; modifier: number }>({
  id: 'firing',
  caption: 'A suit’s own modifiers',
  rows: [
    { label: 'Braced: not moving or turning', modifier: BRACED_BONUS },
    { label: '[Moving backward](rule:maneuvers) this turn', modifier: BACKWARD_PENALTY },
    { label: '[Skidded](rule:crash-table) this turn', modifier: SKID_PENALTY },
    { label: '[Punching](rule:punching), each two skill levels', modifier: punchBonus(2) },
  ],
  columns: MODIFIER_COLUMNS,
});

export const TARGET_TABLE = defineTable({
  id: 'targets',
  caption: 'Shooting at a suit, from any side',
  rows: Object.values(SUIT_TARGETS),
  columns: [
    { head: 'Target', cell: ({ label }) => label },
    { head: 'To hit', cell: ({ modifier }) => signed(modifier) },
  ],
});

export const HIT_ORDER_TABLE = defineTable({
  id: 'hit-order',
  caption: 'Order of damage',
  rows: Object.keys(HIT_ORDER) as Direction[],
  columns: [
    { head: 'Hit from', cell: (direction) => (direction === 'side' ? 'Anywhere else' : DIRECTIONS[direction]) },
    {
      head: 'Goes through',
      cell: (direction) =>
        HIT_ORDER[direction]
          .map((part) => (direction === 'rear' && part === 'armor' ? '[Armor](ruling:rear-hit)' : partName(part)))
          .join(' → '),
    },
  ],
});
