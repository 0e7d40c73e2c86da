import { bandText } from '@/core/bands';
import { defineTable, type PrintedTable } from '@/core/table';
import { SPIN } from '../rules/driving/spins-and-rolls';
import { KNOWN_CELL, SHARPEST_TURN, standInNumber, type StandIn } from '../rules/driving/table-one';
import { MPH_PER_TABLE_THREE_POINT, TABLE_THREE, TABLE_THREE_DICE, type Roadside } from '../rules/driving/table-three';
import { costText, MPH_PER_TABLE_TWO_POINT, TABLE_TWO, TABLE_TWO_DICE } from '../rules/driving/table-two';
import { numeral } from '../rules/driving/turns';
import { crossReferenced } from './cross-references';

export const KNOWN_CELL_TABLE = defineTable({
  id: 'table-one-known',
  caption: 'Table One: the one cell that survives',
  rows: [KNOWN_CELL],
  columns: [
    { head: 'Rating', cell: ({ rating }) => rating },
    { head: 'Turn', cell: ({ turn }) => numeral(turn) },
    { head: 'Keeps control on', cell: ({ needed }) => `${needed} or less` },
  ],
});

/** A 10 passes even after a wound's penalty, so the tick holds for every driver. */
const ALWAYS_SAFE = 12;

function standInTable(id: string, caption: string, standIn: StandIn): PrintedTable {
  const firstHopelessRating = standInNumber(0, 1, standIn).value;
  const turns = Array.from({ length: SHARPEST_TURN }, (_, i) => i + 1);
  const rows = Array.from({ length: firstHopelessRating + 1 }, (_, from) => ({
    from,
    needed: turns.map((turn) => standInNumber(from, turn, standIn).value),
  }));
  const cell = (needed = 0): string | number => (needed >= ALWAYS_SAFE ? '✓' : needed < 1 ? '✗' : needed);
  return defineTable({
    id,
    caption: `${caption} (✓\u00a0any, ✗\u00a0none)`,
    rows,
    columns: [
      { head: 'Rating', cell: (row) => bandText(rows, row) },
      ...turns.map((turn) => ({
        head: numeral(turn),
        cell: (row: (typeof rows)[number]) => cell(row.needed[turn - 1]),
      })),
    ],
  });
}

export const STAND_IN_TABLE = standInTable(
  'table-one-house-rule',
  'House rule in place of the lost Table One: highest roll that keeps control',
  'steep',
);

export const GENTLE_STAND_IN_TABLE = standInTable(
  'table-one-gentle-house-rule',
  'The gentler house rule, also not the author’s: highest roll that keeps control',
  'gentle',
);

const FROM_TABLE_TWO = {
  Spin: 'rule:table-two#spin',
  Roll: 'rule:table-two#roll',
  sideswipes: 'rule:collisions#sideswipes',
  'collision damage': 'ruling:rollover-damage',
  'Table Three': 'rule:table-three',
} as const;

export const TABLE_TWO_TABLE = defineTable({
  id: 'table-two',
  caption: `Table Two: two dice, +1 per full ${MPH_PER_TABLE_TWO_POINT} mph, +1 on a bike`,
  rows: TABLE_TWO,
  leastRoll: SPIN.wheelDamage.least,
  rowId: ({ id }) => id,
  roll: {
    dice: TABLE_TWO_DICE,
    modifier: `1 for each full ${MPH_PER_TABLE_TWO_POINT} mph, and 1 on a bike`,
    from: ({ from }) => from,
  },
  columns: [
    { head: 'Total', cell: (row) => bandText(TABLE_TWO, row) },
    { head: 'Result', cell: (row) => crossReferenced(`${row.name}. ${row.effect} ${costText(row)}`, FROM_TABLE_TWO) },
  ],
});

const FROM_TABLE_THREE = {
  'Table Two': 'rule:table-two',
  debris: 'rule:hazards',
  obstacle: 'rule:hazards',
  Collide: 'rule:collisions#objects',
  'guard rail result': 'rule:table-three#table-three-guard-rail',
  'boulder result': 'rule:table-three#table-three-boulder',
} as const;

const TABLE_THREE_MARKS: Partial<Record<Roadside['id'], string>> = {
  boulder: '[](ruling:table-three-sixteen)',
  gully: '[](ruling:roadside-collisions)',
};

function roadsideText({ name, effect, mphLost, delay }: Roadside): string {
  const speed = mphLost === 'all' ? 'Stop dead' : `Lose ${mphLost} mph`;
  // A collision comes before the slowing; a further roll on Table Two comes after it.
  return delay
    ? `${name}. ${effect} ${speed}. Back on the road: ${delay.toLowerCase()}.`
    : `${name}. ${speed}. ${effect}`;
}

export const TABLE_THREE_TABLE = defineTable({
  id: 'table-three',
  caption: `Table Three (off the road): two dice, +1 per full ${MPH_PER_TABLE_THREE_POINT} mph`,
  rows: TABLE_THREE,
  rowId: ({ id }) => id,
  roll: {
    dice: TABLE_THREE_DICE,
    modifier: `1 for each full ${MPH_PER_TABLE_THREE_POINT} mph`,
    from: ({ from }) => from,
  },
  columns: [
    { head: 'Total', cell: (row) => bandText(TABLE_THREE, row) },
    {
      head: 'Result',
      cell: (row) => crossReferenced(roadsideText(row), FROM_TABLE_THREE) + (TABLE_THREE_MARKS[row.id] ?? ''),
    },
  ],
});
