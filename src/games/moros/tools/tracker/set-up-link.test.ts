import { expect, test } from 'vitest';
import { SET_UP_LINK } from './set-up-link';

const read = (query) => SET_UP_LINK.read(new URLSearchParams(query));
const cards = (query) => read(query).value.racers.map(({ card }) => card);

test('a link with only cars gives them bare and at rest', () => {
  expect(cards('cars=van')).toMatchObject([{ name: 'Van', kmh: 0, crew: [], weapons: [] }]);
});

test('speeds, crew and guns follow the order of the cars, and a short list starts over', () => {
  expect(
    cards('cars=van,bolide,van&kmh=20,35 km/h&driver=Army driver&gunner=none,soldier&back=flame-thrower'),
  ).toMatchObject([
    { kmh: 20, crew: [{ role: 'driver', driving: 7 }], weapons: [{ weapon: 'flame-thrower', side: 'back', ammo: 5 }] },
    { kmh: 35, crew: [{ role: 'driver' }, { role: 'gunner', aiming: 5 }] },
    { name: 'Van 2', kmh: 20, crew: [{ role: 'driver' }] },
  ]);
});

test.each([
  ['cars=van&driver=stig', /“driver” is wrong.*no choice “stig”/],
  ['cars=van&kmh=10,20', /“kmh” is wrong.*2 values/],
  ['cars=van&kmh=-5', /“kmh” is wrong/],
  ['cars=sport-motor&front=heavy-machine-gun', /2 over the loading weight of 3/],
  ['cars=motor-cycle&driver=soldier', /drives only cars/],
])('%s sets up nothing, and says why', (query, why) => {
  expect(read(query).problem).toMatch(why);
});
