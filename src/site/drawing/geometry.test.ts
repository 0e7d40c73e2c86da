import { expect, test } from 'vitest';
import { headingOf, placed, toward } from './geometry';

test('headings run clockwise from the top of the page', () => {
  expect(toward([50, 50], 0, 10)).toEqual([50, 40]);
  expect(toward([50, 50], 90, 10)).toEqual([60, 50]);
  expect(toward([50, 50], 225, 10)).toEqual([42.9, 57.1]);
  expect(headingOf([50, 50], [60, 60])).toBeCloseTo(135);
  expect(headingOf([50, 50], [40, 50])).toBeCloseTo(-90);
});

test('a shape is moved, then turned, then scaled, and only as far as needed', () => {
  expect(placed([10, 20])).toBe('translate(10 20)');
  expect(placed([10 / 3, 20], 90, 2 / 3)).toBe('translate(3.3 20) rotate(90) scale(0.667)');
});
