import { expect, test } from 'vitest';
import { brakedMph } from '../../rules/fight/suit-in-play';
import { SET_UP_LINK } from './set-up-link';

const read = (query) => SET_UP_LINK.read(new URLSearchParams(query));

test('suits start at rest, or at the link’s speeds, from which braking is then counted', () => {
  expect(read('cars=patrol').value.suits).toMatchObject([{ mph: 0 }]);
  const { suits } = read('cars=patrol,scout,patrol&mph=10,2.5').value;
  expect(suits.map((suit) => brakedMph({ ...suit, mph: 0 }))).toEqual([10, 2.5, 10]);
});

test('a speed that the suit cannot reach sets up nothing', () => {
  expect(read('cars=patrol&mph=15').problem).toMatch(/“mph” is wrong.*top speed of 12.5/);
});
