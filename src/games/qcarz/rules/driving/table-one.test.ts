import fc from 'fast-check';
import { expect, test } from 'vitest';
import { controlRating, neededForControl, standInNumber } from './table-one';

const check = (rating, turn, rest = {}) => ({ rating, turn, wounded: false, ownNumber: null, ...rest });

test.each([
  [3.25, 84, 6.25],
  [5, 0, 5],
  [5, 24, 5],
  [5, 25, 6],
  [5, 49, 6],
  [5, 50, 7],
  [5, 100, 9],
])('SR %d at %d mph is Rating %d', (sr, mph, rating) => {
  expect(controlRating({ sr, mph, spoiler: false }).value).toBe(rating);
});

test.each([
  [3.75, 49, 4.75],
  [3.75, 50, 5.5],
  [3.75, 101, 7.25],
  [3.75, 156, 9],
  [1, 200, 8.25],
])('with a spoiler, SR %d at %d mph is Rating %d', (sr, mph, rating) => {
  expect(controlRating({ sr, mph, spoiler: true }).value).toBe(rating);
});

test.each(['steep', 'gentle', 'own'])('Rating 6.25 at Turn IV needs the book’s 6 under the %s reading', (reading) => {
  expect(neededForControl(check(6.25, 4), reading)).toMatchObject({ kind: 'book', value: 6 });
});

test('both stand-ins pass through the one known cell', () => {
  expect([standInNumber(6.25, 4, 'steep').value, standInNumber(6.25, 4, 'gentle').value]).toEqual([6, 6]);
});

test('the readings of Table One disagree about Rating 6.25 at Turn VII', () => {
  expect(neededForControl(check(6.25, 7), 'steep')).toMatchObject({ kind: 'house-rule', value: 0 });
  expect(neededForControl(check(6.25, 7), 'gentle')).toMatchObject({ kind: 'house-rule', value: 3 });
  expect(neededForControl(check(6.25, 7), 'own')).toEqual({ kind: 'look-up' });
});

test('a number from the real table replaces the stand-in, and a wound still takes 2 from it', () => {
  const needed = neededForControl(check(8, 2, { ownNumber: 5, wounded: true }), 'steep');
  expect(needed).toMatchObject({ kind: 'own', value: 3 });
});

test('Turn VIII is lost whatever the Rating or the table', () => {
  expect(neededForControl(check(0.25, 8, { ownNumber: 10 }), 'own')).toEqual({ kind: 'automatic-loss' });
});

test('the house rule passes exactly the rolls for which die + Rating + twice the Turn is under 21', () => {
  const between = (min, max) => fc.integer({ min, max });
  fc.assert(
    fc.property(between(1, 80), between(1, 7), between(1, 10), (quarters, turn, die) => {
      expect(die <= standInNumber(quarters / 4, turn, 'steep').value).toBe(die + quarters / 4 + 2 * turn < 21);
    }),
  );
});
