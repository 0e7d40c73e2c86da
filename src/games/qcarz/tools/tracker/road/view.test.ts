import { expect, test } from 'vitest';
import { roadTable } from '../../../../../../tests/support/qcarz-fight';
import { tagsOf, viewOf } from './view';

test('no two vehicles share a tag', () => {
  const names = ['Blue Fury', 'Big Foot', 'Igo', 'Igo 2', 'Igo 12', '🚗', 'blue fury'];
  const tags = tagsOf(names.map((name, id) => ({ id, name })));
  expect([...tags.values()]).toEqual(['BF', 'B2', 'Ig', 'I2', 'I12', '🚗', 'B3']);
});

test('the strip takes in two rounds ahead and a cruiser close behind, but not one far behind', () => {
  const view = (gap) => viewOf(roadTable(`cars=igo,police-cruiser&mph=60&gap=${gap}`).state);
  // The Igo goes from 0 to 30, and would reach 90.
  expect([view(-80), view(-500)]).toEqual([
    { fromYards: -60, toYards: 100 },
    { fromYards: -20, toYards: 100 },
  ]);
});
