import { dollars } from '@/core/format';
import { defineTable, type PrintedTable } from '@/core/table';
import { FRAMES, MATERIALS, type VehicleId } from '../rules/design/parts/body';
import { PROFILES, STYLES } from '../rules/design/parts/body-style';
import { SEATS } from '../rules/design/parts/crew';
import { modifier, percent, percentChange, PRICE_COLUMNS, SR_COLUMN } from './part-columns';

function materialsTable(vehicle: VehicleId, caption: string): PrintedTable {
  return defineTable({
    id: `${vehicle}-bodies`,
    caption,
    rows: Object.values(MATERIALS),
    columns: [
      { head: 'Material', cell: ({ name }) => name },
      { head: 'Cost', cell: ({ dollarsPerCf }) => dollars(dollarsPerCf) },
      { head: 'Weight (lb)', cell: () => FRAMES[vehicle].lbPerCf },
      { head: 'Maximum load (lb)', cell: ({ maxLbPerCf }) => maxLbPerCf },
      ...(vehicle === 'car' ? [SR_COLUMN] : []),
    ],
  });
}

export const BODY_MATERIALS_TABLE = materialsTable('car', 'Car bodies, for each cubic foot');
export const BIKE_BODIES_TABLE = materialsTable('motorcycle', 'Bike bodies, for each cubic foot');

function seatsTable(vehicle: VehicleId, crew: string): PrintedTable {
  return defineTable({
    id: `${vehicle}-seats`,
    caption: `Seats for a ${vehicle}`,
    rows: [
      { name: crew, ...SEATS[vehicle].crew },
      { name: 'Passenger', ...SEATS[vehicle].passenger },
    ],
    columns: [{ head: 'Seat', cell: ({ name }) => name }, ...PRICE_COLUMNS],
  });
}

export const SEATS_TABLE = seatsTable('car', 'Driver or gunner');
export const BIKE_SEATS_TABLE = seatsTable('motorcycle', 'Driver');

export const PROFILES_TABLE = defineTable({
  id: 'profiles',
  caption: 'Profiles',
  rows: Object.values(PROFILES),
  columns: [
    { head: 'Profile', cell: ({ name }) => name },
    { head: 'To be hit', cell: ({ toHit }) => modifier(toHit) },
    SR_COLUMN,
    { head: 'Most space for weapons', cell: ({ weaponPercent }) => percent(weaponPercent) },
  ],
});

export const STYLES_TABLE = defineTable({
  id: 'body-options',
  caption: 'Body options',
  rows: Object.values(STYLES).filter((style) => style !== STYLES.none),
  columns: [
    { head: 'Option', cell: ({ name }) => name },
    { head: 'Body cost', cell: ({ costTimes }) => percentChange(costTimes) },
    { head: 'Body weight', cell: ({ weightTimes }) => percentChange(weightTimes) },
    SR_COLUMN,
    { head: 'Top speed, mileage', cell: ({ speedTimes }) => percentChange(speedTimes) },
  ],
});
