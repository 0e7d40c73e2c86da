import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { diceText } from '@/core/dice';
import { percent } from '@/core/odds';
import { FIREARM_IDS, payloadOf } from './firearms';
import { damageOdds, sideStruck, toHit } from './to-hit';
import { rangeBands } from './to-hit-modifiers';

const STANDARD = { calledShots: 'replace', aiming: 'lenient' };
// An MG50, which needs 11, with no modifier at all.
// prettier-ignore
const PLAIN = { weapon: 'mg50', load: 'regular', yards: 25, side: 'back', target: 'car', targetMph: 20, targetCf: 200, profile: 'standard', ownMph: 20, computer: 'none' };
const shoot = (shot, readings = {}) => toHit({ ...PLAIN, ...shot }, { ...STANDARD, ...readings });
const needs = (shot, readings) => shoot(shot, readings).needed.value;

test('Harry’s chain gun needs 11 against Jill, stopped 70 yards away, and does 2d+1', () => {
  const { needed, chance, payload } = shoot({ weapon: 'cg5', yards: 70, targetMph: 0 });
  expect(needed.steps.map(({ label, value }) => `${label} ${value}`)).toEqual([
    'CG5 12',
    'Range -2',
    'Target stopped 1',
  ]);
  expect([needed.value, percent(chance), diceText(payload.damage)]).toEqual([11, 55, '2d+1']);
});

// prettier-ignore
describe('an MG50', () => {
  test.each([[0, 15, 85], [4, 15, 85], [5, 14, 79], [9, 14, 79], [10, 13, 72], [14, 13, 72], [15, 12, 64], [19, 12, 64], [20, 11, 55], [29, 11, 55], [30, 10, 45], [59, 10, 45], [60, 9, 36], [89, 9, 36], [119, 8, 28], [120, 7, 21], [270, 2, 1], [300, 1, 0]])(
    'at %i yards needs %i, a %i%% chance', (yards, needed, chance) => {
      expect([needs({ yards }), percent(shoot({ yards }).chance)]).toEqual([needed, chance]);
    });

  test.each([[0, 12], [1, 11], [30, 11], [30.5, 10], [31, 10], [60, 10], [61, 9], [90, 9], [91, 8], [120, 8], [121, 7]])(
    'at the side of a car doing %d mph needs %i', (targetMph, needed) => expect(needs({ side: 'left', targetMph })).toBe(needed));

  test.each([[99, 9], [100, 10], [101, 10], [175, 10], [176, 11], [249, 11], [250, 12], [350, 12], [351, 13]])(
    'at a %i cf car needs %i', (targetCf, needed) => expect(needs({ targetCf })).toBe(needed));

  test.each([
    ['at the front of a fast car', 11, { side: 'front', targetMph: 121 }],
    ['fired at 100 mph', 11, { ownMph: 100 }],
    ['fired at 101 mph', 10, { ownMph: 101 }],
    ['at a very low car', 9, { profile: 'very-low' }],
    ['at a high car', 12, { profile: 'high' }],
    ['at the Blue Fury', 9, { targetCf: 150, profile: 'low' }],
    ['at a pedestrian', 8, { target: 'person' }],
    ['at a bike', 8, { target: 'bike', targetCf: 35 }],
    ['at a turret', 9, { target: 'turret' }],
    ['at a truck', 14, { target: 'large' }],
    ['at a building, which never moves,', 22, { target: 'building' }],
    ['at a car wheel, always a side shot, at 65 mph', 5, { target: 'wheel', targetMph: 65 }],
    ['at a bike wheel, never a side shot, at 65 mph', 6, { target: 'bike-wheel', side: 'left', targetMph: 65 }],
    ['with a computer', 12, { computer: 'standard' }],
    ['with an AI computer', 13, { computer: 'ai' }],
    ['fired by a wounded gunner', 9, { wounded: true }],
    ['in a heavy skid', 8, { skid: -3 }],
    ['through smoke', 9, { smoke: true }],
    ['through smoke in the rain at night', 4, { smoke: true, rain: true, dark: true }],
    ['from a painted car', 8, { painted: true }],
    ['from a painted car at night', 5, { painted: true, dark: true }],
    ['aimed at −4', 9, { aimed: true, yards: 120 }],
    ['aimed at −3', 10, { aimed: true, yards: 90 }],
    ['aimed at −1', 11, { aimed: true, yards: 30 }],
    ['aimed at +2', 15, { aimed: true, yards: 15, targetMph: 0 }],
    ['aimed at −2 +1 −3', 9, { aimed: true, yards: 60, targetMph: 0, dark: true }],
    ['aimed at −2 by a wounded gunner', 9, { aimed: true, yards: 60, wounded: true }],
    ['which cannot be lobbed or take OTRS', 8, { lobbed: true, load: 'otrs', yards: 100 }],
  ])('%s needs %i', (_, needed, shot) => expect(needs(shot)).toBe(needed));
});

