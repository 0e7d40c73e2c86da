import { denoise } from '@/core/round';
import { POINT_BLANK_YARDS } from '../combat/to-hit-modifiers';
import type { Car, Fight } from '../fight/fight';
import { yardsThisRound } from '../fight/speed';
import { TRAFFIC_CLEAR_YARDS } from '../traffic/generating-traffic';
import { has } from '../vehicle/vehicle';
import { lanesFromRight, startYards, withPlace, type Heading, type Place, type Road } from './road';

/** The yards that its speed is worth. Negative in reverse. */
export const travelOf = (car: Car): number => Math.sign(car.mph) * yardsThisRound(car);

export interface Start {
  readonly yards: number;
  readonly heading: Heading;
  /** Unless given, the first from its right that is free there. */
  readonly lane?: number;
  readonly isPassing?: boolean;
}

function freeLane(road: Road, { yards, heading }: Start): number {
  const lanes = lanesFromRight(road, heading);
  const near = road.places.filter((place) => Math.abs(startYards(place) - yards) < POINT_BLANK_YARDS);
  return lanes.find((lane) => near.every(({ fromLane }) => fromLane !== lane)) ?? lanes[0] ?? 1;
}

/** Puts a vehicle where it starts this round, and moves it at its speed. */
export function placed(road: Road, car: Car, start: Start): Road {
  const others = { ...road, places: road.places.filter(({ id }) => id !== car.id) };
  const lane = start.lane ?? freeLane(others, start);
  const moved = denoise(start.heading * travelOf(car));
  const place = { ...start, id: car.id, yards: denoise(start.yards + moved), moved, lane, fromLane: lane, met: [] };
  return { ...road, places: [...others.places, place] };
}

export const playersPlaces = ({ cars, road }: Fight): Place[] =>
  road?.places.filter(({ id }) => cars.some((car) => car.id === id && !has(car, 'traffic'))) ?? [];

/** The nearest point that way which is far enough from every player for traffic to appear. */
export function clearOfPlayers(fight: Fight, fromYards: number, way: number): number {
  const away = TRAFFIC_CLEAR_YARDS + POINT_BLANK_YARDS;
  return playersPlaces(fight)
    .map(startYards)
    .sort((a, b) => way * (a - b))
    .reduce((yards, player) => (Math.abs(yards - player) < away ? player + way * away : yards), fromYards);
}

/** Until someone says otherwise, a player joins beside the last, traffic ahead of the first, and the police behind. */
export function startFor(fight: Fight, car: Car): Start {
  const starts = playersPlaces(fight).map(startYards);
  const way = has(car, 'traffic') && !has(car, 'police') ? 1 : -1;
  const yards = starts.length ? (way > 0 ? Math.max : Math.min)(...starts) : 0;
  return { yards: has(car, 'traffic') ? clearOfPlayers(fight, yards, way) : yards, heading: 1 };
}

/** Lengthens or shortens this round's move, in a draft, by the change in a vehicle's speed since `travelBefore`. */
export function followSpeed(fight: Fight, car: Car, travelBefore: number): void {
  if (!fight.road) return;
  const more = travelOf(car) - travelBefore;
  fight.road = withPlace(fight.road, car.id, ({ yards, moved, heading }) => ({
    yards: denoise(yards + heading * more),
    moved: denoise(moved + heading * more),
  }));
}

/** The next round's road: every vehicle has moved on at its speed, and what was dropped is live. */
export function movedOn(road: Road, cars: readonly Car[]): Road {
  const movedPlace = (place: Place): Place[] => {
    const car = cars.find(({ id }) => id === place.id);
    if (!car) return [];
    const moved = denoise(place.heading * travelOf(car));
    return [{ ...place, yards: denoise(place.yards + moved), moved, fromLane: place.lane, met: [] }];
  };
  return {
    ...road,
    places: road.places.flatMap(movedPlace),
    marks: road.marks
      .filter(({ rounds }) => rounds !== 0)
      .map((mark) => ({ ...mark, isLive: true, ...(mark.rounds && { rounds: mark.rounds - 1 }) })),
  };
}
