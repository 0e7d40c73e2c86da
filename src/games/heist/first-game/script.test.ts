import { expect, test } from 'vitest';
import { startedBy } from '@/site/first-game/playthrough';
import { reminders } from '../rules/vehicles';
import { SET_UP_LINK } from '../tools/tracker/set-up-link';
import { LINKS, MISS_ODDS, ONE, THREE, TWO } from './script';

const told = ({ total, result, tracks }) => [total, result.id, ...tracks.map(({ marked }) => marked)];

test('the link for four gives each driver a legal vehicle and a track of 9 segments in 3 stages', () => {
  const { vehicles, tracks } = startedBy(SET_UP_LINK, LINKS.four);
  expect(tracks).toMatchObject(vehicles.map(({ name }) => ({ name, segments: 9, stages: 3 })));
  expect(vehicles.map(({ armor }) => armor)).toEqual([0, 2, 0, 2]);
  expect(vehicles.flatMap((vehicle) => reminders(vehicle, vehicles))).toEqual([]);
});

test('the six rolls leave the race level, and Heat turns the same dice from a hit into a miss', () => {
  expect([ONE, TWO, THREE].flatMap(({ renault, mercedes }) => [told(renault), told(mercedes)])).toEqual([
    [9, 'hit', 1, 1],
    [10, 'strong-hit', 1, 3],
    [5, 'miss', 1, 4],
    [7, 'hit', 2, 5],
    [12, 'strong-hit', 4, 5],
    [6, 'miss', 5, 5],
  ]);
  expect(THREE.mercedes.faces).toEqual(TWO.mercedes.faces);
});

test('half of 3 V-Harm is 2 harm, and +2 armor stops half of 2', () => {
  expect([TWO.renaultHarm, TWO.mercedesHarm]).toMatchObject([
    { vehicle: { value: 3 }, occupants: { value: 2 } },
    { vehicle: { value: 2 }, occupants: { value: 0 } },
  ]);
});

test('at +1, 10 rolls in 36 miss', () => {
  expect(MISS_ODDS).toBe('27.8%');
});
