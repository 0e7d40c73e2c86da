import { expect, test } from 'vitest';
import { brakingHazard, damageHazard, wheelHazard, wreckage } from './hazards';

const BLUE_FURY = { maxAcceleration: 18, antilock: false };

test.each([
  [18, 0, 0, 0],
  [19, 2, 2, 3],
  [27, 2, 2, 3],
  [28, 3, 2, 3],
  [36, 3, 2, 3],
  [37, 4, 4, 4],
])('braking by %d mph with a maximum of 18 is Turn %d, or %d and %d under the other readings', (mph, ...turns) => {
  expect(['graded', 'mild', 'harsh'].map((reading) => brakingHazard(mph, BLUE_FURY, reading))).toEqual(turns);
});

test('antilock brakes make 23 mph safe with a maximum of 18, but not 24', () => {
  expect([23, 24].map((mph) => brakingHazard(mph, { ...BLUE_FURY, antilock: true }, 'graded'))).toEqual([0, 2]);
});

test('20 damage in a round is Turn I and 40 is Turn II', () => {
  expect([19, 20, 39, 40, 500].map(damageHazard)).toEqual([0, 1, 1, 2, 2]);
});

test('20 points from one weapon leave debris, and 40 or a lost wheel an obstacle', () => {
  expect([19, 20, 40].map((points) => wreckage(points))).toEqual([undefined, 'debris', 'obstacle']);
  expect(wreckage(7, true)).toBe('obstacle');
});

test('one lost wheel is Turn I, and two, or one on a bike, Turn III', () => {
  expect([0, 1, 2, 4].map((lost) => wheelHazard(lost, false))).toEqual([0, 1, 3, 3]);
  expect([0, 1].map((lost) => wheelHazard(lost, true))).toEqual([0, 3]);
});
