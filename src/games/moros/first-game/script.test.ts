// Worked from the book's tables: Bolide 20, 2 / 3, armor 4 and 3; Sport-car 25, 3 / 2, armor 4 and 3.
import { expect, test } from 'vitest';
import { startedBy } from '@/site/first-game/playthrough';
import { SET_UP_LINK } from '../tools/tracker/set-up-link';
import { END, LINKS, ONE, THREE, TWO } from './script';

const told = ({ tiles, difficulty, aim, dice, net, outcome }) => [
  tiles,
  difficulty.value,
  aim,
  dice,
  net,
  outcome.armourLeft.value,
  outcome.inside.value,
  outcome.hazard.value,
];

test('the link for four gives two of each car, crewed, armed and rolling', () => {
  const cards = startedBy(SET_UP_LINK, LINKS.four).racers.map(({ card }) => card);
  expect(cards.map(({ name }) => name)).toEqual(['Bolide', 'Sport-car', 'Sport-car 2', 'Bolide 2']);
  for (const card of cards)
    expect(card).toMatchObject({
      kmh: 20,
      crew: [{ driving: 6 }, { aiming: 6 }],
      weapons: [{ ammo: 15 }, { ammo: 20 }],
    });
});

test('in second 1 the heavy gun dents the armor, and the light gun is a die short at its distance of 8', () => {
  expect([ONE.bolide.tiles, ONE.sport.tiles]).toEqual([8, 8]);
  expect(told(ONE.sportFires)).toEqual([8, 1, 1, 4, 2, 2, 0, 0]);
  expect(told(ONE.bolideFires)).toEqual([8, 2, 1, 2, 0, 4, 0, 0]);
});

test('in second 2, 3 damage breaches armor 2 and hurts the tires, while 3 against armor 4 is only a hazard', () => {
  expect([TWO.bolide.tiles, TWO.sport.tiles, TWO.bolide.raw]).toEqual([6, 10, 0]);
  expect(told(TWO.sportFires)).toEqual([4, 1, 1, 4, 3, 0, 1, 0]);
  expect(TWO.sportFires.outcome.harms).toMatchObject([{ location: 'tires', damage: 1 }]);
  expect(TWO.sportFires.after).toMatchObject({ curveHandling: 1, impactHandling: 2, cruiseKmh: 160 });
  expect(told(TWO.bolideFires)).toEqual([4, 1, 2, 3, 3, 3, 0, 1]);
});

test('in second 3 both face a hazard of 5, and the Bolide swoops out with its nose toward the Sport-car', () => {
  // 6 − 1, and 6 + 1 − 3 + 1.
  expect([THREE.bolide.sum.value, THREE.sport.sum.value]).toEqual([5, 5]);
  expect([THREE.bolide.result.name, THREE.sport.result.name]).toEqual(['Swoop out', 'In control']);
  expect([THREE.bolide.to, THREE.sport.to]).toEqual([
    { x: 16, y: 30, heading: -180 },
    { x: 16, y: 26, heading: -90 },
  ]);
  expect(END).toMatchObject({ bolide: { kmh: 20, carried: 1 }, sport: { kmh: 30, carried: 0 } });
});
