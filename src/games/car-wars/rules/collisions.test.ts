import { expect, test } from 'vitest';
import { diceText } from '@/core/dice';
import { aftermath, collisionSpeed, damageModifier, PEDESTRIAN_MODIFIER, ramDamage, ramDice } from './collisions';

const party = (mph, lb) => ({ mph, modifier: damageModifier(lb) });

test.each([
  [0, '0d'],
  [2.5, '1d−4'],
  [5, '1d−4'],
  [10, '1d−2'],
  [15, '1d−1'],
  [20, '1d'],
  [30, '1d'],
  [35, '2d'],
  [85, '12d'],
  [100, '15d'],
])('a collision at %d mph rolls %s', (mph, dice) => expect(diceText(ramDice(mph))).toBe(dice));

test.each([
  [2000, 1 / 3],
  [2001, 2 / 3],
  [4000, 2 / 3],
  [4001, 1],
  [8000, 1],
  [8001, 2],
  [12001, 3],
])('%i lb has a damage modifier of %d', (lb, modifier) => expect(damageModifier(lb)).toBe(modifier));

test.each([
  ['t-bone', false, 40, 30, 2300, 6600, 14, 40, 14, 9],
  ['rear', false, 60, 45, 5460, 1280, 6, 15, 1, 5],
  ['sideswipe', false, 70, 40, 4000, 4001, 5, 10, 3, 2],
  ['sideswipe', false, 40, 70, 4000, 4001, 1, 10, 0, 0],
  ['sideswipe', true, 70, 60, 2000, 2001, 10, 35, 6, 3],
  ['head-on', false, 30, 20, 3700, 1280, 18, 50, 6, 12],
  ['rear', false, 30, 50, 3700, 3700, 6, 0, 0, 0],
])(
  '%s (opposed: %s) at %i and %i mph, %i and %i lb, rolling %i: speed %i, damage %i and %i',
  (type, isOpposed, aMph, bMph, aLb, bLb, roll, mph, toA, toB) => {
    const [a, b] = [party(aMph, aLb), party(bMph, bLb)];
    expect(collisionSpeed({ type, isOpposed, a, b }).value).toBe(mph);
    expect([b, a].map((other) => ramDamage(ramDice(mph), roll, other.modifier).value)).toEqual([toA, toB]);
  },
);

// A 5,000 lb car at 60 keeps ¾ against a cycle, 45 mph. The cycle at 30 keeps ¼, rounded up to 10.
test.each([
  ['head-on', { mph: 35, hazard: 3 }, { mph: 0, hazard: 3 }],
  ['rear', { mph: 55, hazard: 1 }, { mph: 55, hazard: 3 }],
  ['t-bone', { mph: 45, hazard: 2 }, { mph: 30, hazard: 1 }],
  ['sideswipe', { mph: 60, hazard: 1 }, { mph: 30, hazard: 1 }],
])('after a %s collision between a car at 60 and a cycle at 30, speeds and hazards follow the table', (type, a, b) =>
  expect(aftermath({ type, a: party(60, 5000), b: party(30, 1200) })).toMatchObject({ a, b }),
);

test('head-on, the one with the lower temporary speed is pushed, and in a T-bone the one that is struck', () => {
  const pushed = (type, aMph, bMph) => aftermath({ type, a: party(aMph, 3000), b: party(bMph, 3000) }).pushed;
  expect([pushed('head-on', 40, 20), pushed('head-on', 20, 40), pushed('head-on', 30, 30)]).toEqual([
    'b',
    'a',
    undefined,
  ]);
  expect([pushed('t-bone', 20, 40), pushed('rear', 40, 20)]).toEqual(['b', undefined]);
});

test('a car at 40 mph keeps ¾ against a pedestrian, and takes a D3', () =>
  expect(aftermath({ type: 'head-on', a: party(40, 3000), b: { mph: 0, modifier: PEDESTRIAN_MODIFIER } })).toEqual({
    a: { mph: 30, hazard: 3 },
  }));

test('no new speeds are given for a vehicle over 12,000 lb', () =>
  expect(aftermath({ type: 'rear', a: party(40, 12001), b: party(10, 3000) })).toBeUndefined());

test('the Shogun, the Killer Kart and the Hotshot have modifiers of ⅓, ⅔ and 1 (p. 19)', () =>
  expect([800, 2300, 6600].map(damageModifier)).toEqual([1 / 3, 2 / 3, 1]));
