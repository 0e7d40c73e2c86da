import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damageDice, difficultyOf, successesFor } from './aiming';
import { gunOf } from './guns';
import { WEAPONS } from '../vehicle/weapons';

const shot = (gun, situation = {}) => ({
  gun: gunOf(gun),
  tiles: 0,
  targetKmh: 0,
  course: 'across',
  target: 'car',
  bodyPart: 'any',
  lessExposed: false,
  cover: false,
  hazard: 0,
  aimed: 0,
  ...situation,
});

test.each([
  [40, 'across', 0],
  [45, 'across', 1],
  [95, 'across', 2],
  [140, 'across', 2],
  [145, 'across', 3],
  [55, 'diagonal', 0],
  [60, 'diagonal', 1],
  [130, 'diagonal', 1],
  [135, 'diagonal', 2],
  [205, 'diagonal', 3],
])('A target at %i km/h, %s, adds %i', (targetKmh, course, adds) => {
  expect(difficultyOf(shot('gun-turret', { targetKmh, course })).value).toBe(adds);
});

test.each([
  [
    'a covered car’s end at twice the distance, while steering',
    7,
    'gun-turret',
    { tiles: 24, cover: true, target: 'car-end', hazard: 5 },
  ],
  ['a person inside a rifle’s distance', 4, 'modern-rifle', { tiles: 10, target: 'person' }],
  ['a person’s vital organs', 8, 'army-gunner', { tiles: 15, target: 'person', bodyPart: 'vitals' }],
  ['a bike’s less exposed end', 4, 'gun-turret', { target: 'bike-end', lessExposed: true }],
  ['a car with razor blades', 0, 'razor-blades', { tiles: 10 }],
])('Hitting %s is difficulty %i', (_, difficulty, gun, situation) => {
  expect(difficultyOf(shot(gun, situation)).value).toBe(difficulty);
});

test.each([
  ['recoilless-gun', 4, 2, 0, 3],
  ['recoilless-gun', 2, 4, 0, 5],
  ['recoilless-gun', 4, 2, 2, 5],
  ['recoilless-gun', 9, 1, 0, 0],
  ['heavy-machine-gun', 4, 5, 0, 2],
  ['heavy-machine-gun', 4, 5, 2, 2],
  ['rocket-launcher', 4, 5, 1, 3],
  ['soldier', 4, 2, 2, 1],
  ['body-guard', 4, 2, 2, 3],
])('%s at difficulty %i, with %i successes and %i aiming, rolls %i dice', (gun, difficulty, successes, aimed, dice) => {
  expect(damageDice(shot(gun, { hazard: difficulty * 2, aimed }), successes).value).toBe(dice);
});

test('The successes named for a hit or for full damage are the fewest that do it', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.keys(WEAPONS)),
      fc.nat(120),
      fc.nat(2),
      fc.boolean(),
      (gun, tiles, aimed, full) => {
        const fired = shot(gun, { tiles, aimed });
        const dice = full ? fired.gun.damage : 1;
        const needed = successesFor(fired, dice);
        expect(damageDice(fired, needed).value).toBeGreaterThanOrEqual(dice);
        if (needed > 0) expect(damageDice(fired, needed - 1).value).toBeLessThan(dice);
      },
    ),
  );
});
