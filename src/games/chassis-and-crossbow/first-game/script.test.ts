// Worked from the addendum and the Car Wars base figures.
import { expect, test } from 'vitest';
import { startedBy } from '@/site/first-game/playthrough';
import { plateOn } from '../rules/bill';
import { SET_UP_LINK } from '../tools/tracker/set-up-link';
import { LINKS, ONE, PRICE, ROCKET_HIT, TWO } from './script';

test('the link for four gives four armed Katydids, each within the budget', () => {
  const armed = {
    mph: 30,
    arms: [{ weapon: 'shotgun' }, { weapon: 'crossbow', shots: 10 }, { weapon: 'law', shots: 1 }],
  };
  expect(startedBy(SET_UP_LINK, LINKS.four).vehicles).toMatchObject(Array(4).fill(armed));
  // The car, a shotgun with ten shells, a crossbow with ten bolts, and a LAW.
  expect(PRICE).toBe(3235 + 120 + 10 + 75 + 20 + 2000);
});

test('the LAW needs 7 at point blank, and 3 of its 7 damage gets through 3 armor and 1 skin', () => {
  // 8, with +4 for the range and −1 each for a moving gunner, a subcompact and 30 mph.
  expect([ONE.first.inches, ONE.rocket.inches, ONE.rocket.needed.value]).toEqual([3, 0.5, 7]);
  expect(ROCKET_HIT).toMatchObject({ dealt: 7, through: { value: 3 }, lost: 1 });
  expect(plateOn(ONE.rocket.target.plates, 'right').points).toBe(2);
  expect([ONE.jolt, ...ONE.rocket.target.crew.map(({ damagePoints }) => damagePoints)]).toEqual([2, 3, 3]);
});

test('the crossbow needs 11, and wounds the driver', () => {
  // 6, with +4, then −1 for a moving gunner, −5 for a person inside, −1 for 30 mph and −2 for the hazard.
  expect(ONE.bolt.needed.value).toBe(11);
  expect(ONE.bolt.target).toMatchObject({ handling: -1, crew: [{ damagePoints: 2 }, { damagePoints: 3 }] });
});

test('a 90° bend at 20 mph needs a 3, and a crash roll of 5 + 3 − 2 is a moderate skid', () => {
  expect(TWO.recovered).toBe(0);
  expect(TWO.firstBends).toMatchObject({ difficulty: 6, status: -6, needed: 3, after: { mph: 20 } });
  expect(TWO.secondBends).toMatchObject({
    needed: 3,
    modifier: { value: 1 },
    after: { mph: 10, damageTaken: { 'back-left': 1 } },
  });
  expect([TWO.first.to, TWO.second.to]).toMatchObject([
    { at: [3.25, 2.75], heading: 90 },
    { at: [3.75, 5.25], heading: 270 },
  ]);
});
