import { expect, test } from 'vitest';
import { DAMAGE, strikeOf, targetOf } from './damage-inputs';
import { defaultsFor } from '@/core/link';
import { befall } from '../../rules/fight/tasks';
import { triedAtExtreme } from '../../rules/fight/trial';

test.each([21, 24, 200])('a breach of %i comes to an end, though a 10 for its location rolls twice more', (damage) => {
  const values = { ...defaultsFor(DAMAGE, {}), armor: 20, damage };
  const trial = {
    vehicles: [targetOf(values).value],
    change: befall(1, { kind: 'hit', ...strikeOf(values) }),
    choices: {},
  };
  for (const extreme of ['min', 'max'])
    expect(triedAtExtreme(trial, [], extreme).cars[0].armor[values.side].hits).toBe(0);
});
