import { bandText } from '@/core/bands';
import { counted, signed } from '@/core/format';
import { percentText } from '@/core/odds';
import { defineTable } from '@/core/table';
import type { Track } from '../rules/countdown-tracks';
import { MARKING, marksUnder } from '../rules/marks';
import { MOVE_DICE, resultChance, RESULTS } from '../rules/moves';
import { SAMPLE_RACES } from '../rules/sample-races';

const MARKS = marksUnder(MARKING.standard);

export const MARKS_TABLE = defineTable({
  id: 'marks',
  caption: 'Results and segments marked, by house rule',
  rows: RESULTS,
  columns: [
    { head: 'Total', cell: (row) => bandText(RESULTS, row) },
    { head: 'Result', cell: ({ name }) => name },
    { head: 'Your track', cell: ({ id }) => MARKS[id].own },
    { head: 'Rival’s track', cell: ({ id }) => MARKS[id].rival },
  ],
  rowId: ({ id }) => id,
  roll: { dice: MOVE_DICE, modifier: 'the stat, with any forward and ongoing', from: ({ from }) => from },
});

export const ODDS_TABLE = defineTable({
  id: 'odds',
  caption: 'Chance of each result on two six-sided dice',
  rows: [-3, -2, -1, 0, 1, 2, 3, 4].map((modifier) => ({ modifier })),
  columns: [
    { head: 'Modifier', cell: ({ modifier }) => signed(modifier) },
    ...RESULTS.map(({ id, name }) => ({
      head: name,
      cell: ({ modifier }: { modifier: number }) => percentText(resultChance(modifier, id)),
    })),
  ],
});

const trackText = ({ segments, stages }: Track): string =>
  `${counted(segments, 'segment')}, ${counted(stages, 'stage')}`;

export const SAMPLE_RACES_TABLE = defineTable({
  id: 'samples',
  caption: 'The four sample tracks; a name opens it in the tracker',
  rows: SAMPLE_RACES,
  columns: [
    { head: 'Scene', cell: ({ id, name }) => `[${name}](tool:tracker?race=${id})` },
    { head: 'Players’ track', cell: ({ tracks }) => trackText(tracks[0]) },
    { head: 'Other track', cell: ({ tracks }) => trackText(tracks[1]) },
  ],
});
