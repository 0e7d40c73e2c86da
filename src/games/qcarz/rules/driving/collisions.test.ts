import { expect, test } from 'vitest';
import { hurt, play, vehicle } from '../../../../../tests/support/qcarz-vehicles';
import {
  closingSpeed,
  collisionDamage,
  collisionDice,
  collisionModifier,
  overrunner,
  speedsAfter,
  tableFour,
  whyNoCollision,
} from './collisions';
import { takeCrash } from './crash-damage';

const crash = (impact, a = {}, b = {}, objectHits = undefined) => ({
  impact,
  a: { mph: 60, lb: 2765, ...a },
  b: { mph: 40, lb: 2765, ...b },
  objectHits,
});
const takes = (collision, total, die = 1) =>
  ['a', 'b'].map((party) => collisionDamage(collision, party, { total, aSpikes: die, bSpikes: die }).value);
const speeds = (collision, aftermath = {}, reading = 'opposed') =>
  Object.values(speedsAfter(collision, aftermath, reading));

// prettier-ignore
test.each([[150, 0.25], [1000, 0.25], [1001, 0.5], [2000, 0.5], [2001, 0.75], [2765, 0.75], [4342, 1.25], [14995, 3.75]])(
  '%i lb has a Collision Modifier of %d', (lb, modifier) => expect(collisionModifier(lb)).toBe(modifier));

// prettier-ignore
test.each([[4, 0], [5, 1], [20, 1], [21, 2], [30, 2], [31, 3], [40, 3], [41, 4], [50, 4], [100, 9], [101, 10]])(
  'Table Four at %i mph gives %i dice', (mph, dice) => expect(tableFour(mph).count).toBe(dice));

// prettier-ignore
test.each([['rear', 20, 1, 50, 50], ['head-on', 100, 9, 10, 10], ['t-bone', 60, 5, 50, 50], ['sideswipe', 20, 1, 60, 40]])(
  'A %s of 60 into 40 closes at %i, rolls %i dice and leaves %i and %i mph', (impact, closing, dice, ...after) => {
    const collision = crash(impact);
    expect([closingSpeed(collision).value, collisionDice(collision).count, ...speeds(collision)]).toEqual([closing, dice, ...after]);
  });

test('A head-on of 60 into 40 leaves 50 mph where the speeds are simply averaged', () => {
  expect(speeds(crash('head-on'), {}, 'averaged')).toEqual([50, 50]);
});

test('A sideswipe rolls one die even at the same speed, and a slower car cannot rear-end a faster', () => {
  expect(collisionDice(crash('sideswipe', { mph: 40 })).count).toBe(1);
  expect(whyNoCollision(crash('rear', { mph: 10 }))).toBe(
    'B is the faster, so A cannot run into its back: 10 mph against 40.',
  );
});

// prettier-ignore
test.each([
  ['11.25 rounds down', [11, 11], crash('rear'), 15],
  ['10.5 rounds up', [11, 11], crash('rear'), 14],
  ['each deals its own modifier', [6, 10], crash('sideswipe', { lb: 4342 }), 8],
  ['a ramplate deals half again and takes half', [6, 18], crash('rear', { ramplate: true }), 16],
  ['a ramplate does nothing for a car hit from behind', [12, 12], crash('rear', {}, { ramplate: true }), 16],
  ['a ramplate does nothing in a sideswipe', [6, 6], crash('sideswipe', { ramplate: true }), 8],
  ['two ramplates meet', [9, 15], crash('head-on', { lb: 4477, ramplate: true }, { ramplate: true }), 16],
  ['XLT takes half again', [12, 18], crash('rear', {}, { xlt: true }), 16],
  ['spikes showing 7 add 5', [12, 17], crash('rear', { spikes: true }), 16, 7],
  ['spikes showing 1 still add 1', [12, 13], crash('rear', { spikes: true }), 16, 1],
  ['spikes come before the ramplate', [6, 36], crash('rear', { lb: 4477, spikes: true, ramplate: true }), 16, 6],
  ['spikes stay in for a 40 lb bicycle', [4, 12], crash('rear', { spikes: true }, { lb: 40 }), 16, 7],
  ['a 25-hit tree hands back no more than 25', [25, 25], crash('rear', {}, {}, 25), 40],
  ['a 50-hit wall hands back the 30 that it takes', [30, 30], crash('rear', {}, {}, 50), 40],
  ['a boulder leaves ram equipment out of what it hands back', [15, 45], crash('rear', { ramplate: true }, {}, Infinity), 40],
])('%s: A and B take %j', (_, expected, collision, total, die) => expect(takes(collision, total, die)).toEqual(expected));

test('A car goes through a destroyed object at half speed, and is stopped by one that stands', () => {
  const tree = crash('rear', {}, {}, 25);
  expect([speeds(tree, { isObjectDestroyed: true })[0], speeds(tree)[0]]).toEqual([30, 0]);
});

test('At 10:1 the heavy vehicle can roll over the light one, losing 20% and stopping it dead', () => {
  const light = { lb: 2000, mph: 20 };
  expect(speeds(crash('rear', { lb: 20000 }, light), { isOverrun: true })).toEqual([48, 0]);
  expect(speeds(crash('rear', { lb: 20000 }, light))).toEqual([40, 40]);
  expect(overrunner(crash('rear', { lb: 19999 }, light))).toBeUndefined();
  expect(speeds(crash('rear', { lb: 2000 }, { lb: 20000 }), { isOverrun: true })).toEqual([0, 32]);
});

test('Collision damage goes through armor, the facing gun and the engine, then is shared among the crew', () => {
  const fury = vehicle('blue-fury');
  play(takeCrash(fury, 'front', 55 + 4 + 15 + 5));
  // prettier-ignore
  expect(hurt(fury)).toEqual({ 'Front armor': 0, 'MG50 front': 0, Engine: 0, Driver: 2, 'Passenger 1': 3, 'Passenger 2': 3, 'Passenger 3': 3 });
});

test('One point beyond the far weapons crushes the car flat', () => {
  const everything = 55 + 4 + 15 + 16 + 3;
  const crushed = [everything, everything + 1].map((points) => {
    const fury = vehicle('blue-fury');
    play(takeCrash(fury, 'front', points));
    return fury.isDestroyed;
  });
  expect(crushed).toEqual([false, true]);
});
