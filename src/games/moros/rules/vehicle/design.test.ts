import { expect, test } from 'vitest';
import { bareDesign, faultsOf, fittedCar, priceOf, suppliesOf, weightOf } from './design';

const design = (car, weapons = [], upgrades = [], more = {}) => ({
  ...bareDesign(car),
  weapons: weapons.map((weapon) => ({ weapon, side: 'front' })),
  upgrades,
  ...more,
});
const faults = (...parts) => faultsOf(design(...parts)).map(({ text }) => text);

test.each([
  ['pick-up', ['gun-turret', 'rocket-launcher'], ['armour-2'], 22, 28_000, []],
  ['sub-compact', ['recoilless-gun'], ['armour-1'], 9, 7000, ['1 over the loading weight of 8']],
  ['motor-cycle', ['light-machine-gun'], ['nitroglycerine', 'smoke-system'], 4, 5500, []],
  ['van', ['heavy-gun', 'heavy-gun', 'heavy-gun'], [], 1.5, 15_000, []],
])('A %s with %j and %j weighs %d and costs $%i', (car, weapons, upgrades, weight, price, broken) => {
  const built = design(car, weapons, upgrades);
  expect([weightOf(built), priceOf(built), faults(car, weapons, upgrades)]).toEqual([weight, price, broken]);
});

test('The crew’s pay counts against the budget', () => {
  expect(faults('compact', [], [], { driver: 'gang-driver', gunner: 'army-gunner', budgetDollars: 9000 })).toEqual([
    '$500 over budget',
  ]);
});

test('A bike takes no targeting system and no soldier at the handlebars', () => {
  expect(faults('motor-cycle', [], ['targeting-system'], { driver: 'soldier' })).toEqual([
    'A bike cannot take a targeting system',
    'Soldier drives only cars',
  ]);
});

test('Lasting upgrades do not stack, but mines do', () => {
  const upgrades = ['armour-1', 'armour-2', 'engine-upgrade', 'engine-upgrade', 'mines', 'mines'];
  expect(faults('van', [], upgrades)).toEqual([
    'Only one armor upgrade can be fitted',
    'Engine upgrade can be fitted only once',
  ]);
  expect(suppliesOf(design('van', [], upgrades))).toEqual([{ id: 'mines', uses: 10 }]);
});

test('Upgrades raise armor and acceleration, and handling no higher than 5', () => {
  expect(fittedCar(design('racing-car', [], ['armour-2', 'engine-upgrade', 'upgraded-suspension']))).toMatchObject({
    acceleration: 35,
    curveHandling: 5,
    impactHandling: 2,
    armour: { front: 5, back: 4, left: 4, right: 4, top: 3, underside: 5 },
  });
});
