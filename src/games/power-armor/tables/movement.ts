import { bandText } from '@/core/bands';
import { defineTable } from '@/core/table';
import { CRASH_DICE } from '@/games/car-wars/rules/crash-roll';
import { CRASH_RESULTS } from '../rules/movement/crash';
import { brakingHazard } from '../rules/movement/handling';
import { SPEED_STEP_MPH } from '../rules/movement/speed';

export const BRAKING_TABLE = defineTable({
  id: 'braking',
  caption: 'Braking',
  rows: Array.from({ length: 10 }, (_, i) => (i + 1) * SPEED_STEP_MPH),
  columns: [
    { head: 'mph lost', cell: (mph) => mph },
    { head: 'Hazard', cell: (mph) => (brakingHazard(mph) ? `D${brakingHazard(mph)}` : 'Safe') },
  ],
});

export const CRASH_TABLE = defineTable({
  id: 'crash',
  caption: 'Power armor crash table',
  rows: CRASH_RESULTS,
  rowId: ({ id }) => id,
  roll: { dice: CRASH_DICE, modifier: 'difficulty − 3 + speed modifier − skill', from: ({ from }) => from },
  columns: [
    { head: 'Total', cell: (row) => bandText(CRASH_RESULTS, row) },
    { head: 'What happens', cell: ({ effect }) => effect },
  ],
});
