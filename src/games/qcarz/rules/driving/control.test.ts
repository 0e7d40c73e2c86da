import { expect, test } from 'vitest';
import { percent } from '@/core/odds';
import { controlCheck, keepsControl, oneBandSlower } from './control';
import { forcedResult } from './maneuvers';
import { turnText } from './turns';

// prettier-ignore
const CRUISING = {
  sr: 3.25, mph: 84, spoiler: false, maxAcceleration: 20, antilock: false, isBike: false, wounded: false, bend: 0,
  maneuver: 'none', looseGround: false, brakingMph: 0, damage: 0, wheelsLost: 0, hazards: [], ownNumber: null,
};
const STANDARD = { tableOne: 'steep', braking: 'graded' };
const check = (changes) => controlCheck({ ...CRUISING, ...changes }, STANDARD);

test('a lane change, 32 damage and a Turn III bend make one check at Turn V', () => {
  expect(turnText(check({ maneuver: 'lane-change', damage: 32, bend: 3 }).turn.value)).toBe('Turn V');
});

test('oil, a curb, hard braking and a lost wheel all add up', () => {
  expect(check({ hazards: ['oil', 'obstacle'], brakingMph: 41, wheelsLost: 1 }).turn.value).toBe(3 + 2 + 4 + 1);
});

test('a beach adds Turn II to a turn, and nothing to driving straight', () => {
  expect([0, 1].map((bend) => check({ looseGround: true, bend }).turn.value)).toEqual([0, 3]);
  expect(check({ looseGround: true, bend: 1, maneuver: 'lane-change' }).turn.value).toBe(4);
});

test.each([
  [0, false, 100],
  [3, false, 80],
  [4, false, 60],
  [4, true, 40],
  [5, false, 40],
  [7, false, 0],
  [8, false, 0],
])('at Rating 6.25, Turn %d (wounded: %s) is held %d times in 100', (bend, wounded, chance) => {
  expect(percent(check({ bend, wounded }).chance)).toBe(chance);
});

test('the next band down from 84 or 75 mph tops out at 74, and there is none under 25', () => {
  expect([84, 75, 25, 24].map((mph) => oneBandSlower({ ...CRUISING, mph })?.mph)).toEqual([74, 74, 24, undefined]);
});

test('a number looked up for one Rating is not used for the slower band', () => {
  const slower = oneBandSlower({ ...CRUISING, bend: 2, ownNumber: 7 });
  expect(controlCheck(slower, { ...STANDARD, tableOne: 'own' }).chance).toBeUndefined();
});

test('above 30 mph a Spinout spins and a Roadblock rolls', () => {
  expect(['spinout', 'roadblock', 'lane-change'].map((id) => forcedResult(id, 31))).toEqual([
    'spin',
    'roll',
    undefined,
  ]);
  expect(forcedResult('roadblock', 30)).toBeUndefined();
});

test('needing 6, a 6 keeps control and a 7 loses it', () => {
  expect([6, 7, null].map((roll) => keepsControl(check({ bend: 4 }).needed, roll))).toEqual([true, false, undefined]);
});

test('a check that cannot be failed or cannot be passed needs no die', () => {
  expect([0, 1, 7, 8].map((bend) => keepsControl(check({ bend }).needed, null))).toEqual([true, true, false, false]);
});
