import { expect, test } from 'vitest';
import { percentText } from '@/core/odds';
import { CERTAIN_LOSS, controlChance, controlNeeded, recoveredStatus, statusAfter } from './control';

test.each([
  [0, -6, undefined],
  [10, -5, undefined],
  [10, -6, 2],
  [15, -5, 2],
  [20, -6, 3],
  [25, -4, undefined],
  [25, -5, 2],
  [30, -6, 4],
  [33, -4, 2],
  [40, -3, undefined],
  [60, -5, 4],
  [80, -2, 3],
  [90, -6, CERTAIN_LOSS],
  [135, 0, 3],
  [135, 1, undefined],
  [140, -3, CERTAIN_LOSS],
  [300, 6, 3],
  [300, 7, undefined],
])('at %i mph and status %i the control roll is %s', (mph, status, needed) => {
  expect(controlNeeded(mph, status)).toBe(needed);
});

test('HC 2 and a Driver +1 regain 3 a turn (p. 9)', () => expect(recoveredStatus(-4, 2, 1)).toBe(-1));

test('needing 4 keeps control half the time', () => {
  expect(percentText(controlChance(4))).toBe('50%');
});

test('handling status stops at −6', () => {
  expect([statusAfter(-1, 3).value, statusAfter(-1, 9).value]).toEqual([-4, -6]);
});

test('status recovers by handling class plus skill, by at least 1, and never past the class', () => {
  expect([recoveredStatus(-6, -1, 0), recoveredStatus(-6, -1, 3), recoveredStatus(-1, 0, 3)]).toEqual([-5, -4, 0]);
});
