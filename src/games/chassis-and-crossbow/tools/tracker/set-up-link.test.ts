import { expect, test } from 'vitest';
import { SET_UP_LINK } from './set-up-link';

const read = (query) => SET_UP_LINK.read(new URLSearchParams(query));

test('a link with only cars gives the samples as printed, at rest', () => {
  expect(read('cars=katydid').value.vehicles).toMatchObject([{ mph: 0, arms: [] }]);
});

test('every driver and gunner carries what the link lists, beside the mounted weapons', () => {
  const { vehicles } = read('cars=downtown,darter&mph=30,45 mph&driver-carries=Heavy pistol&gunner-carries=bow').value;
  expect(vehicles.map(({ mph, arms }) => [mph, ...arms.map(({ place, weapon }) => `${place}: ${weapon}`)])).toEqual([
    [30, 'Articulated mount: flamethrower', 'Driver: heavy-pistol', 'Gunner 1: bow', 'Gunner 2: bow'],
    [45, 'Driver: heavy-pistol'],
  ]);
});

test.each([
  ['cars=katydid&mph=33', /“mph” is wrong.*multiple of 5/],
  ['cars=katydid&driver-carries=laser', /no choice “laser”/],
  ['cars=darter&gunner-carries=bow', /None of its vehicles has a gunner/],
])('%s sets up nothing, and says why', (query, why) => {
  expect(read(query).problem).toMatch(why);
});
