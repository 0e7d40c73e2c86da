import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolveShot } from './shot';
import { WEAPONS } from './weapons';

const PLAIN = {
  weapon: 'crossbow',
  inches: 2,
  role: 'gunner',
  mount: 'none',
  firerMph: 20,
  targetMph: 20,
  targetArc: 'side',
  firerArc: 'front',
  target: 'car',
  isAtOccupant: false,
  pikeUse: 'thrust',
  collisionMph: 0,
  skill: 0,
  shotInARow: 1,
  visibility: 'clear',
  smokeHalfInches: 0,
  difficulty: 0,
  isOnBadSurface: false,
  isBraced: false,
  isWounded: false,
  isOffArc: false,
  otherModifier: 0,
};
const shoot = (changes, choices = {}) => resolveShot({ ...PLAIN, ...changes }, choices);

test.each([
  ['a moving driver’s crossbow', { role: 'driver' }, 9, 10],
  ['a passenger’s crossbow', { role: 'passenger' }, 7, 21],
  ['a parked driver’s crossbow', { role: 'driver', firerMph: 0 }, 5, 30],
  ['a braced pedestrian’s rifle', { weapon: 'rifle', role: 'pedestrian', firerMph: 0, isBraced: true }, 5, 30],
  ['a gunner’s mounted SMG', { weapon: 'submachine-gun', mount: 'articulated' }, 6, 26],
  ['a driver’s mounted SMG', { weapon: 'submachine-gun', mount: 'articulated', role: 'driver' }, 8, 15],
  [
    'a ring Vulcan at a compact doing 40, 8″ off',
    { weapon: 'vulcan', mount: 'ring', inches: 8, target: 'compact', targetMph: 40 },
    11,
    3,
  ],
  ['a passenger’s rifle at an occupant', { weapon: 'rifle', role: 'passenger', isAtOccupant: true }, 13, 0],
  [
    'a point-blank shotgun at a compact’s occupant',
    { weapon: 'shotgun', inches: 0.5, isAtOccupant: true, target: 'compact' },
    8,
    15,
  ],
  ['a crossbow at a cycle’s rider', { target: 'cycle', isAtOccupant: true }, 10, 6],
  [
    'a mounted AV crossbow at 3″ and 50 mph',
    { weapon: 'av-crossbow', mount: 'articulated', inches: 3, targetMph: 50 },
    6,
    26,
  ],
  ['a driver’s fixed machine gun, third shot running', { weapon: 'machine-gun', role: 'driver', shotInARow: 3 }, 7, 21],
  ['a mounted machine gun, third shot running', { weapon: 'machine-gun', mount: 'articulated', shotInARow: 3 }, 5, 30],
  [
    'a skilled shot through rain and 1″ of smoke on a D1',
    { skill: 2, visibility: 'rain', smokeHalfInches: 2, difficulty: 1 },
    10,
    6,
  ],
  ['a driver’s sword at a pedestrian', { weapon: 'sword', role: 'driver', inches: 0, target: 'pedestrian' }, 10, 6],
  [
    'a pike set against a cycle',
    { weapon: 'pike', pikeUse: 'set', role: 'pedestrian', firerMph: 0, target: 'cycle', targetArc: 'front' },
    10,
    6,
  ],
])('%s', (_, changes, needed, ways) => {
  expect(shoot(changes)).toMatchObject({ needed: { value: needed }, chance: { ways: BigInt(ways), outOf: 36n } });
});

test.each([
  [0.5, 4],
  [3.9, 4],
  [4, 0],
  [6, 0],
  [8, -1],
  [10, -1],
  [14, -2],
])('an AV crossbow at %d″ has a range modifier of %i', (inches, modifier) =>
  expect(shoot({ weapon: 'av-crossbow', mount: 'ring', inches }).modifier.value).toBe(modifier),
);

test('if mount and movement penalties add, a mounted hand weapon is −5 for the driver and −1 for a gunner', () => {
  const modifiers = (mount) =>
    ['driver', 'gunner'].map(
      (role) => shoot({ role, mount: 'articulated' }, { 'chassis-and-crossbow/mount-penalty': mount }).modifier.value,
    );
  expect(modifiers('replaces')).toEqual([-2, 0]);
  expect(modifiers('adds')).toEqual([-5, -1]);
});

test.each([
  [{ inches: 20.25 }, /reaches 20″/],
  [{ weapon: 'molotov', inches: 6 }, /reaches 5″/],
  [{ weapon: 'flamethrower', inches: 11 }, /reaches 10″/],
  [{ role: 'driver', mount: 'ring' }, /driver cannot/],
  [{ role: 'passenger', mount: 'articulated' }, /driver or a gunner/],
  [{ weapon: 'machine-gun', isAtOccupant: true }, /fixed weapon/],
])('%o cannot be fired, and the answer says why', (changes, reason) => {
  const { refusal, chance } = shoot(changes);
  expect(refusal).toMatch(reason);
  expect(chance.ways).toBe(0n);
});

test('no weapon is ever easier to hit with from farther away', () => {
  const inches = fc.double({ min: 0, max: 40, noNaN: true });
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(WEAPONS)), inches, inches, (weapon, near, further) => {
      expect(shoot({ weapon, inches: near + further }).needed.value).toBeGreaterThanOrEqual(
        shoot({ weapon, inches: near }).needed.value,
      );
    }),
  );
});

test.each([
  ['grenade', 'tire', true],
  ['submachine-gun', 'tire', false],
  ['submachine-gun', 'car', true],
])('a %s at a %s does half damage: %s', (weapon, target, isHalved) =>
  expect(shoot({ weapon, target }).notes.some(({ cite }) => cite === 'ruling:halving')).toBe(isHalved),
);

test.each([
  ['a cycle’s tire at night (p. 27)', { target: 'cycle-tire', inches: 0.5, visibility: 'night', otherModifier: 1 }, 10],
  ['a steep drift, in which a 9 misses (p. 11)', { difficulty: 3 }, 10],
  ['a compact’s tire from behind', { target: 'compact-tire', targetArc: 'back' }, 12],
  ['a wound', { isWounded: true }, 9],
  ['a face seen from outside its arc', { isOffArc: true }, 9],
  ['a trivial skid', { spoiledAim: 'slight' }, 10],
  ['a minor skid', { spoiledAim: 'bad' }, 13],
  ['a spin, when the gun is fixed and so not aimed', { spoiledAim: 'wild', mount: 'none' }, 7],
])('a machine gun with %s', (_, changes, needed) => {
  const result = shoot({ weapon: 'machine-gun', mount: 'articulated', ...changes });
  expect([result.needed.value, result.refusal]).toEqual([needed, undefined]);
});

test('nobody can aim after a severe skid', () =>
  expect(shoot({ spoiledAim: 'wild' }).refusal).toMatch(/nobody aboard/));
