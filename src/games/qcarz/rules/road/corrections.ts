// What a player can change by hand. Nothing follows from it.
import type { Fight } from '../fight/fight';
import { MARKS, type Road } from './road';

/** Whatever was in a lane that is gone moves to the last. */
export function withLanes(road: Road, lanes: number): Road {
  const kept = (lane: number): number => Math.min(lane, lanes);
  return {
    ...road,
    lanes,
    oncoming: Math.min(road.oncoming, lanes - 1),
    places: road.places.map((place) => ({ ...place, lane: kept(place.lane), fromLane: kept(place.fromLane) })),
    marks: road.marks.map((mark) => ({ ...mark, lane: kept(mark.lane) })),
  };
}

/** Back to a paper map. Smoke, paint and flaming oil keep their timers. */
export function withoutRoad({ road, ...fight }: Fight): Fight {
  const timers = road?.marks.flatMap(({ kind, rounds }) =>
    rounds === undefined ? [] : [{ name: MARKS[kind], rounds }],
  );
  return { ...fight, clouds: [...fight.clouds, ...(timers ?? [])] };
}
