import { expect, test } from 'vitest';
import { afterEdit } from '@/core/questions';
import { inputsOf } from '../../../../../tests/support/table';
import { CHARACTER, contestDie } from './character-fields';

const entered = (query, key, die, isTyped = true) => {
  const before = inputsOf(CHARACTER, `task=contest&${query}`);
  const after = afterEdit(CHARACTER, before, contestDie(before, key, die, isTyped));
  return [after.roll, after['rival-roll']];
};

test('rolling again in a contest takes two new dice, whichever is rolled first', () => {
  expect(entered('roll=7&rival-roll=8', 'roll', 2)).toEqual([2, null]);
  expect(entered('roll=7&rival-roll=8', 'roll', 7)).toEqual([7, null]);
  expect(entered('roll=7&rival-roll=8', 'rival-roll', 2)).toEqual([null, 2]);
  expect(entered('roll=1&rival-roll=2', 'roll', 10, false)).toEqual([10, null]);
});

test('the second die of a pair keeps the first, even as a 10 typed a digit at a time', () => {
  expect(entered('rival-roll=8', 'roll', 2)).toEqual([2, 8]);
  expect(entered('roll=7&rival-roll=1', 'rival-roll', 10)).toEqual([7, 10]);
});

test('another score or task clears the contest’s dice, and never the Attribute Points', () => {
  const before = inputsOf(CHARACTER, 'task=contest&points=21&roll=7&rival-roll=8');
  for (const edit of [{ rival: 6 }, { power: 6 }, { attribute: 'brains' }, { task: 'feat' }])
    expect(afterEdit(CHARACTER, before, edit)).toMatchObject({ points: 21, roll: null, 'rival-roll': null });
});
