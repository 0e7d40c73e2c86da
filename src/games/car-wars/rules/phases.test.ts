import { expect, test } from 'vitest';
import { sum } from '@/core/round';
import { inchesByPhase, moveText } from './phases';

test.each([
  [0, [0, 0, 0, 0, 0]],
  [5, [0.5, 0, 0, 0, 0]],
  [15, [1, 0, 0.5, 0, 0]],
  [25, [1, 0, 1, 0, 0.5]],
  [30, [1, 0, 1, 0, 1]],
  [35, [1, 0.5, 1, 0, 1]],
  [45, [1, 1, 1, 0.5, 1]],
  [55, [1.5, 1, 1, 1, 1]],
  [85, [2, 1.5, 2, 1, 2]],
  [135, [3, 2.5, 3, 2, 3]],
  [295, [6, 6, 6, 5.5, 6]],
])('at %i mph the chart on page 7 gives moves of %j', (mph, inches) => expect(inchesByPhase(mph)).toEqual(inches));

test('12.5 mph moves as 15 does, with a quarter inch for the half-move (p. 8)', () =>
  expect(inchesByPhase(12.5).map(moveText)).toEqual(['1″', '–', '¼″', '–', '–']));

test('forward or backward, the five moves come to an inch for each 10 mph', () => {
  for (let mph = -30; mph <= 300; mph += 2.5) expect(sum(inchesByPhase(mph))).toBe(Math.abs(mph) / 10);
});
