import { expect, test } from 'vitest';
import { resolveCrash, struckFaces } from './collision';

const CRASH = {
  type: 'head-on',
  isOpposed: false,
  side: 'left',
  aMph: 40,
  aLb: 3700,
  struck: 'vehicle',
  bMph: 0,
  bLb: 5000,
  objectDamagePoints: 0,
};
const takes = (changes, faces) =>
  Object.values(resolveCrash({ ...CRASH, ...changes }).damage(faces)).map(({ value }) => value);

test('a compact that rolls 15 against a pedestrian deals 10 and takes 3', () =>
  expect(takes({ struck: 'pedestrian' }, 15)).toEqual([3, 10]));

test('a fixed object returns what it takes, up to its own DP', () => {
  expect(takes({ struck: 'object', objectDamagePoints: 20 }, 15)).toEqual([10, 10]);
  expect(takes({ struck: 'object', objectDamagePoints: 4 }, 15)).toEqual([4, 10]);
});

test('a fixed object has no speed of its own', () =>
  expect(resolveCrash({ ...CRASH, struck: 'object', bMph: 60 }).speed.value).toBe(40));

test.each([
  [{ type: 'rear', bMph: 50 }, /unless it is going faster/],
  [{ type: 'rear', bMph: 40 }, /unless it is going faster/],
  [{ type: 't-bone', aMph: 0, bMph: 30 }, /stands still/],
  [{ aMph: 0 }, /Neither is moving/],
  [{ aMph: 0, struck: 'object', bMph: 30 }, /Neither is moving/],
])('%o is no collision, and the answer says why', (changes, reason) =>
  expect(resolveCrash({ ...CRASH, ...changes }).refusal).toMatch(reason),
);

test('a parked car can be met head-on', () =>
  expect(resolveCrash({ ...CRASH, aMph: 0, bMph: 30 }).refusal).toBeUndefined());

test('cars going the same way scrape opposite sides, and oncoming cars the same side', () => {
  expect(struckFaces({ ...CRASH, type: 'sideswipe' })).toEqual({ a: 'right', b: 'left' });
  expect(struckFaces({ ...CRASH, type: 'sideswipe', isOpposed: true })).toEqual({ a: 'left', b: 'left' });
});

test.each([
  ['stands at 40 mph (p. 22)', { aLb: 5500 }, 12, 12, { mph: 0, hazard: 4 }],
  ['falls at 80 mph (p. 22)', { aLb: 5500, aMph: 80 }, 41, 20, { mph: 40, hazard: 4 }],
  ['stands against a Katydid', { aLb: 2300 }, 12, 8, { mph: 0, hazard: 4 }],
  ['falls to exactly its DP', { aLb: 5500, aMph: 45 }, 20, 20, { mph: 25, hazard: 2 }],
  ['is sideswiped', { aLb: 5500, aMph: 60, type: 'sideswipe' }, 4, 3, { mph: 60, hazard: 2 }],
])('a tree of 20 DP %s', (_, changes, faces, taken, a) => {
  const { damage, after } = resolveCrash({ ...CRASH, struck: 'object', objectDamagePoints: 20, ...changes });
  expect([damage(faces).a.value, after(faces)]).toEqual([taken, { a }]);
});
