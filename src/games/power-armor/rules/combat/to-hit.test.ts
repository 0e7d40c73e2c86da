import { expect, test } from 'vitest';
import { suitToHit, type Shot } from './to-hit';

const WALKING_SHOT: Shot = {
  attack: 'mounted',
  weapon: { name: 'Machine gun', toHit: 7 },
  inches: 2,
  target: 'car',
  skill: 0,
  firerMph: 10,
  targetMph: 10,
  firerArc: 'front',
  targetArc: 'side',
  isWounded: false,
  isBackward: false,
  hasTurned: false,
  isSkidding: false,
  visibility: 'clear',
  smokeHalfInches: 0,
  sustained: 'first-shot',
  difficulty: 0,
  isOnBadSurface: false,
  isOffArc: false,
  other: 0,
};

test.each<[string, number, Partial<Shot>]>([
  ['on the move', 7, {}],
  ['standing braced', 5, { firerMph: 0 }],
  ['after turning on the spot', 6, { firerMph: 0, hasTurned: true }],
  ['with a hand weapon, standing', 6, { attack: 'hand', firerMph: 0 }],
  ['backing up', 9, { isBackward: true }],
  ['in a skid', 9, { isSkidding: true }],
  ['at a car doing 50, 9″ away', 12, { targetMph: 50, inches: 9 }],
  ['at a small suit', 10, { target: 'small-suit' }],
  ['at a large suit, from any arc', 9, { target: 'large-suit', isOffArc: true }],
  ['at an arm weapon', 12, { target: 'suit-weapon' }],
  [
    'from a parked car at a medium suit',
    8,
    { attack: 'outside', firerMph: 0, target: 'medium-suit', isSkidding: true },
  ],
  [
    'at night through 1″ of smoke, for the third turn running',
    10,
    { visibility: 'night', smokeHalfInches: 2, sustained: 'third-shot' },
  ],
])('a to-hit 7 weapon fired %s needs %i', (_, needed, change) => {
  expect(suitToHit({ ...WALKING_SHOT, ...change }).needed.value).toBe(needed);
});

test.each([
  [0, 8, 15n],
  [1, 8, 15n],
  [2, 7, 21n],
  [3, 7, 21n],
  [4, 6, 26n],
])('with skill %i, a punch at a large suit needs %i and gets no point blank', (skill, needed, ways) => {
  const punch = suitToHit({ ...WALKING_SHOT, attack: 'punch', inches: 0, target: 'large-suit', skill });
  expect([punch.needed.value, punch.chance]).toEqual([needed, { ways, outOf: 36n }]);
});
