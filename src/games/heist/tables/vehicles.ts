import { signed } from '@/core/format';
import { defineTable, type PrintedTable } from '@/core/table';
import { HEAT } from '../rules/heat';
import { ONGOING_PENALTY } from '../rules/moves';
import { harmFrom, V_HARM } from '../rules/v-harm';
import { KNOWN_SIZES } from '../rules/vehicles';

function trackTable(id: string, caption: string, rows: { marked: number; effect: string }[]): PrintedTable {
  const columns = [
    { head: 'Marked', cell: ({ marked }: (typeof rows)[number]) => marked },
    { head: 'What happens', cell: ({ effect }: (typeof rows)[number]) => effect },
  ];
  return defineTable({ id, caption, rows, columns });
}

const PENALTY = `${signed(ONGOING_PENALTY)} ongoing`;

export const HEAT_TABLE = trackTable('heat', 'The Heat track', [
  { marked: HEAT.hunted, effect: `The law is close behind: ${PENALTY} whenever you use this vehicle` },
  { marked: HEAT.full, effect: 'Your character retires to a prison cell, and the rest of the crew must dodge arrest' },
]);

export const V_HARM_TABLE = trackTable('v-harm', 'The V-Harm track', [
  { marked: V_HARM.repairs, effect: 'Costly repairs are due' },
  { marked: V_HARM.liability, effect: `The vehicle is a liability: ${PENALTY}` },
  { marked: V_HARM.full, effect: 'The vehicle is scrap. Start walking' },
]);

export const OCCUPANT_HARM_TABLE = defineTable({
  id: 'occupant-harm',
  caption: 'Harm to each occupant',
  rows: Array.from({ length: V_HARM.full }, (_, i) => ({ taken: i + 1 })),
  columns: [
    { head: 'V-Harm taken', cell: ({ taken }) => taken },
    ...[0, 1, 2].map((armor) => ({
      head: armor ? `Armor ${armor}` : 'No Armor',
      cell: ({ taken }: { taken: number }) => harmFrom(taken, 0, armor).occupants.value,
    })),
  ],
});

export const SIZES_TABLE = defineTable({
  id: 'sizes',
  caption: 'The two sizes that the examples give',
  rows: KNOWN_SIZES,
  columns: [
    { head: 'Size', cell: ({ size }) => size },
    { head: 'Mods', cell: ({ slots }) => slots },
    { head: 'Example', cell: ({ example }) => example },
    { head: 'Its mods', cell: ({ mods }) => mods.join(', ') },
  ],
});
