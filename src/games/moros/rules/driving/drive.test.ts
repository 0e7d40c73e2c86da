import { expect, test } from 'vitest';
import { brakingHazard, slideOf } from './braking';
import { driveOneSecond } from './drive';

const STEADY = {
  acceleration: 25,
  cruiseKmh: 200,
  curveHandling: 3,
  kmh: 70,
  change: 0,
  tilesSideways: 0,
  maximumKmh: null,
  slope: 'level',
  downhill: false,
  slopeBonus: 0,
  rough: false,
  nitro: false,
  carried: 0,
  oil: false,
  wet: false,
  gyro: false,
  impact: 0,
  wantedHazard: 0,
  drivingDice: 7,
  isCoasting: false,
  nitroLeft: null,
  slideDie: null,
};
const drive = (plan, successes = 0) => driveOneSecond({ ...STEADY, ...plan, successes }, '30-below');

test('Braking by 10 to 60 km/h is hazard 0, 1, 3, 5, 7 and 9, and 15 counts as 20', () => {
  expect([10, 20, 30, 40, 50, 60, 15].map(brakingHazard)).toEqual([0, 1, 3, 5, 7, 9, 1]);
});

test('A 1 slides the car 6 tiles left, and gyros halve that', () => {
  expect(slideOf(1, false)).toEqual({ tiles: 6, toward: 'left' });
  expect(slideOf(6, true)).toEqual({ tiles: 3, toward: 'right' });
});

test('Curve 4 and braking 3, less handling 3 and 2 successes, is a minor slide with half the braking', () => {
  const second = drive({ change: -30, tilesSideways: 4 }, 2);
  expect(second).toMatchObject({ raw: 7, toBeat: 4, hazard: { value: 2 }, result: { name: 'Minor slide' } });
  expect(second).toMatchObject({ brakingSlide: true, awaited: 'slide', speedAfter: { value: 70 - 15 - 20 } });
});

test.each([
  [6, 7, 0, 0],
  [6, 7, 3, 3],
  [6, 2, 3, 4],
  [6, 0, 3, 6],
  [2, 4, 3, 3],
  [0, 2, 3, 2],
])(
  'Against hazard %i, a driver with %i successes who wants hazard %i gets %i',
  (impact, successes, wantedHazard, left) => {
    expect(drive({ impact, wantedHazard }, successes).hazard.value).toBe(left);
  },
);

test('A hazard of 8 is a tumble', () => {
  const second = drive({ change: -40, tilesSideways: 6, carried: 1, curveHandling: 1 }, 3);
  expect(second).toMatchObject({ hazard: { value: 8 }, result: { name: 'Tumble' } });
});

test('A curve that is too tight for the new speed cannot be driven', () => {
  expect(drive({ kmh: 30, change: -20, tilesSideways: 6 })).toEqual({
    refusal: 'A curve of 6 tiles is impossible at 10 km/h.',
  });
});

test.each([
  ['a wet curve', 3, { tilesSideways: 4, wet: true }],
  ['a wet straight', 0, { wet: true, curveHandling: 0 }],
  ['oil in the wet', 1, { oil: true, wet: true }],
  ['hard braking with gyros', 1, { change: -50, gyro: true }],
  ['a curve with gyros and a touch of the brakes', 3, { change: -10, tilesSideways: 6, gyro: true }],
  ['a straight on ruined tires', 0, { curveHandling: -2 }],
  ['a curve on ruined tires', 4, { curveHandling: -2, tilesSideways: 2 }],
  ['a hit, whatever the handling in curves', 2, { impact: 2, tilesSideways: 2 }],
  ['stamping on the brakes at 20 km/h', 1, { kmh: 20, change: -60, curveHandling: 0 }],
])('The hazard of %s is %i', (_, hazard, plan) => {
  expect(drive(plan).hazard.value).toBe(hazard);
});

test.each([
  ['full throttle', 95, { change: null }],
  ['asking for more than the engine has', 95, { change: 40 }],
  ['a gentle 5', 75, { change: 5 }],
  ['nitroglycerine at full throttle', 115, { change: null, nitro: true }],
  ['a pick-up climbing a medium slope', 70, { change: null, acceleration: 10, slopeBonus: 10, slope: 'medium' }],
  ['rolling down a high slope', 100, { slope: 'high', downhill: true }],
  ['rough ground', 65, { rough: true }],
  ['full throttle under a maximum of 80', 80, { change: null, maximumKmh: 80 }],
])('From 70 km/h, %s gives %i', (_, kmh, plan) => {
  expect(drive(plan).speedAfter.value).toBe(kmh);
});

test.each([
  ['6 dice cannot give 20 successes.', { drivingDice: 6 }, 20],
  ['0 dice cannot give 1 success.', { drivingDice: null }, 1],
  ['With no driver, a car can only roll straight on.', { drivingDice: null, tilesSideways: 2 }, null],
  ['With no driver, a car can only roll straight on.', { drivingDice: null, change: -10 }, null],
  ['Nitroglycerine does nothing for a dead engine.', { isCoasting: true, nitro: true }, null],
  ['A dead engine cannot accelerate.', { isCoasting: true, change: null }, null],
  ['There is no nitroglycerine aboard.', { nitro: true, nitroLeft: 0 }, null],
])('Refused: %s', (refusal, plan, successes) => {
  expect(drive(plan, successes)).toEqual({ refusal });
});

test('A hazard awaits the Driving roll, unless nobody is there to make it', () => {
  expect(drive({ impact: 1 }, null)).toMatchObject({ awaited: 'driving', speedAfter: { value: 70 } });
  expect(drive({ impact: 1, drivingDice: null }, null)).toMatchObject({
    awaited: undefined,
    speedAfter: { value: 60 },
  });
});
