import { expect, test } from 'vitest';
import { armed, BLANK_DESIGN, EMPTY_FIT, type Design, type Extra } from './design';
import { brokenLimits, mostArmor, weightLimitLb } from './limits';
import { performanceOf } from './performance';
import { SAMPLES } from './samples';

const suit = (change: Partial<Design>): Design => ({ ...BLANK_DESIGN, ...change });
const faults = (design: Design) => brokenLimits(design, {}).map(({ text }) => text);
const extra = (kind: Extra['kind'], weightLb = 1): Extra => ({ kind, name: '', cost: 100, weightLb });

const BARE = suit({ frame: 'small', plant: 'large' });
const GUNNER = suit({ frame: 'small', plant: 'small', armor: 8, mounts: { 'right-arm': armed('machine-gun') } });
const HEAVY = suit({
  frame: 'large',
  plant: 'large',
  armor: 25,
  mounts: { front: armed('rocket-launcher'), 'left-arm': armed('machine-gun') },
});

test.each([
  [275, 3500, 3, 25, 10, BARE],
  [399, 3780, 4, 12.5, 5, GUNNER],
  [750, 7650, 6, 12.5, 5, HEAVY],
])(
  'a legal suit of %i lb and $%i fills %i spaces and does %d mph',
  (weightLb, cost, spaces, topMph, accelerationMph, design) => {
    expect(performanceOf(design, {})).toMatchObject({ weightLb, cost, spaces, topMph, accelerationMph });
    expect(faults(design)).toEqual([]);
  },
);

test('without the operator’s weight, the fastest suit does 35 mph and not 25', () => {
  expect(performanceOf(BARE, { 'power-armor/operator-weight': 'ignored' })).toMatchObject({
    weightLb: 125,
    topMph: 35,
  });
});

test('halving the ammunition too takes 25 lb off a loaded machine gun', () => {
  expect(performanceOf(GUNNER, { 'power-armor/weapon-weight': 'half-ammo' }).weightLb).toBe(374);
});

test('accessories, a universal shoulder, special armor and a hand weapon’s HUD are all billed', () => {
  const design = suit({
    armor: 10,
    armorExtraCostPercent: 100,
    armorExtraWeightPercent: 10,
    mounts: {
      back: { ...EMPTY_FIT, accessories: ['radar'] },
      'left-shoulder': { ...armed('light-laser'), isUniversal: true },
    },
    fittings: ['helmet', 'nbc'],
    extras: [extra('hud-hand-weapon', 10)],
  });
  expect(performanceOf(design, {})).toMatchObject({
    cost: 1400 + 1700 + 220 + 2500 + 3000 + 200 + 5000 + 2500 + 300,
    weightLb: 75 + 60 + 150 + 44 + 10 + 100 + 5 + 10,
    spaces: 4.5,
  });
});

test.each([
  ['medium', 'small', 520],
  ['medium', 'medium', 550],
  ['large', 'medium', 720],
] as const)('a %s frame with a %s plant can weigh %i lb', (frame, plant, lb) => {
  expect(weightLimitLb(frame, plant)).toBe(lb);
});

test.each<[string, Design]>([
  ['2 lb over the frame’s max load of 400 lb.', { ...GUNNER, armor: 9 }],
  ['3 lb over the 520 lb that the plant can move.', suit({ plant: 'small', armor: 62 })],
  ['1 space over the frame’s 5.', suit({ mounts: { front: armed('rocket-launcher'), back: armed('heavy-rocket') } })],
  [
    'Front: 0.5 spaces over the 2 that a mount holds.',
    suit({ frame: 'large', mounts: { front: { ...armed('vulcan'), accessories: ['radar'] } } }),
  ],
  ['Back: 1 shot more than the weapon’s 20.', suit({ mounts: { back: { ...armed('machine-gun'), shots: 21 } } })],
  [
    'Left arm: Radar goes only on the front or back.',
    suit({ mounts: { 'left-arm': { ...EMPTY_FIT, accessories: ['radar'] } } }),
  ],
  ['Stowed items are 1 lb over the 5 lb that fit inside.', suit({ extras: [extra('stowed', 3), extra('stowed', 3)] })],
  [
    'AP grenade, back: 1 more than the one allowed.',
    suit({ extras: [extra('back-grenade'), extra('back-grenade'), extra('front-grenade')] }),
  ],
  ['A hand weapon’s HUD needs the integrated helmet.', suit({ extras: [extra('hud-hand-weapon')] })],
  ['$100 over your budget.', suit({ budget: 3000 })],
])('a broken limit is named: %s', (text, design) => {
  expect(faults(design)).toEqual([text]);
});

test('spare weight buys armor, up to the budget', () => {
  expect([
    mostArmor(GUNNER, {}),
    mostArmor({ ...GUNNER, budget: 3755 }, {}),
    mostArmor({ ...GUNNER, budget: 1 }, {}),
  ]).toEqual([8, 5, 0]);
});

test.each(SAMPLES)('$name is legal and says that it is ours', ({ name, design }) => {
  expect(faults(design)).toEqual([]);
  expect(name).toContain('our sample');
});
