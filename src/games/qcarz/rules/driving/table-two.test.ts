import { expect, test } from 'vitest';
import { tableTwoModifier, tableTwoOdds, tableTwoResult } from './table-two';

const ways = (odds) => Object.fromEntries([...odds].map(([{ id }, count]) => [id, Number(count)]));

test('Table Two adds 1 for each full 25 mph, and 1 on a bike', () => {
  expect([24, 25, 84].map((mph) => tableTwoModifier(mph, false).value)).toEqual([0, 1, 3]);
  expect(tableTwoModifier(84, true).value).toBe(4);
});

test('under 25 mph the results fall as two dice do, and a roll is impossible', () => {
  expect(ways(tableTwoOdds(0, false))).toEqual({
    recovers: 1 + 2 + 3,
    'light-skid': 4 + 5 + 6 + 7,
    fishtail: 8 + 9 + 10,
    'moderate-skid': 9 + 8,
    'heavy-skid': 7 + 6,
    'wild-slide': 5 + 4 + 3,
    spin: 2 + 1,
  });
});

test('at 75 mph control cannot be regained, and the car rolls 6 times in 100', () => {
  expect(ways(tableTwoOdds(3, false))).not.toHaveProperty('recovers');
  expect(ways(tableTwoOdds(3, false)).roll).toBe(6);
});

test('an unconscious driver never regains control', () => {
  expect(ways(tableTwoOdds(0, true))).not.toHaveProperty('recovers');
});

test.each([
  [8, -1, 0],
  [11, -1, 0],
  [12, -2, 5],
  [15, -3, 10],
  [18, -3, 15],
])('a total of %d is %d to hit and costs %d mph', (total, aimModifier, mphLost) => {
  expect(tableTwoResult(total)).toMatchObject({ aimModifier, mphLost });
});
