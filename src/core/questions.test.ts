import { expect, test } from 'vitest';
import { dieField, flagField, numberField } from './fields';
import { afterEdit } from './questions';

const die = dieField({ label: 'Die', min: 1, max: 10 });
const fields = {
  mph: numberField({ label: 'Speed', default: 0, min: 0, max: 99 }),
  wet: flagField('Wet'),
  first: die,
  second: die,
};
const ROLLED = { mph: 50, wet: true, first: 7, second: 3 };

test('unless a tool says otherwise, any edit clears every die, and a die clears none', () => {
  expect(afterEdit({ fields }, ROLLED, { mph: 55 })).toEqual({ mph: 55, wet: true, first: null, second: null });
  expect(afterEdit({ fields }, ROLLED, { first: 1 })).toEqual({ ...ROLLED, first: 1 });
  expect(afterEdit({ fields }, ROLLED, { mph: 50 })).toEqual(ROLLED);
});

test('a die is kept until its own question changes, and takes with it the dice that hung on it', () => {
  const inputs = { fields, questions: ({ mph, first }) => ({ first: mph > 60, second: first }) };
  expect(afterEdit(inputs, ROLLED, { mph: 55 })).toEqual({ ...ROLLED, mph: 55 });
  expect(afterEdit(inputs, ROLLED, { mph: 65 })).toEqual({ mph: 65, wet: true, first: null, second: null });
});

test('an input whose question changes goes back to the preset, unless the same edit sets it', () => {
  const inputs = { fields, questions: ({ wet }) => ({ mph: wet }) };
  expect(afterEdit(inputs, ROLLED, { wet: false }, { preset: { mph: 20 } }).mph).toBe(20);
  expect(afterEdit(inputs, ROLLED, { wet: false, mph: 35 }).mph).toBe(35);
});

test('a die rolled again takes with it the dice that hung on it, even if it shows the same', () => {
  const inputs = { fields, questions: ({ first }) => ({ second: first }) };
  expect(afterEdit(inputs, ROLLED, { first: 7 })).toEqual({ ...ROLLED, second: null });
  expect(afterEdit(inputs, ROLLED, { second: 3 })).toEqual(ROLLED);
});

test('a ten-sided die’s 0 is its 10, and no other die’s is', () => {
  expect(die.parse('0')).toEqual({ value: 10 });
  expect(dieField({ label: 'Die', min: 1, max: 6 }).parse('0')).toHaveProperty('problem');
});
