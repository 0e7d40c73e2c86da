import { defineTable, type PrintedTable } from '@/core/table';
import type { VehicleId } from '../rules/design/parts/body';
import { ENGINE_IDS, ENGINE_NAMES, ENGINES, SUPERCHARGER, TURBOCHARGER } from '../rules/design/parts/engines';
import { TANKS, type Tank } from '../rules/design/parts/gas-tanks';
import { percent, PRICE_COLUMNS } from './part-columns';

function enginesTable(vehicle: VehicleId, caption: string): PrintedTable {
  return defineTable({
    id: `${vehicle}-engines`,
    caption,
    rows: ENGINE_IDS.map((id) => ({ id, name: ENGINE_NAMES[id], ...ENGINES[vehicle][id] })),
    rowId: ({ id }) => id,
    columns: [{ head: 'Engine', cell: ({ name }) => name }, ...PRICE_COLUMNS],
  });
}

export const ENGINES_TABLE = enginesTable('car', 'Car engines, for each horsepower');
export const BIKE_ENGINES_TABLE = enginesTable('motorcycle', 'Bike engines, for each horsepower');

const ONE_SUPERCHARGER = { ...SUPERCHARGER, limit: 1 };

export const BOOSTERS_TABLE = defineTable({
  id: 'boosters',
  caption: 'Turbochargers and superchargers',
  rows: [
    { name: 'Turbocharger', ...TURBOCHARGER },
    { name: 'Supercharger', ...ONE_SUPERCHARGER },
    { name: 'Supercharger, with a turbo', ...ONE_SUPERCHARGER, hpPercent: SUPERCHARGER.hpPercentWithTurbo },
  ],
  columns: [
    { head: 'Booster', cell: ({ name }) => name },
    { head: 'Power', cell: ({ hpPercent }) => `+${percent(hpPercent)}` },
    { head: 'Cost', cell: ({ costPercent }) => percent(costPercent) },
    { head: 'Weight, space', cell: ({ sizePercent }) => percent(sizePercent) },
    { head: 'Limit', cell: ({ limit }) => limit },
  ],
});

function explosion({ explodesWhenHit, explodesInFire }: Tank): string {
  if (explodesWhenHit) return 'Hit or on fire';
  return explodesInFire ? 'Only on fire' : 'Never';
}

export const TANKS_TABLE = defineTable({
  id: 'gas-tanks',
  caption: 'Gas tanks',
  rows: Object.values(TANKS),
  columns: [
    { head: 'Tank', cell: ({ name }) => name },
    { head: 'Hits', cell: ({ hits }) => hits },
    { head: 'Can explode', cell: explosion },
    ...PRICE_COLUMNS,
  ],
});