// prettier-ignore
test.each([
  ['An infrared laser through smoke', 14, { weapon: 'l', load: 'infrared', smoke: true }],
  ['An OTRS rocket at 99 yards', 6, { weapon: 'r120', load: 'otrs', yards: 99 }],
  ['An OTRS rocket at 100 yards', 16, { weapon: 'r120', load: 'otrs', yards: 100 }],
  ['An OTRS rocket at a small car 500 yards off at night', 12, { weapon: 'r120', load: 'otrs', yards: 500, targetCf: 150, dark: true }],
  ['A plain rocket at 101 yards', 6, { weapon: 'r120', yards: 101 }],
  ['A grenade launcher at the roof', 9, { weapon: 'gl', side: 'top' }],
  ['A mortar lobbed at a car doing 40 mph', 4, { weapon: 'mortar', lobbed: true, targetMph: 40 }],
  ['A pistol, which no computer helps,', 10, { weapon: 'pistol', computer: 'ai' }],
  ['An officer’s rifle after a killing', 12, { weapon: 'assault-rifle', policeBonus: true }],
  ['A tank gun with its computer', 14, { weapon: 'tank-gun', computer: 'standard' }],
])('%s needs %i', (_, needed, shot) => expect(needs(shot)).toBe(needed));

// prettier-ignore
test.each([['lft', 40, 12], ['ft', 60, 11], ['hft', 80, 11], ['gl', 100, 7], ['mortar', 300, -1], ['shotgun', 100, 10], ['grenade', 30, 6], ['r45', 1000, -24]])(
  'The %s reaches %i yards, where it needs %i, and no farther', (weapon, yards, needed) => {
    expect(needs({ weapon, yards })).toBe(needed);
    expect(shoot({ weapon, yards }).verdict).not.toBe('out-of-range');
    expect(shoot({ weapon, yards: yards + 1 })).toMatchObject({ verdict: 'out-of-range', chance: { ways: 0n } });
  });

test('Needing 20 cannot miss and needing 1 cannot hit', () => {
  expect(shoot({ weapon: 'l', yards: 0, computer: 'ai' }).verdict).toBe('cannot-miss');
  expect(shoot({ weapon: 'l', yards: 0, computer: 'standard' }).verdict).toBe('roll');
  expect(shoot({ yards: 300 }).verdict).toBe('cannot-hit');
});

test('The Blue Fury’s wheel needs 7, or 5 where size and profile stack with it', () => {
  const shot = { target: 'wheel', targetCf: 150, profile: 'low' };
  expect([needs(shot), needs(shot, { calledShots: 'stack' })]).toEqual([7, 5]);
  expect(needs({ target: 'bike-wheel' }, { calledShots: 'stack' })).toBe(3);
});

test('Aiming turns −3 into −1, or −2 where it rounds against the shooter', () => {
  const shot = { aimed: true, yards: 90 };
  expect([needs(shot), needs(shot, { aiming: 'strict' })]).toEqual([10, 9]);
});

// prettier-ignore
test.each([['c60', 'ap', '7d+43', 0], ['gmg50', 'shd', '3d+8', 0], ['ac', 'ap', '5d+1', 0], ['gl', 'incendiary', '2d', 1], ['mortar', 'wp', '6d', 2], ['r60', 'wp', '4d−1', 1], ['r60', 'pur', '4d−2', 0], ['r120', 'otrs', '8d−2', 0], ['hft', 'regular', '3d', 3]])(
  'The %s with %s does %s and counts as %i flame weapons', (weapon, load, dice, flames) => {
    const payload = payloadOf(weapon, load);
    expect([diceText(payload.damage), payload.flames]).toEqual([dice, flames]);
  });

test('Lobbed shots, pop-up rockets and shots at a turret land on the top', () => {
  const shots = [{ weapon: 'gl', lobbed: true }, { weapon: 'r45', load: 'pur' }, { target: 'turret' }, {}];
  expect(shots.map((shot) => sideStruck({ ...PLAIN, ...shot }))).toEqual(['top', 'top', 'top', 'back']);
});

test('A pistol does its minimum of 1 on six faces in ten', () => {
  expect([...damageOdds(payloadOf('pistol', 'regular'))].join(' ')).toBe('1,6 2,1 3,1 4,1 5,1');
});

test('The range bands out to 60 yards run from +4 to −2', () => {
  expect(
    rangeBands(60)
      .map(({ from, modifier }) => `${from}:${modifier}`)
      .join(' '),
  ).toBe('0:4 5:3 10:2 15:1 20:0 30:-1 60:-2');
});

test('The chance is the share of the 100 pairs of dice that hit, and aiming never lowers it', () => {
  const shots = fc.record({
    weapon: fc.constantFrom(...FIREARM_IDS),
    yards: fc.nat(30),
    targetMph: fc.nat(200),
    side: fc.constantFrom('front', 'left', 'top'),
    dark: fc.boolean(),
  });
  const pairs = Array.from({ length: 100 }, (_, i) => Math.floor(i / 10) + (i % 10) + 2);
  fc.assert(
    fc.property(shots, (shot) => {
      expect(percent(shoot(shot).chance)).toBe(pairs.filter((roll) => roll <= needs(shot)).length);
      expect(needs({ ...shot, aimed: true })).toBeGreaterThanOrEqual(needs(shot));
    }),
  );
});
