import { expect, test } from 'vitest';
import { STOCK_DESIGNS } from '../../rules/samples';
import { armsOf, SAMPLE_ARMS } from './vehicle-arms';

test('to-hit offers each sample’s weapons as its design has them', () => {
  expect(SAMPLE_ARMS).toEqual(STOCK_DESIGNS.flatMap(({ name, design }) => armsOf(name, design)));
});
