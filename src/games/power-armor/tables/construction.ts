import { dollars, signed } from '@/core/format';
import { defineTable } from '@/core/table';
import { FRAME_IDS, FRAMES } from '../rules/design/frames';
import { weightLimitLb } from '../rules/design/limits';
import { capacity, PLANT_IDS, plantLimitLb, PLANTS } from '../rules/design/plants';
import { heaviestLbFor, reverseSpeed } from '../rules/movement/speed';

export const FRAME_TABLE = defineTable({
  id: 'frames',
  caption: 'Frames',
  rows: Object.values(FRAMES),
  columns: [
    { head: 'Frame', cell: ({ name }) => name },
    { head: 'Price', cell: ({ cost }) => dollars(cost) },
    { head: 'lb', cell: ({ weightLb }) => weightLb },
    { head: 'Max load, lb', cell: ({ maxLoadLb }) => maxLoadLb },
    { head: 'Spaces', cell: ({ spaces }) => spaces },
    { head: 'Armor, a point', cell: ({ armorCost, armorLb }) => `${dollars(armorCost)}, ${armorLb} lb` },
    { head: 'To be hit', cell: ({ toBeHit }) => signed(toBeHit) },
  ],
});

export const PLANT_TABLE = defineTable({
  id: 'plants',
  caption: 'Power plants',
  rows: Object.values(PLANTS),
  columns: [
    { head: 'Plant', cell: ({ name }) => name },
    { head: 'Price', cell: ({ cost }) => dollars(cost) },
    { head: 'lb', cell: ({ weightLb }) => weightLb },
    { head: 'Spaces', cell: ({ spaces }) => spaces },
    { head: 'DP', cell: ({ dp }) => dp },
    { head: 'Power', cell: ({ power }) => power },
    { head: 'Limit, lb', cell: ({ power }) => plantLimitLb(power) },
    { head: 'PU', cell: capacity },
  ],
});

export const LIMIT_TABLE = defineTable<(typeof FRAME_IDS)[number]>({
  id: 'weight-limits',
  caption: 'Weight limit in pounds',
  rows: FRAME_IDS,
  columns: [
    { head: 'Frame', cell: (frame) => FRAMES[frame].name },
    ...PLANT_IDS.map((plant) => ({
      head: `${PLANTS[plant].name} plant`,
      cell: (frame: (typeof FRAME_IDS)[number]) => weightLimitLb(frame, plant),
    })),
  ],
});

export const SPEED_TABLE = defineTable<number>({
  id: 'top-speed',
  caption: 'The most that a suit can weigh, in pounds, for each top speed',
  rows: [25, 22.5, 20, 17.5, 15, 12.5, 10],
  columns: [
    { head: 'Top mph', cell: (mph) => mph },
    { head: 'Backward', cell: (mph) => reverseSpeed(mph).value },
    ...Object.values(PLANTS).map((plant) => ({
      head: `${plant.name} plant`,
      cell: (mph: number) => Math.min(heaviestLbFor(plant.power, mph), plantLimitLb(plant.power)),
    })),
  ],
});
