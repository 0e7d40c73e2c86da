// Worked from the addendum and the Car Wars base figures. Both suits are −2 to hit.
import { expect, test } from 'vitest';
import { startedBy } from '@/site/first-game/playthrough';
import { SET_UP_LINK } from '../tools/tracker/set-up-link';
import { LINKS, ONE, THREE, TURNS_TO_WIN, TWO } from './script';

const told = ({ inches, needed, after }) => [inches, needed.value, after.left.armor, after.status];

test('the link for four gives two of each suit, on the march', () => {
  const { suits } = startedBy(SET_UP_LINK, LINKS.four);
  expect(suits.map(({ left, mph }) => [left.armor, mph])).toEqual([33, 25, 25, 33].map((armor) => [armor, 10]));
});

test('walking, the suits are even; standing, the Breacher is quicker', () => {
  // 25 ÷ (10/36 × 3.5) and 33 ÷ (6/36 × 7); then 25 ÷ (33/36 × 3.5) and 33 ÷ (30/36 × 7).
  expect(TURNS_TO_WIN).toEqual({ walking: { patrol: 26, breacher: 28 }, standing: { patrol: 8, breacher: 6 } });
});

test('in turn 1 the range costs 1, and a hit for 4 is a D1', () => {
  expect([ONE.patrolFires, ONE.breacherFires].map(told)).toEqual([
    [4.5, 10, 21, -2],
    [4.5, 11, 33, -1],
  ]);
});

test('in turn 2 stopping from 10 mph is a safe D3, and makes both shots easier', () => {
  expect(TWO.patrolStops).toMatchObject({ difficulty: { value: 3 }, status: { value: -4 }, needed: undefined });
  // 7 + 2, less 1 each for standing, bracing and a second shot; 8 + 2, less 1 each for a still target and a second shot.
  expect([TWO.patrolFires, TWO.breacherFires].map(told)).toEqual([
    [3.5, 6, 15, -3],
    [3.5, 8, 24, -6],
  ]);
});

test('in turn 3 a D4 at 12.5 mph needs a 3, and a crash roll of 7 + 1 − 2 is a fall that does no damage', () => {
  expect(THREE.bend).toMatchObject({ status: { value: -6 }, needed: 3, crashModifier: { value: -1 } });
  expect(THREE.after).toMatchObject({ posture: 'prone', mph: 0, stunnedPhases: 0, left: { armor: 15 } });
});
