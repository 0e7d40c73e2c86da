import { expect, test } from 'vitest';
import { dueFor, leftOver } from './due';

const tasks = { whose: (_, id) => `Car ${id}`, isUpkeep: ({ task }) => task === 'traffic' };

test('a round that ends on an unmade roll says whose it is, unless that is only upkeep', () => {
  expect(leftOver({ due: [dueFor(1, 'traffic'), dueFor(2, 'damage')] }, tasks)).toMatchObject({
    tone: 'warning',
    text: expect.stringContaining('Car 2'),
  });
  expect(leftOver({ due: [dueFor(1, 'traffic')] }, tasks)).toBeUndefined();
  expect(leftOver({}, undefined)).toBeUndefined();
});
