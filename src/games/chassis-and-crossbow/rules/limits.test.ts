import { expect, test } from 'vitest';
import { billOf } from './bill';
import { BLANK_DESIGN, crewMember, NO_ARMOR } from './blank-design';
import { brokenLimits } from './limits';
import { SAMPLES } from './printed-samples';
import { sampleDesign } from './samples';

const faults = (design) => brokenLimits(design, billOf(design)).map(({ text }) => text);
const ENGINE = { ...BLANK_DESIGN.engine, cost: 2000, weightLb: 175, spaces: 2, mpg: 20 };
const RUNNER = { ...BLANK_DESIGN, engine: ENGINE, crew: ['driver', 'gunner'].map(crewMember) };
const mounted = (mount, weapon, shots = 0) => ({ mount, facing: 'front', weapon, shots });

test.each([
  ['roan', 5200, 475],
  ['skycharge', 5200, 475],
  ['katydid', 2000, 175],
  ['ferret', 2000, 175],
  ['downtown', 8400, 700],
  ['rat-patrol-special', 6240, 550],
  ['darter', 1000, 140],
  ['hummingbird', 320, 40],
])('the %s’s other parts leave $%i and %i lb for its engine', (id, cost, weightLb) =>
  expect(sampleDesign(SAMPLES[id]).engine).toMatchObject({ cost, weightLb }),
);

test.each([
  ['skycharge', ['$2,450 over the $6,000 cap.']],
  ['downtown', ['$7,200 over the $6,000 cap.']],
  ['katydid', []],
  ['roan', ['$4,175 over the $6,000 cap.']],
  [
    'battlewagon',
    ['$14,575 over the $6,000 cap.', expect.stringMatching(/extremely rare/), 'Spikedropper is not an allowed weapon.'],
  ],
  ['rat-patrol-special', ['$13,265 over the $6,000 cap.']],
  ['ferret', ['30 lb over the 1,300 lb load limit.', 'A cycle cannot have an articulated mount.']],
  ['darter', [expect.stringMatching(/No MPG/), 'A cycle cannot have an articulated mount.']],
  ['hummingbird', []],
])('the garage finds what is wrong with the %s, and nothing else', (id, expected) =>
  expect(faults(sampleDesign(SAMPLES[id]))).toEqual(expected),
);

test('a range of exactly 200 miles and a price of exactly $6,000 are legal', () => {
  // Body 400, tires 200, engine 2,000 and tank 50 leave 3,350.
  const costing = (cost) => faults({ ...RUNNER, extras: { cost, weightLb: 0, spaces: 0 } });
  expect(costing(3350)).toEqual([]);
  expect(costing(3351)).toEqual(['$1 over the $6,000 cap.']);
});

test.each([
  [{ engine: BLANK_DESIGN.engine }, /No engine/],
  [{ gallons: 9 }, /20 miles short/],
  [{ crew: ['driver', 'gunner', 'passenger', 'passenger', 'passenger'].map(crewMember) }, /1 over the limit of 4/],
  [
    { crew: [{ ...crewMember('driver'), hasExtinguisher: true, weapons: [{ weapon: 'crossbow', shots: 1 }] }] },
    /Driver carries 7 GE/,
  ],
  [{ mounted: [mounted('ring', 'rifle')], armor: { ...NO_ARMOR, top: 2 } }, /2 points of top armor/],
  [{ body: 'luxury', mounted: [mounted('ring', 'rifle'), mounted('ring', 'bow')] }, /2 ring mounts/],
  [{ mounted: [mounted('ring', 'rifle')], crew: [crewMember('driver')] }, /no gunner/],
  [{ mounted: [mounted('none', 'rifle')] }, /Rifle is a hand weapon/],
  [{ mounted: [mounted('none', 'machine-gun', 21)] }, /1 shot more than the 20/],
  [{ engine: { ...ENGINE, spaces: 8 } }, /1 space more than the body’s 10/],
])('each broken limit is named with its amount: %j', (changes, fault) =>
  expect(faults({ ...RUNNER, ...changes })).toEqual([expect.stringMatching(fault)]),
);

// Engine 2, driver 2 and gunner 1 fill five spaces before any mount.
test.each([
  ['articulated', 'crossbow', 6],
  ['articulated', 'av-crossbow', 7],
  ['articulated', 'vulcan', 8],
  ['none', 'vulcan', 7],
  ['ring', 'anti-tank-gun', 8],
])('with a %s mount and a %s, a two-seater fills %i spaces', (mount, weapon, spaces) =>
  expect(billOf({ ...RUNNER, mounted: [mounted(mount, weapon)] }).spaces).toBe(spaces),
);

test('a sidecar adds its body, a tire, its armor and its limits to a cycle, and nothing to a car', () => {
  const outfit = { ...RUNNER, body: 'heavy-cycle', sidecar: 'heavy-sidecar', sidecarArmor: 2 };
  expect(billOf(outfit)).toMatchObject({
    cost: 400 + 450 + 150 + 2000 + 50 + 50,
    weightLb: 350 + 350 + 45 + 175 + 70 + 300 + 120,
    loadLimitLb: 2050,
    spaceLimit: 10,
  });
  expect(billOf({ ...outfit, body: 'compact' })).toEqual(billOf(RUNNER));
});
