import { expect, test } from 'vitest';
import { d6 } from './dice';
import { rollPool, run } from './procedure';

const pool = (dice, ...answers) => run(rollPool('defence', 'Defend.', 'rule:defence', dice, null), answers);

test('a pool takes from no successes to one a die, and adds its modifier', () => {
  const results = [-1, 0, 2, 3].map((value) => pool(d6(2, 1), { value }).result);
  expect(results).toEqual([undefined, 1, 3, undefined]);
});

test('a pool of no dice asks nothing', () => {
  expect(pool(d6(0))).toMatchObject({ used: [], result: 0 });
});

test('successes rolled on one pool do not answer a pool of another size', () => {
  const [answer] = pool(d6(3), { value: 2 }).used;
  expect(pool(d6(3), answer).result).toBe(2);
  expect(pool(d6(5), answer).question).toMatchObject({ kind: 'pool', dice: { count: 5 } });
});
