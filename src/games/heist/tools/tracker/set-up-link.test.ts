import { expect, test } from 'vitest';
import { NEW_GAME } from '../../rules/game';
import { BARE_VEHICLE } from '../../rules/vehicles';
import { SET_UP_LINK } from './set-up-link';

const PLAYING = { ...NEW_GAME, vehicles: ['Van', 'Bike'].map((name, id) => ({ ...BARE_VEHICLE, id, name, heat: 2 })) };
const read = (query) => SET_UP_LINK.read(new URLSearchParams(query), PLAYING);
const names = (query) =>
  ['tracks', 'vehicles'].map((key) =>
    read(query)
      .value[key].map(({ name }) => name)
      .join(', '),
  );

test.each([
  ['race=quarter-mile', 'Player, Rival', 'Van, Bike'],
  ['race=quarter-mile&cars=le-car', 'Player, Rival', 'Renault Le Car'],
  [
    'race=three-stage&cars=ml550,Mercedes ML550',
    'Mercedes ML550, Mercedes ML550 2',
    'Mercedes ML550, Mercedes ML550 2',
  ],
  ['race=convoy&cars=le-car,ml550', 'Family, Opposition', 'Renault Le Car, Mercedes ML550'],
  ['cars=le-car', '', 'Renault Le Car'],
])('%s gives the tracks “%s” and the vehicles “%s”', (query, tracks, vehicles) => {
  expect(names(query)).toEqual([tracks, vehicles]);
});

test('an unknown race or vehicle sets up nothing', () => {
  expect(read('race=rally&cars=le-car').problem).toContain('“rally”');
  expect(read('race=chase&cars=tank').problem).toContain('“tank”');
});
