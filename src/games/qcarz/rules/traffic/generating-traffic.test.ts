import { expect, test } from 'vitest';
import { percent } from '@/core/odds';
import { TRAFFIC_TABLE, trafficAppears, trafficChance, trafficRow, trafficRowChance } from './generating-traffic';
import { trafficCard } from './traffic-card';

test('traffic needs a roll under the Amount, and a tie brings none', () => {
  expect([4, 5, 6].map((roll) => trafficAppears(roll, 5))).toEqual([true, false, false]);
});

test.each([
  [1, 30, 0],
  [5, 1, 40],
  [5, 2, 64],
  [10, 3, 99.9],
])('at Amount %d with %d rolling, %d rounds in 100 bring traffic', (amount, players, chance) => {
  expect(percent(trafficChance(amount, players))).toBe(chance);
});

test('a 4 and a 2 bring a small car, and a double zero the armored truck', () => {
  expect([42, 0, 100].map((roll) => trafficRow(roll).id)).toEqual(['small-car', 'armored-truck', 'armored-truck']);
});

test('each row of the traffic table is as wide as the book’s', () => {
  expect(TRAFFIC_TABLE.map((row) => percent(trafficRowChance(row)))).toEqual([3, 8, 3, 18, 32, 9, 8, 6, 5, 7, 1]);
});

test('a pickup handles like a sport-ute but has its own hits and load', () => {
  expect(trafficCard('pickup-truck')).toMatchObject({ Hits: '34', 'Slide Rating': '6', 'Max load': '1,000–3,000 lb' });
});

test('the battle tank has armor in place of hits, and gets 1 mpg at 50', () => {
  const card = trafficCard('main-battle-tank');
  expect(card).toMatchObject({ 'Military-grade armor': 'F500 L350 R350 B300 T140 U170', 'Mpg at 50': '1' });
  expect(card).not.toHaveProperty('Hits');
});
