import { roundDown, roundUp } from '@/core/round';
import type { Car, Fight } from '../../../rules/fight/fight';
import { playersPlaces } from '../../../rules/road/moving';
import { startYards } from '../../../rules/road/road';

/** The stretch of road that is drawn. */
export interface View {
  readonly fromYards: number;
  readonly toYards: number;
}

const SHORTEST_YARDS = 100;
/** Its ends move in steps, so that a touch on the pedals moves the car and not the road. */
const STEP_YARDS = 20;
const ROUNDS_AHEAD = 2;
/** Far enough to take in traffic as it appears. */
const NEARBY_YARDS = 90;

/** The players' moves, what they will reach in the next two rounds, and any vehicle nearby. */
export function viewOf(fight: Fight): View {
  const players = playersPlaces(fight);
  const all = fight.road?.places.map(({ yards }) => yards) ?? [];
  const points = [
    ...players.flatMap((place) => [startYards(place), place.yards + ROUNDS_AHEAD * place.moved]),
    ...all.filter((yards) => !players.length || players.some((place) => Math.abs(place.yards - yards) <= NEARBY_YARDS)),
  ];
  const [low, high] = points.length ? [Math.min(...points), Math.max(...points)] : [0, 0];
  const margin = Math.max(STEP_YARDS / 2, (high - low) / 20, (SHORTEST_YARDS - (high - low)) / 2);
  return { fromYards: roundDown(low - margin, STEP_YARDS), toYards: roundUp(high + margin, STEP_YARDS) };
}

// The strip, the gaps and each card's quick shot all ask, on every tap.
const knownTags = new WeakMap<readonly Car[], ReadonlyMap<number, string>>();

/** "Blue Fury" is BF, "Igo" is Ig and "Igo 2" is I2. Two that would be alike are numbered. */
export function tagsOf(cars: readonly Car[]): ReadonlyMap<number, string> {
  const known = knownTags.get(cars);
  if (known) return known;
  const tags = new Map<number, string>();
  const taken = new Set<string>();
  for (const { id, name } of cars) {
    const [first = '', ...rest] = name.trim().split(/\s+/);
    const [initial = '', second = ''] = first;
    const last = rest.at(-1) ?? '';
    let tag = initial.toUpperCase() + (/^\d\d?$/.test(last) ? last : ([...last][0]?.toUpperCase() ?? second));
    for (let copy = 2; taken.has(tag); copy++) tag = `${initial.toUpperCase()}${copy}`;
    taken.add(tag);
    tags.set(id, tag);
  }
  knownTags.set(cars, tags);
  return tags;
}
