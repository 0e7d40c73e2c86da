import { figure } from '@/core/format';
import { defineTable, type Column } from '@/core/table';
import {
  ARMOR_BASE_LB,
  ARMOR_IDS,
  ARMOR_OPTIONS,
  ARMOR_TYPES,
  armorPoint,
  type ArmorId,
  type ArmorOption,
} from '../rules/design/parts/armor';

export const ARMOR_TYPES_TABLE = defineTable({
  id: 'armor-types',
  caption: 'One point of armor',
  rows: Object.values(ARMOR_TYPES),
  rowId: ({ name }) => name,
  columns: [
    { head: 'Armor', cell: ({ name, code }) => (name === code ? name : `${name} (${code})`) },
    { head: 'Cost ($)', cell: ({ costDivisor }) => `cf ÷ ${costDivisor}` },
    { head: 'Weight (lb)', cell: ({ weightDivisor }) => `cf ÷ ${weightDivisor} + ${ARMOR_BASE_LB}` },
  ],
});

function protection({ fireproof, laserReflective }: ArmorOption): string {
  if (fireproof && laserReflective) return 'Both effects';
  return fireproof
    ? 'The car cannot catch [fire](rule:fire) until the armor is breached'
    : '[Lasers](rule:lasers) do half damage, unless the side hit is breached';
}

export const ARMOR_OPTIONS_TABLE = defineTable({
  id: 'armor-options',
  caption: 'Armor options',
  rows: Object.values(ARMOR_OPTIONS).filter((option) => option !== ARMOR_OPTIONS.none),
  columns: [
    { head: 'Option', cell: ({ name }) => name },
    { head: 'Cost', cell: ({ costTimes }) => `×${costTimes}` },
    { head: 'Effect', cell: protection },
  ],
});

function pointColumn(type: ArmorId): Column<{ cf: number }> {
  return {
    head: ARMOR_TYPES[type].name,
    cell: ({ cf }) => figure(armorPoint(cf, type, 'none').lb),
  };
}

export const ARMOR_BY_SIZE_TABLE = defineTable({
  id: 'armor-by-size',
  caption: 'Pounds for one point, by body size',
  rows: [50, 100, 150, 200, 250, 300, 400, 500].map((cf) => ({ cf })),
  columns: [{ head: 'Body (cf)', cell: ({ cf }) => cf }, ...ARMOR_IDS.map(pointColumn)],
});
