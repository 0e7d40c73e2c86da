import { dollars, figure, signed } from '@/core/format';
import { defineTable, type Column, type PrintedTable } from '@/core/table';
import { several } from '../rules/design/bill-line';
import { buildOf } from '../rules/design/build';
import { compareFigures } from '../rules/design/compare-figures';
import { brokenLimits } from '../rules/design/limits';
import { weaponCode } from '../rules/design/parts/mounted-weapons';
import { PRINTED_FIGURES } from '../rules/vehicle/printed-figures';
import { STOCK_CARS, STOCK_IDS, type StockId } from '../rules/vehicle/stock-cars';

const NAME_COLUMN: Column<{ id: StockId }> = {
  head: 'Vehicle',
  cell: ({ id }) => `[${STOCK_CARS[id].name}](rule:${id})`,
};

const PRINTED = STOCK_IDS.map((id) => ({ id, ...PRINTED_FIGURES[id] })).toSorted((a, b) => a.dollars - b.dollars);

function armament(id: StockId): string {
  const byCode = new Map<string, number>();
  for (const entry of STOCK_CARS[id].weapons)
    byCode.set(weaponCode(entry), (byCode.get(weaponCode(entry)) ?? 0) + entry.count);
  return [...byCode]
    .map(([code, count]) => several(count, code))
    .join(', ')
    .replaceAll(' ', '\u00a0');
}

export const STOCK_CARS_TABLE = defineTable({
  id: 'stock-cars',
  caption: 'As printed, cheapest first',
  rows: PRINTED,
  columns: [
    NAME_COLUMN,
    { head: 'Cost', cell: (car) => dollars(car.dollars) },
    { head: 'Top speed', cell: ({ topSpeed }) => topSpeed },
    { head: 'AC', cell: ({ id }) => STOCK_CARS[id].ac },
    { head: 'SR', cell: ({ sr }) => sr },
    { head: 'Front armor', cell: ({ id }) => STOCK_CARS[id].armor.front },
    { head: 'Size (cf)', cell: ({ id }) => STOCK_CARS[id].cf },
    { head: 'Weapons', cell: ({ id }) => armament(id) },
  ],
});

export const REBUILT_TABLE = defineTable({
  id: 'rebuilt',
  caption: 'Rebuilt from their parts, against the printed figures',
  rows: PRINTED.map((printed) => {
    const build = buildOf(STOCK_CARS[printed.id]);
    return {
      id: printed.id,
      isLegal: brokenLimits(build).length === 0,
      moreDollars: build.figures.dollars - printed.dollars,
      moreLb: Math.round(build.bill.total.lb - printed.lb),
    };
  }),
  columns: [
    NAME_COLUMN,
    { head: 'Legal?', cell: ({ isLegal }) => (isLegal ? 'Yes' : 'No') },
    {
      head: 'Cost',
      cell: ({ moreDollars }) => (moreDollars ? `${moreDollars > 0 ? '+' : ''}${dollars(moreDollars)}` : 'Same'),
    },
    { head: 'Weight', cell: ({ moreLb }) => (moreLb ? `${signed(moreLb)} lb` : 'Same') },
  ],
});

/** One car's printed figures beside the builder's, those that differ first. */
export function comparisonTable(id: StockId): PrintedTable {
  const rows = compareFigures(PRINTED_FIGURES[id], buildOf(STOCK_CARS[id]));
  const matches = rows.filter(({ agrees }) => agrees).length;
  return defineTable({
    id: `${id}-rebuilt`,
    caption: `Printed and recalculated: ${figure(matches)} of ${figure(rows.length)} figures agree`,
    rows: rows.toSorted((a, b) => Number(a.agrees) - Number(b.agrees)),
    columns: [
      { head: 'Figure', cell: ({ label }) => label },
      { head: 'Printed', cell: ({ printed }) => printed },
      { head: 'From its parts', cell: ({ rebuilt, agrees }) => (agrees ? `${rebuilt} ✓` : rebuilt) },
    ],
  });
}
