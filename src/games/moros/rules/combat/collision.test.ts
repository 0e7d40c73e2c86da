import { expect, test } from 'vitest';
import { collide, collisionDamage } from './collision';

test.each([
  ['obstacle', 5, false, 3, 0],
  ['obstacle', 10, false, 3, 0],
  ['obstacle', 30, false, 3, 2],
  ['obstacle', 80, false, 3, 7],
  ['obstacle', 85, false, 3, 7],
  ['obstacle', 80, true, 3, 3],
  ['streetlight', 20, false, 3, 1],
  ['streetlight', 150, false, 3, 2],
  ['high', 100, false, 3, 2],
  ['high', 70, false, 0, 0],
  ['light', 120, false, 3, 0],
])('Into %s at %i km/h (much heavier: %s) is %i dice and %i hits', (into, kmh, heavier, dice, hits) => {
  expect(collide({ into, kmh, heavier })).toMatchObject({ dice, hits: { value: hits } });
});

test('A high slope at 100 km/h is a collision at 30', () => {
  expect(collide({ into: 'high', kmh: 100, heavier: false }).kmh).toBe(30);
});

test('Successes add to the hits, unless there was no collision', () => {
  const damage = (into) => collisionDamage(collide({ into, kmh: 60, heavier: false }), 2).value;
  expect([damage('obstacle'), damage('light')]).toEqual([7, 0]);
});
