import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '@/core/round';
import { allocate, damageTaken, HIT_ORDER, repairCost, struckParts } from './damage';
import { fallDamage } from './falls';

const SUIT = { armor: 4, front: 2, operator: 3, plant: 2, back: 4, 'left-arm': 3 };

test.each([
  ['vehicular', 7, 7],
  ['hand', 7, 3],
  ['hand', 1, 0],
  ['burst', 6, 3],
  ['flechette', 5, 2],
  ['punch', 5, 5],
  ['collision', 5, 5],
] as const)('a %s attack that rolls %i does %i', (attack, rolled, taken) => {
  expect(damageTaken(attack, rolled).value).toBe(taken);
});

test.each([
  ['front', { armor: 0, front: 0, operator: 0, plant: 1 }, 0],
  ['rear', { armor: 0, back: 0, plant: 0 }, 0],
  ['side', { armor: 0, operator: 0 }, 3],
  ['left-arm', { 'left-arm': 0 }, 7],
] as const)('10 points to the %s strike the parts in the book’s order', (struck, changed, spare) => {
  expect(allocate(10, struckParts(struck), SUIT)).toMatchObject({ after: { ...SUIT, ...changed }, spare });
});

test('every point of a hit is either absorbed or passes through', () => {
  fc.assert(
    fc.property(fc.nat(40), fc.constantFrom(...Object.values(HIT_ORDER)), (points, order) => {
      const { after, spare } = allocate(points, order, SUIT);
      expect(sum(Object.values(SUIT)) - sum(Object.values(after)) + spare).toBe(points);
    }),
  );
});

test.each([
  [0, 6, 0],
  [2.5, 1, 0],
  [10, 5, 1],
  [12.5, 4, 1],
  [15, 6, 1],
  [17.5, 6, 2],
])('a fall at %d mph with a %i on the die does %i', (mph, die, damage) => {
  expect(fallDamage(mph, die).value).toBe(damage);
});

test('7 points of armor on a medium frame cost $154 to repair', () => {
  expect(repairCost(7, 11).value).toBe(154);
});
