import { expect, test } from 'vitest';
import { crashModifier } from '@/games/car-wars/rules/crash-roll';
import { CRASH_RESULTS, crashOdds, crashResult } from './crash';
import { brakingHazard, difficulty } from './handling';
import { lookUpMph } from './speed';

test.each([
  [0, 0],
  [2.5, 0],
  [5, 1],
  [10, 3],
  [25, 9],
])('braking by %d mph is a D%i', (mph, hazard) => {
  expect(brakingHazard(mph)).toBe(hazard);
});

test('moving backward adds D2 to a maneuver, but not to braking', () => {
  const backward = { brakingMph: 0, maneuver: 0, otherHazard: 0, isBackward: true };
  expect(difficulty({ ...backward, maneuver: 1 }).value).toBe(3);
  expect(difficulty({ ...backward, brakingMph: 5 }).value).toBe(1);
});

test.each([
  [-1, 'short-skid'],
  [2, 'short-skid'],
  [3, 'long-skid'],
  [5, 'long-skid'],
  [6, 'fall'],
  [8, 'fall'],
  [9, 'stunned'],
  [11, 'stunned'],
  [12, 'jammed'],
  [15, 'jammed'],
])('a crash roll of %i is %s', (total, id) => {
  expect(crashResult(total).id).toBe(id);
});

test.each([
  [25, 4, 0, 0, [1, 9, 16, 9, 1]],
  [12.5, 3, 1, -3, [10, 16, 9, 1, 0]],
])('at %d mph a D%i with skill %i modifies the crash roll by %i', (mph, hazard, skill, modifier, ways) => {
  expect(crashModifier(lookUpMph(mph), hazard, { skill, isWounded: false }).value).toBe(modifier);
  expect(CRASH_RESULTS.map((row) => Number(crashOdds(modifier).get(row) ?? 0))).toEqual(ways);
});
