import type { Fight } from '../fight/fight';
import type { Start } from '../road/moving';
import { placeOf, startYards, type Mark } from '../road/road';

/** How a game began, for a rematch. */
export interface Grid {
  readonly cars: readonly { readonly id: number; readonly mph: number; readonly start?: Start }[];
  readonly marks: readonly Mark[];
}

/** From round 1. A car that was given no speed to start with has the one that its player typed. */
export function gridOf({ cars, road }: Fight): Grid {
  return {
    cars: cars.map(({ id, mph, startMph }) => {
      const place = placeOf(road, id);
      const start = place && { yards: startYards(place), heading: place.heading, lane: place.fromLane };
      return { id, mph: startMph || mph, start };
    }),
    marks: road?.marks.filter(({ isLive }) => isLive) ?? [],
  };
}
