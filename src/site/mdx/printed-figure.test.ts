import { expect, test } from 'vitest';
import { printedFigure } from './printed-figure';

const print = (value, form) => printedFigure(value, form, new URL('https://site.invalid/rally/rules/braking/'));

test('a figure prints as the tables print it', () => {
  expect([print(0), print(2765), print(0.125), print(-2)]).toEqual(['0', '2,765', '0.125', '−2']);
  expect([print(2, 'signed'), print(1500, 'dollars'), print(0.55, 'percent')]).toEqual(['+2', '$1,500', '55%']);
  expect(print({ count: 2, sides: 10, plus: 1 })).toBe('2d+1');
});

test('a missing or wrong figure stops the build and names its page', () => {
  expect(() => print(undefined)).toThrow('/rally/rules/braking/: <N of> is undefined');
  expect(() => print(NaN)).toThrow('is NaN');
  expect(() => print({ yards: 3 })).toThrow('Give it one number, or dice');
  expect(() => print(3, 'money')).toThrow('Use plain, signed, dollars, percent');
});
