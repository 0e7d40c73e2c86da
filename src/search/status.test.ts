import { expect, test } from 'vitest';
import { statusOf } from './status';

const CATALOG = { games: [{ id: 'qcarz', title: 'QCarz' }] };
const LOOSE = { results: [{}], instead: [], elsewhere: [], absent: 'sword' };

test.each([
  [{}, 'No rule mentions “sword”. These are loose matches.'],
  [{ game: 'qcarz' }, 'No rule mentions “sword” in QCarz. These are loose matches.'],
  [{ game: 'qcarz', instead: [{}] }, 'No rule mentions “sword” in QCarz. Another game has it.'],
])('a missing word is owned up to, with the game that lacks it (%#)', (more, line) =>
  expect(statusOf({ ...LOOSE, ...more }, CATALOG)).toBe(line),
);
