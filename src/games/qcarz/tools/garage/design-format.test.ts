import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pack, unpack } from '@/saves/packed-link';
import { checkData } from '@/saves/snapshot';
import { anyDesign } from '../../../../../tests/support/qcarz-designs';
import { BLANK_DESIGN, mounted } from '../../rules/design/design';
import { DESIGN_FORMAT } from './design-format';

it('any design, legal or not, comes through a link whole', () =>
  fc.assert(
    fc.asyncProperty(anyDesign, async ({ name, ...parts }) => {
      const named = { name, data: { ...parts, budget: 50000 } };
      expect(await unpack(DESIGN_FORMAT, await pack(DESIGN_FORMAT, named))).toEqual({ value: named });
    }),
    { numRuns: 40 },
  ));

it.each([
  [{ cf: 0 }, 'cf is under the limit of 1'],
  [{ engines: [] }, 'engines'],
  [{ armor: { front: 5 } }, 'armor › left'],
  [{ equipment: { jetpack: 1 } }, 'equipment'],
  [{ weapons: [mounted('r45', 'front', 0, { count: 1e9 })] }, 'weapons › 0 › count is past the limit of 999'],
])('a save with %j is refused, naming the place', (damage, place) => {
  const checked = checkData(DESIGN_FORMAT, { ...BLANK_DESIGN, budget: null, ...damage });
  expect(checked).toEqual({ problem: expect.stringContaining(place) });
});
