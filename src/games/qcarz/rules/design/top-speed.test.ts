import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { STYLE_IDS } from './parts/body-style';
import {
  designTopSpeed,
  exactMileage,
  maxAcceleration,
  mileage,
  overdriveAcceleration,
  overdriveSpeed,
  reverseSpeed,
  topSpeed,
} from './top-speed';

describe('top speed', () => {
  it('the Blue Fury’s design top speed is 218.62 mph', () => {
    expect(designTopSpeed({ hp: 260, lb: 4342 }).value).toBeCloseTo(218.62, 2);
  });

  it.each([
    ['the Blue Fury', 156, 260, 4342, 7, 'sport'],
    ['the Igo', 96, 70, 2240, 5, 'none'],
    ['the Urbone', 90, 200, 4198, 10, 'none'],
    ['the Cowboy', 123, 248, 4449, 8, 'none'],
    ['the Dragon', 123, 512, 5795.5, 12, 'none'],
    ['the Turtle', 73, 100, 4199, 6, 'none'],
    ['the db405', 116, 180, 3894, 8, 'sport'],
    ['the Jackhammer', 129, 300, 6652, 5, 'none'],
    ['the Cupola', 101, 240, 8106, 5, 'sport-utility'],
    ['the Zemon F1', 207, 800, 4223, 14, 'sport'],
    ['the HW4000', 120, 1000, 14995, 10, 'none'],
    ['the Stiletto', 149, 100, 1045, 11, 'none'],
    ['the Jackal QF, with the Utility penalty that the book forgets,', 93, 240, 4477, 9, 'utility'],
    ['a 200 mph design geared for AC 10', 100, 170, 3150, 10, 'none'],
    ['a 200 mph design geared for AC 11', 90, 170, 3150, 11, 'none'],
    ['a 200 mph design geared for AC 20', 0, 170, 3150, 20, 'none'],
  ] as const)('%s reaches %i mph', (_, mph, hp, lb, ac, style) => {
    expect(topSpeed({ hp, lb, ac, style }).value).toBe(mph);
  });

  it('more acceleration never gives more top speed', () => {
    const car = fc.record({
      hp: fc.integer({ min: 10, max: 3000 }),
      lb: fc.integer({ min: 200, max: 15000 }),
      ac: fc.integer({ min: 1, max: 18 }),
      style: fc.constantFrom(...STYLE_IDS),
    });
    fc.assert(fc.property(car, (slow) => topSpeed({ ...slow, ac: slow.ac + 1 }).value <= topSpeed(slow).value));
  });

  it('overdrive takes 100 mph to 115, and AC 7 to 3', () => {
    expect([overdriveSpeed(100).value, overdriveAcceleration(7).value]).toEqual([115, 3]);
  });

  it('reverse is at most a third of top speed', () => {
    expect([reverseSpeed(156).value, reverseSpeed(101).value]).toEqual([52, 33]);
  });
});

describe('mileage', () => {
  it.each([
    [250, 4000, 'none', 20, 20],
    [250, 4000, 'sport', 22, 22],
    [250, 4000, 'utility', 17, 17],
    [70, 2240, 'none', 49.45, 49],
    [300, 6652, 'none', 14.23, 14],
    [200, 4198, 'none', 21.96, 22],
    [260, 4342, 'sport', 20.75, 21],
  ] as const)('%i hp and %i lb with style %s get %f mpg, listed as %i', (hp, lb, style, exact, listed) => {
    expect(exactMileage({ hp, lb, style }).value).toBeCloseTo(exact, 2);
    expect(mileage({ hp, lb, style }).value).toBe(listed);
  });
});

describe('maximum design acceleration', () => {
  it.each([
    [0.25, 29],
    [1, 27],
    [3.75, 18],
    [4, 18],
    [5.25, 14],
    [5.75, 12],
    [9.75, 0],
  ])('SR %f allows %i', (sr, most) => {
    expect(maxAcceleration(sr).value).toBe(most);
  });
});
