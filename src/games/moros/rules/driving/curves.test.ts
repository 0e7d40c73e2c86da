import { expect, test } from 'vitest';
import { curveAt, tilesForward } from './curves';

const cell = (kmh, tiles) => {
  const curve = curveAt(kmh, tiles);
  return curve ? `${{ quarter: 'Q', half: 'H' }[curve.turn] ?? ''}${curve.hazard}` : 'X';
};

test.each([
  [10, 2, 'Q2 H4 X X X'],
  [20, 4, '2 Q4 H6 X X'],
  [30, 6, '2 4 Q6 H8 X'],
  [40, 8, '2 4 6 Q8 H10'],
  [50, 10, '2 4 6 8 Q10'],
  [120, 24, '2 4 6 8 10'],
  [25, 5, '2 Q4 H6 X X'],
  [0, 0, 'X X X X X'],
])('At %i km/h a car moves %i tiles, and its curves are %s', (kmh, forward, row) => {
  expect(tilesForward(kmh)).toBe(forward);
  expect([2, 4, 6, 8, 10].map((tiles) => cell(kmh, tiles)).join(' ')).toBe(row);
});

test('A curve above 40 km/h is not passed off as printed', () => {
  expect([40, 50].map((kmh) => curveAt(kmh, 2).printed)).toEqual([true, false]);
});
