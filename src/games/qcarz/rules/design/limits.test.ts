import { expect, it } from 'vitest';
import { buildOf } from './build';
import { armorOf, BLANK_DESIGN, engineOf, mounted, type Design } from './design';
import { brokenLimits } from './limits';
import { STOCK_CARS, STOCK_IDS } from '../vehicle/stock-cars';

const faults = (design: Design, budget?: number) => brokenLimits(buildOf(design), budget).map(({ text }) => text);

it('five of the 13 stock designs are legal', () => {
  const legal = STOCK_IDS.filter((id) => !faults(STOCK_CARS[id]).length);
  expect(legal).toEqual(['igo', 'db405', 'jackhammer', 'cupola', 'hw4000']);
});

it('the Blue Fury is 23 lb over, and legal with three points less armor', () => {
  const fury = STOCK_CARS['blue-fury'];
  expect(brokenLimits(buildOf(fury))).toEqual([
    { text: 'Weight is 23 lb over: 4,373 lb against a limit of 4,350 lb.', cite: 'rule:car-body' },
  ]);
  expect(faults({ ...fury, armor: { ...fury.armor, front: 52 } })).toEqual([]);
});

it('the Zemon F1 has room for neither its parts nor its guns', () => {
  expect(faults(STOCK_CARS['zemon-f1'])).toEqual([
    'Space is 4.5 cf over: 179.5 cf against a limit of 175 cf.',
    'Weapon space is 40.5 cf over: 58 cf against a limit of 17.5 cf.',
  ]);
});

it('a budget may be spent to the last dollar', () => {
  expect(faults(STOCK_CARS.jackhammer, 71596)).toEqual([]);
  expect(faults(STOCK_CARS.jackhammer, 70000)).toEqual(['Cost is $1,596 over the budget of $70,000.']);
});

it('a car a fraction of a pound over is not called 0 lb over', () => {
  const houseItems = [{ name: 'Dice', dollars: 0, lb: 1, cf: 0 }];
  expect(faults({ ...STOCK_CARS.igo, houseItems })[0]).toMatch(/^Weight is 0.34 lb over/);
});

// prettier-ignore
it.each<[Partial<Design>, string]>([
  [{ cf: 510 }, 'The body is 10 cf over the largest car, 500 cf.'],
  [{ cf: 49, engines: [engineOf(25)] }, 'The body is 1 cf under the smallest car, 50 cf.'],
  [{ engines: [engineOf(20)] }, 'An engine is 5 hp under the smallest, 25 hp.'],
  [{ engines: [engineOf(50, 'ho', { turbos: 5 })] }, '1 turbocharger too many: an engine takes 4.'],
  [{ ac: 17 }, 'Acceleration is 2 over this design’s maximum of 15.'],
  [{ weapons: [mounted('oj', 'front')] }, 'The front OJ is a dropped weapon, so it must go on the back or a side.'],
  [{ weapons: [mounted('mg22', 'left'), mounted('mg22', 'right', 0, { link: 'previous' })] }, 'Linked aimed weapons must share a side, not left and right.'],
  [{ weapons: [mounted('hft', 'turret', 26)], turret: 'luggage', ammoInTurret: true }, 'The turret is 1 cf over: 61 cf against a limit of 60 cf.'],
  [{ weapons: [mounted('mg22', 'turret')], equipment: { 'convertible-top': 1 } }, 'A convertible cannot have a turret.'],
  [{ equipment: { spoiler: 2 } }, '1 too many: the limit is one spoiler.'],
  [{ equipment: { 'targeting-computer': 1, 'ai-computer': 1 } }, '1 targeting computer too many: the limit is one for each driver or gunner.'],
  [{ wheelGuards: [17, 0, 0, 0] }, 'A wheel guard is 2 points over this body’s limit of 15.'],
])('a car breaks one limit with %j', (parts, text) => expect(faults({ ...BLANK_DESIGN, ...parts })).toEqual([text]));

it.each<[Partial<Design>, string]>([
  [{ gunners: 1 }, 'gunners, and this has 1'],
  [{ spares: ['back'] }, 'spare tires, and this has 1'],
  [{ weapons: [mounted('mg22', 'left')] }, 'weapons on its left or right'],
  [{ weapons: [mounted('mg22', 'turret')] }, 'a turret'],
  [{ equipment: { 'convertible-top': 1 } }, 'a convertible top'],
  [{ profile: 'very-low' }, 'a very low profile'],
  [{ style: 'utility' }, 'a Utility body'],
  [{ drivetrain: 'awd' }, 'AWD'],
  [{ armor: armorOf(0, 3) }, 'left armor, and this has 3 points'],
])('a motorcycle breaks one limit with %j', (parts, text) => {
  const bike: Design = { ...BLANK_DESIGN, vehicle: 'motorcycle', cf: 35, engines: [engineOf(20)], gallons: 2 };
  expect(faults({ ...bike, ...parts })).toEqual([`A motorcycle cannot have ${text}.`]);
});

it('a limit that the book does not state points to our ruling', () => {
  const cites = (parts: Partial<Design>) =>
    brokenLimits(buildOf({ ...BLANK_DESIGN, ...parts })).map(({ cite }) => cite);
  expect(cites({ equipment: { 'wheelie-bar': 2 } })).toEqual(['ruling:wheelie-bar-limit']);
  expect(cites({ vehicle: 'motorcycle', cf: 35, engines: [engineOf(20)], gallons: 2, profile: 'low' })).toEqual([
    'ruling:bike-body-style',
  ]);
});
