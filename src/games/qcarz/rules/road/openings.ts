// Openings of our own, for a table that has no map in mind. The book gives no speeds or places.
import { changed, say, type Change } from '@/core/change';
import type { Car, Fight } from '../fight/fight';
import { isCoasting } from '../fight/speed';
import { linedUp, type LineUp } from './line-up';
import { HIGHWAY, type Road } from './road';

/** The book's shortest map is half a mile. */
const RACE_YARDS = 880;

/** It has the two bends of the book's example chase. */
const COUNTRY: Road = {
  ...HIGHWAY,
  bends: [
    { fromYards: 200, toYards: 270, turn: 1 },
    { fromYards: 270, toYards: 300, turn: 2 },
  ],
};

export interface Opening extends LineUp {
  readonly name: string;
  readonly detail: string;
  readonly mph: number;
  readonly road: Road;
}

// prettier-ignore
export const OPENINGS: readonly Opening[] = [
  { name: 'Chase', detail: '40 yd apart', mph: 50, road: COUNTRY, gaps: [40], headings: [1], lanes: [1] },
  { name: 'Head-on', detail: '200 yd apart', mph: 40, road: HIGHWAY, gaps: [200, -200, 200, -220], headings: [1, -1], lanes: [2, 3, 1, 4] },
  { name: 'Race', detail: 'half a mile', mph: 30, road: { ...COUNTRY, oncoming: 0, finishYards: RACE_YARDS }, gaps: [0, 0, 0, -10], headings: [1], lanes: [] },
];

/** Lines everyone up. Those who are standing still, and could be moving, get the opening's speed. */
export const openWith =
  (opening: Opening): Change<Fight> =>
  (fight) => {
    const underWay = (car: Car): Car => {
      const mph = Math.min(opening.mph, car.topMph);
      return car.mph || isCoasting(car) ? car : { ...car, mph, startMph: mph };
    };
    return changed(
      linedUp({ ...fight, cars: fight.cars.map(underWay) }, opening.road, opening),
      say(`${opening.name}, ${opening.detail}. Tap the road to change it.`, 'ruling:road-positions'),
    );
  };
