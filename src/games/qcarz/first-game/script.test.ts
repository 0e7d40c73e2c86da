// Worked from the handbook. The Fury's MG50 is 11, +1 for its computer, −1 for 160 cf. The Jackal's GMG30 is 13, −1 for
// 150 cf, −1 for a low profile.
import { expect, test } from 'vitest';
import { startedBy } from '@/site/first-game/playthrough';
import { startYards } from '../rules/road/road';
import { SET_UP_LINK } from '../tools/tracker/set-up-link';
import { LINKS, ONE, START, THREE, TWO } from './script';

const yards = ({ fight }) => fight.road.places.map((place) => place.yards);
const told = ({ needed, armorBefore, armorAfter }) => [needed.value, armorBefore, armorAfter];

test('the link for four puts a Fury and a Jackal at each end, in their own lanes', () => {
  const { cars, road } = startedBy(SET_UP_LINK, LINKS.four);
  expect(
    road.places.map((place, i) => [cars[i].name, cars[i].mph, startYards(place), place.lane, place.heading]),
  ).toEqual([
    ['Blue Fury', 40, 0, 2, 1],
    ['Jackal QF', 40, 100, 3, -1],
    ['Jackal QF 2', 40, 0, 1, 1],
    ['Blue Fury 2', 40, 100, 4, -1],
  ]);
});

test('20 shots of 1d+2 and 10 of 2d+4 both average 150', () => {
  expect([START.fury, START.jackal].map(({ gun, mean }) => gun.shots * mean)).toEqual([150, 150]);
});

test('in round 1 both need 10, and the Fury does 8', () => {
  expect(yards(ONE)).toEqual([23.5, 75.5]);
  expect([ONE.furyFires, ONE.jackalFires].map(told)).toEqual([
    [10, 44, 36],
    [10, 55, 55],
  ]);
});

test('in round 2 both brake safely and need 11, and the Jackal’s 21 leaves debris', () => {
  expect([TWO.fury.change, TWO.jackal.change, ...yards(TWO)]).toEqual([17, 13, 38.5, 57.5]);
  expect([TWO.furyFires, TWO.jackalFires].map(told)).toEqual([
    [11, 36, 36],
    [11, 55, 34],
  ]);
  expect(TWO.fight.road.marks).toMatchObject([{ kind: 'debris', lane: 2 }]);
});

test('in round 3 both spin out on 6 or less, and the Jackal’s light skid costs it 1', () => {
  // 20 − 4 − 2 × 5, and 20 − 6 − 2 × 4.
  expect(THREE.furyChecks).toMatchObject({ turn: 5, rating: { value: 4.75 }, needed: { value: 6 }, skid: 0 });
  expect(THREE.jackalChecks).toMatchObject({ turn: 4, rating: { value: 6.5 }, needed: { value: 6 } });
  expect(THREE.fight.road.places).toMatchObject([
    { yards: 53.5, heading: -1 },
    { yards: 42.5, heading: 1 },
  ]);
  // Under 15 yards is +2, and a target at rest +1.
  expect([THREE.furyAims.needed.value, THREE.jackalAims.needed.value]).toEqual([14, 13]);
});
