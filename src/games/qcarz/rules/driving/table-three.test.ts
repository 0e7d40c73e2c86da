import { expect, test } from 'vitest';
import { roadsideCollisions, speedAfter, tableThreeModifier, tableThreeOdds, tableThreeResult } from './table-three';

test('Table Three adds 1 for each full 10 mph', () => {
  expect([9, 10, 65].map((mph) => tableThreeModifier(mph).value)).toEqual([0, 1, 6]);
});

test.each([
  [5, 'shoulder', 55],
  [6, 'ditch', 50],
  [12, 'rough', 45],
  [13, 'guard-rail', 35],
  [16, 'wall', 0],
  [17, 'boulder', 0],
  [20, 'gully', 0],
  [21, 'chasm', 0],
])('a total of %d is the %s, and leaves a car at 60 doing %d', (total, id, mph) => {
  expect(tableThreeResult(total).id).toBe(id);
  expect(speedAfter(tableThreeResult(total), 60)).toBe(mph);
});

test('a slow car stops rather than going backward', () => {
  expect(speedAfter(tableThreeResult(13), 10)).toBe(0);
});

test('at 60 mph the chasm takes a roll of 15 or more, 21 times in 100', () => {
  expect(tableThreeOdds(6).get(tableThreeResult(21))).toBe(21n);
});

test.each([
  ['rough', 12, 70, []],
  ['guard rail', 13, 70, [[70, 25]]],
  ['wall', 15, 70, [[70, 50]]],
  ['boulder', 17, 70, [[70, Infinity]]],
  [
    'gully',
    19,
    70,
    [
      [70, 25],
      [45, Infinity],
    ],
  ],
  ['gully', 19, 20, [[20, 25]]],
  ['chasm', 21, 70, [[70, 25]]],
])('the %s, on a total of %d at %d mph, brings these collisions: %j', (_, total, mph, expected) => {
  expect(roadsideCollisions(tableThreeResult(total), mph).map((each) => [each.mph, each.objectHits])).toEqual(expected);
});
