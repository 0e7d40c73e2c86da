// A strip of lanes that stands in for the paper map: ruling:road-positions.
import { changedById } from '@/core/lists';

export const MOST_LANES = 8;
/** Two vehicles nearer than this are touching. It is the least of the book's 2 to 5 yards. */
export const CONTACT_YARDS = 2;

/** 1 faces up the road, where the yards count higher. */
export type Heading = 1 | -1;

export interface Spot {
  readonly yards: number;
  /** Lane 1 is on the far right of a vehicle that faces up the road. */
  readonly lane: number;
}

/** Where a vehicle ends this round. It is kept apart from the vehicle, which a move then leaves the same object. */
export interface Place extends Spot {
  /** The vehicle's. */
  readonly id: number;
  readonly heading: Heading;
  /** This round's yards. Negative down the road. */
  readonly moved: number;
  /** The lane that it covered them in, before any lane change: ruling:moving-once. */
  readonly fromLane: number;
  /** The ids of the marks and vehicles in its path that the table has dealt with this round. */
  readonly met: readonly number[];
  /** Traffic that the dice brought, which is forgotten once it is left behind. */
  readonly isPassing?: boolean;
}

export const HARMFUL_MARKS = {
  mine: 'Mine',
  claymore: 'Claymore',
  spikes: 'Spikes',
  oil: 'Oil',
  'flaming-oil': 'Flaming oil',
  paint: 'Paint',
  debris: 'Debris',
  obstacle: 'Obstacle',
} as const;
export const MARKS = { ...HARMFUL_MARKS, smoke: 'Smoke' } as const;
export type MarkKind = keyof typeof MARKS;

export const isMine = ({ kind }: { readonly kind: MarkKind }): boolean => kind === 'mine' || kind === 'claymore';

/** Something that lies on the road. No vehicle has its id. */
export interface Mark extends Spot {
  readonly id: number;
  readonly kind: MarkKind;
  /** False in the round that it is left: ruling:dropped-weapons-arming. */
  readonly isLive: boolean;
  /** After this one, for whatever does not last. */
  readonly rounds?: number;
}

export interface Bend {
  readonly fromYards: number;
  readonly toYards: number;
  readonly turn: number;
}

export interface Road {
  readonly lanes: number;
  /** How many of them, on the left, are meant for traffic coming down the road. */
  readonly oncoming: number;
  readonly places: readonly Place[];
  readonly marks: readonly Mark[];
  readonly bends: readonly Bend[];
  readonly finishYards: number | null;
  /** The ids of the vehicles that have crossed the line, in order. */
  readonly finishers: readonly number[];
}

export const HIGHWAY: Road = {
  lanes: 4,
  oncoming: 2,
  places: [],
  marks: [],
  bends: [],
  finishYards: null,
  finishers: [],
};

export const placeOf = (road: Road | undefined, id: number | undefined): Place | undefined =>
  road?.places.find((place) => place.id === id);

export const startYards = ({ yards, moved }: Place): number => yards - moved;

export const hasLane = ({ lanes }: Road, lane: number): boolean => lane >= 1 && lane <= lanes;

/** The lanes as a driver who faces that way counts them, from the right. */
export const lanesFromRight = ({ lanes }: Road, heading: Heading): number[] =>
  Array.from({ length: lanes }, (_, i) => (heading > 0 ? i + 1 : lanes - i));

export const withPlace = (road: Road, id: number, change: (place: Place) => Partial<Place>): Road => ({
  ...road,
  places: changedById(road.places, id, (place) => ({ ...place, ...change(place) })),
});

/** Whether this round's move carried it onto or past that point. */
export function passes(place: Place, yards: number): boolean {
  const way = Math.sign(place.moved);
  return way * (yards - startYards(place)) > 0 && way * (place.yards - yards) >= 0;
}

/** The Turn of the sharpest bend that a vehicle drives on this round. */
export function bendOf(road: Road | undefined, id: number): number {
  const place = road?.bends.length ? placeOf(road, id) : undefined;
  if (!road || !place?.moved) return 0;
  const ends = [place.yards, startYards(place)];
  const driven = road.bends.filter(
    ({ fromYards, toYards }) => Math.max(...ends) > fromYards && Math.min(...ends) < toYards,
  );
  return Math.max(0, ...driven.map(({ turn }) => turn));
}
