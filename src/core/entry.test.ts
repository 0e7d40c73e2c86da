import { expect, test } from 'vitest';
import { readEntry } from './entry';

const typed = (text, at, min = 0) => readEntry({ label: 'Speed', min, max: 300, default: at }, text);

test.each([
  ['+5', 40, 45],
  [' + 5 ', 40, 45],
  ['-5', 40, 35],
  ['−5', 40, 35],
  ['5', 40, 5],
])('%j typed over %d gives %d', (text, at, value) => {
  expect(typed(text, at)).toEqual({ value });
});

test('where a figure can be negative, −5 at 40 asks which is meant, and at 0 there is nothing to ask', () => {
  expect(typed('-5', 40, -100)).toEqual({ problem: 'Does “-5” mean 5 less, or below zero?', either: [35, -5] });
  expect(typed('-15', -10, -100).either).toEqual([-25, -15]);
  expect([typed('-5', 0, -100), typed('+5', -20, -100)]).toEqual([{ value: -5 }, { value: -15 }]);
});

test('a change that would pass a limit is refused with the limit', () => {
  expect(typed('-50', 40).problem).toMatch(/must be from 0 to 300/);
  expect(typed('+fast', 40).problem).toMatch(/needs a number/);
});
