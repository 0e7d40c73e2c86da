import { defineTable, type PrintedTable } from '@/core/table';

/** A column for each vehicle, and a row for each figure. */
export function sideBySide<Vehicle extends { readonly name: string }>(
  caption: string,
  vehicles: readonly Vehicle[],
  figures: Readonly<Record<string, (vehicle: Vehicle) => string | number>>,
): PrintedTable {
  return defineTable({
    id: 'line-up',
    caption,
    rows: Object.entries(figures),
    columns: [
      { head: 'Figure', cell: ([label]) => label },
      ...vehicles.map((vehicle) => ({
        head: vehicle.name,
        cell: ([, figureOf]: [string, (typeof figures)[string]]) => figureOf(vehicle),
      })),
    ],
  });
}
