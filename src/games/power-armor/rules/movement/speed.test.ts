import fc from 'fast-check';
import { expect, test } from 'vitest';
import { capacity, plantLimitLb, PLANTS } from '../design/plants';
import { rangeMiles, unitsPerMile } from './power';
import { acceleration, heaviestLbFor, reverseSpeed, topSpeed } from './speed';

test.each([
  [130, 260, 17.5, 10],
  [130, 261, 17.5, 5],
  [130, 400, 12.5, 5],
  [130, 506, 12.5, 5],
  [130, 507, 10, 5],
  [130, 520, 10, 5],
  [180, 260, 22.5, 10],
  [180, 360, 17.5, 10],
  [180, 550, 12.5, 5],
  [250, 275, 25, 10],
  [250, 450, 17.5, 10],
  [250, 501, 17.5, 5],
  [250, 750, 12.5, 5],
])('%i power moves %i lb at %d mph, accelerating by %i', (power, lb, top, gain) => {
  expect([topSpeed(power, lb).value, acceleration(power, lb).value]).toEqual([top, gain]);
});

test('the heaviest weight for a top speed reaches it, and one pound more does not', () => {
  fc.assert(
    fc.property(fc.constantFrom(130, 180, 250), fc.integer({ min: 4, max: 10 }), (power, steps) => {
      const lb = heaviestLbFor(power, steps * 2.5);
      expect([topSpeed(power, lb).value, topSpeed(power, lb + 1).value]).toEqual([steps * 2.5, steps * 2.5 - 2.5]);
    }),
  );
});

test('backward is half top speed, rounded down to 2.5 mph', () => {
  expect([20, 17.5].map((top) => reverseSpeed(top).value)).toEqual([10, 7.5]);
});

test('the plants move 520, 720 and 1,000 lb and hold 25, 50 and 75 power units', () => {
  expect(Object.values(PLANTS).map((plant) => [plantLimitLb(plant.power), capacity(plant)])).toEqual([
    [520, 25],
    [720, 50],
    [1000, 75],
  ]);
});

test.each([
  [20, 2.5, 30],
  [10, 1.25, 60],
])('a large plant at %i of 20 mph uses %d units a mile and lasts %i miles', (mph, units, miles) => {
  expect([unitsPerMile(75, mph, 20).value, rangeMiles(mph, 20).value]).toEqual([units, miles]);
});
