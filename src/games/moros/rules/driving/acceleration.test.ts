import fc from 'fast-check';
import { expect, test } from 'vitest';
import { greatestGain, runUpToCruise } from './acceleration';
import { CARS } from '../vehicle/cars';

test.each([
  ['sport-car', 0, 25],
  ['sport-car', 150, 170],
  ['sport-car', 160, 170],
  ['sport-car', 165, 175],
  ['sport-car', 180, 190],
  ['sport-car', 195, 200],
  ['sport-car', 200, 205],
  ['compact', 75, 90],
  ['sub-compact', 50, 60],
] as const)('A %s at %i km/h can reach %i in a second', (car, kmh, next) => {
  expect(kmh + greatestGain(CARS[car], kmh, '30-below').value).toBe(next);
});

test('A sport-car takes ten seconds to reach cruising speed', () => {
  expect(runUpToCruise(CARS['sport-car'], 0, '30-below')).toEqual([25, 50, 75, 100, 125, 150, 170, 180, 190, 200]);
});

test('Where full acceleration ends 40 below cruising speed, a sport-car at 150 gains 10 instead of 20', () => {
  expect(greatestGain(CARS['sport-car'], 150, '30-below').value).toBe(20);
  expect(greatestGain(CARS['sport-car'], 150, '40-below').value).toBe(10);
});

test('An engine with no acceleration left never reaches cruising speed', () => {
  expect(runUpToCruise({ acceleration: 0, cruiseKmh: 100 }, 20, '30-below')).toEqual([]);
});

test('A car never gains more than its acceleration, nor jumps past cruising speed', () => {
  fc.assert(
    fc.property(fc.nat(40), fc.integer({ min: 1, max: 300 }), fc.nat(299), (acceleration, cruiseKmh, kmh) => {
      const gain = greatestGain({ acceleration, cruiseKmh }, kmh, '30-below').value;
      expect(gain).toBeGreaterThanOrEqual(Math.min(1, acceleration));
      expect(gain).toBeLessThanOrEqual(Math.min(acceleration, kmh < cruiseKmh ? cruiseKmh - kmh : 5));
    }),
  );
});
