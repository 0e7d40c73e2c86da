import { defineTable } from '@/core/table';
import { DRIVETRAINS, SUSPENSIONS } from '../rules/design/parts/chassis';
import { FIREPROOF_WHEELS, REINFORCED_WHEELS, TIRES } from '../rules/design/parts/wheels';
import { percent, percentChange, SR_COLUMN } from './part-columns';

export const TIRES_TABLE = defineTable({
  id: 'tires',
  caption: 'Tires',
  rows: Object.values(TIRES),
  columns: [
    { head: 'Tires', cell: ({ name }) => name },
    { head: 'Cost', cell: ({ costPercent }) => percent(costPercent) },
    SR_COLUMN,
  ],
});

export const WHEEL_OPTIONS_TABLE = defineTable({
  id: 'wheel-options',
  caption: 'Wheel options',
  rows: [
    { name: 'Reinforced', ...REINFORCED_WHEELS, effect: `Hits × ${REINFORCED_WHEELS.hitsTimes}` },
    {
      name: 'Fireproof (FP)',
      ...FIREPROOF_WHEELS,
      effect: 'A flame hit on one cannot set the car on [fire](rule:fire)',
    },
  ],
  columns: [
    { head: 'Option', cell: ({ name }) => name },
    { head: 'Cost', cell: ({ costPercent }) => percent(costPercent) },
    { head: 'Effect', cell: ({ effect }) => effect },
  ],
});

export const DRIVETRAINS_TABLE = defineTable({
  id: 'drivetrains',
  caption: 'Drivetrains',
  rows: Object.values(DRIVETRAINS),
  rowId: ({ code }) => code,
  columns: [
    { head: 'Drivetrain', cell: ({ name, code }) => `${name} (${code})` },
    { head: 'Body cost', cell: ({ costTimes }) => percentChange(costTimes) },
    { head: 'Body weight', cell: ({ weightTimes }) => percentChange(weightTimes) },
    SR_COLUMN,
  ],
});

export const SUSPENSIONS_TABLE = defineTable({
  id: 'suspensions',
  caption: 'Suspension',
  rows: Object.values(SUSPENSIONS),
  columns: [
    { head: 'Suspension', cell: ({ name }) => name },
    { head: 'Share of final body cost', cell: ({ costPercent }) => percent(costPercent) },
    SR_COLUMN,
  ],
});
