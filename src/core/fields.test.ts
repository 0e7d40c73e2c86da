import { expect, test } from 'vitest';
import { choiceField, flagField, numberField, optionalNumberField, optionsFrom } from './fields';

const weight = numberField({ label: 'Weight', unit: 'lb', default: 1, min: -10, max: 99999, step: 0.25 });

test.each([
  ['4,342', 4342],
  ['4.500', 4500],
  ['4’342', 4342],
  ['3,75', 3.75],
  ['0,250', 0.25],
  ['0.250', 0.25],
  ['1.2500', 1.25],
  ['5.795,5', 5795.5],
  ['5,795.500', 5795.5],
  ['4 342', 4342],
  ['4\u202f342', 4342],
  [' 70 ', 70],
  ['\u00a070\u200b', 70],
  ['７０', 70],
  ['−2', -2],
  ['–2', -2],
  ['- 2', -2],
  ['+3', 3],
  ['.5', 0.5],
  ['70.', 70],
  ['4½', 4.5],
  ['3 ¾', 3.75],
  ['4,342 lbs.', 4342],
  ['70LB', 70],
])('“%s” reads as %d', (text, value) => {
  expect(weight.parse(text)).toEqual({ value });
});

test.each([
  '',
  ' ',
  'abc',
  '1e3',
  '0x10',
  'NaN',
  'Infinity',
  '70 kg',
  '$70',
  '1,234,5',
  '12,34,567',
  '1 2',
  '--2',
  '1.2.3',
  '100000',
  '1.1',
  '9'.repeat(10_000),
])('a value like “%.12s” gets a short message that names the field', (text) => {
  expect(weight.parse(text)).toEqual({ problem: expect.stringMatching(/^Weight .{10,100}$/) });
});

test('a roll not yet made may be blank', () => {
  expect(optionalNumberField({ label: 'Roll', min: 1, max: 10 }).parse(' ')).toEqual({ value: null });
});

test('a choice is understood in any case, by its value or its label', () => {
  const profile = choiceField({
    label: 'Profile',
    options: optionsFrom({ mg50: 'Gun', 'very-low': 'Flat' }),
    default: 'mg50',
  });
  expect([' MG50 ', 'Very Low', 'very_low', 'flat'].map((text) => profile.parse(text).value)).toEqual([
    'mg50',
    'very-low',
    'very-low',
    'very-low',
  ]);
  expect(profile.parse('constructor').problem).toContain('Profile');
});

test('a flag is 0 or 1', () => {
  expect(['1', '0', '2'].map((text) => flagField('Rain').parse(text))).toEqual([
    { value: true },
    { value: false },
    { problem: 'Rain must be 0 or 1, not “2”.' },
  ]);
});
