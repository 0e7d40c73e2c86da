import { expect, test } from 'vitest';
import { resolveHit } from './hit';

const hit = (armour, damage, more = {}, layout = 'car') =>
  resolveHit(
    { attack: 'shot', damage, rolled: {}, wet: false, ...more },
    { armour, layout, impactHandling: 2, vacant: [] },
  );

test.each([
  [3, 0, 3, 0],
  [3, 1, 2, 0],
  [3, 3, 2, 0],
  [3, 6, 1, 3],
  [1, 2, 0, 1],
  [0, 2, 0, 2],
])('Armor %i against %i damage leaves %i and lets %i inside', (armour, damage, left, inside) => {
  expect(hit(armour, damage)).toMatchObject({ armourLeft: { value: left }, inside: { value: inside } });
});

test.each([
  ['car', 'driver gunner engine tires armour weapons'],
  ['solo', 'driver tires engine tires armour weapons'],
  ['bike', 'driver driver engine tires tires weapons'],
])('The six faces of the location die hit a %s in: %s', (layout, locations) => {
  const found = [1, 2, 3, 4, 5, 6].map((location) => hit(0, 1, { rolled: { location } }, layout).harms[0].location);
  expect(found.join(' ')).toBe(locations);
});

test('The hazard is the damage less handling on impact, and 2 more in the wet', () => {
  expect(
    [hit(3, 1), hit(3, 5), hit(3, 5, { wet: true }), hit(3, 0, { wet: true })].map(({ hazard }) => hazard.value),
  ).toEqual([0, 3, 5, 0]);
});

test('The engine table is read only when damage beats the engine’s defense', () => {
  const engine = (successes) => hit(2, 4, { rolled: { location: 3, engine: 5, 'engine-defence': successes } }).engine;
  expect(engine(1).name).toBe('Burning');
  expect(engine(2)).toBeNull();
});

test('A collision that beats the armor hits each location once', () => {
  const { harms } = hit(2, 3, { attack: 'collision' }, 'solo');
  expect(harms.map(({ location }) => location)).toEqual(['driver', 'tires', 'engine', 'armour', 'weapons']);
});

test('Razor blades cut armor, and the tires once it is gone', () => {
  expect(hit(3, 1, { attack: 'blades' })).toMatchObject({ armourLeft: { value: 2 }, harms: [] });
  expect(hit(0, 1, { attack: 'blades', rolled: { 'tires-defence': 0 } }).harms).toMatchObject([
    { location: 'tires', damage: 1 },
  ]);
});

test('A hit awaits the location, then that part’s defense, then the engine table', () => {
  const rolls = [
    {},
    { location: 3 },
    { location: 3, 'engine-defence': 0 },
    { location: 3, 'engine-defence': 0, engine: 1 },
  ];
  expect(rolls.map((rolled) => hit(3, 8, { rolled }).awaited)).toEqual([
    'location',
    'engine-defence',
    'engine',
    undefined,
  ]);
});
