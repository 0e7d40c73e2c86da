// What lies in each vehicle's path this round. It is worked out afresh from the road, so braking short takes it away.
import { quietly, say, type Change } from '@/core/change';
import { dueFor } from '@/core/due';
import { DROPPED_WEAPONS } from '../combat/dropped-weapons';
import { POINT_BLANK_YARDS } from '../combat/to-hit-modifiers';
import { deed } from '../fight/deed';
import { inMovingOrder, type Car, type Fight } from '../fight/fight';
import { has } from '../vehicle/vehicle';
import {
  CONTACT_YARDS,
  isMine,
  MARKS,
  passes,
  placeOf,
  startYards,
  withPlace,
  type Mark,
  type MarkKind,
  type Place,
  type Road,
} from './road';

export type Meeting = { readonly car: Car } & (
  | { readonly kind: 'mark'; readonly mark: Mark }
  | { readonly kind: 'vehicle'; readonly other: Car }
  | { readonly kind: 'finish' }
);

/** What the finish line goes by in a place's `met`. */
const LINE_ID = 0;

/** Wreckage has no size in the book, and is given a mine's. */
function radiusOf(kind: MarkKind): number {
  const { md, oj, ps, sd } = DROPPED_WEAPONS;
  const sized: Partial<Record<MarkKind, typeof md>> = { oil: oj, 'flaming-oil': oj, paint: ps, spikes: sd };
  return (sized[kind] ?? md).radiusYards;
}

function reaches(place: Place, { kind, yards, lane, isLive }: Mark): boolean {
  if (!isLive || kind === 'smoke') return false;
  if (lane === place.fromLane && passes(place, yards)) return true;
  const isOnIt = lane === place.lane && Math.abs(yards - place.yards) <= radiusOf(kind);
  return isOnIt && (lane !== place.fromLane || (kind === 'flaming-oil' && !place.moved));
}

/** They began the round in one lane, and closed to touching or beyond. */
export function runTogether(a: Place, b: Place): boolean {
  if (a.fromLane !== b.fromLane || a.moved === b.moved) return false;
  const before = startYards(b) - startYards(a);
  const now = Math.sign(before) * (b.yards - a.yards);
  return now < CONTACT_YARDS && now < Math.abs(before);
}

export const swerveTogether = (a: Place, b: Place): boolean =>
  a.lane === b.lane && a.fromLane !== b.fromLane && Math.abs(a.yards - b.yards) < POINT_BLANK_YARDS;

const hasFinished = ({ finishYards }: Road, { yards, heading }: Place): boolean =>
  finishYards !== null && heading * finishYards >= 0 && heading * (yards - finishYards) >= 0;

/** In moving order, and each vehicle's in the order that it comes to them. Traffic steers round other traffic. */
export function meetingsOf({ road, cars }: Fight): Meeting[] {
  if (!road) return [];
  const moving = inMovingOrder(cars).flatMap((car) => {
    const place = placeOf(road, car.id);
    return place && !car.isDestroyed ? [{ car, place }] : [];
  });
  return moving.flatMap(({ car, place }, i) => {
    const isPlayer = !has(car, 'traffic');
    const marks = road.marks
      .filter((mark) => reaches(place, mark))
      .map((mark) => ({ at: mark, meeting: { kind: 'mark', car, mark } as const }));
    const vehicles = moving
      .slice(i + 1)
      .filter((next) => runTogether(place, next.place) || swerveTogether(place, next.place))
      .filter((next) => (isPlayer || has(next.car, 'police')) && !next.place.met.includes(car.id))
      .map((next) => ({ at: next.place, meeting: { kind: 'vehicle', car, other: next.car } as const }));
    const line =
      isPlayer && hasFinished(road, place) && !road.finishers.includes(car.id)
        ? [{ at: { id: LINE_ID, yards: road.finishYards ?? 0 }, meeting: { kind: 'finish', car } as const }]
        : [];
    return [...marks, ...vehicles, ...line]
      .filter(({ at }) => !place.met.includes(at.id))
      .sort((a, b) => Math.sign(place.moved) * (a.at.yards - b.at.yards))
      .map(({ meeting }) => meeting);
  });
}

export const isPartyTo = (meeting: Meeting, car: Car): boolean =>
  meeting.car === car || (meeting.kind === 'vehicle' && meeting.other === car);

/** "the spikes", "Blue Fury". */
export function whatIsMet(meeting: Meeting): string {
  if (meeting.kind === 'vehicle') return meeting.other.name;
  return `the ${meeting.kind === 'mark' ? MARKS[meeting.mark.kind].toLowerCase() : 'finish line'}`;
}

export const dealtWith = (road: Road, carId: number, id: number): Road =>
  withPlace(road, carId, ({ met }) => ({ met: [...new Set([...met, id])] }));

/** The table's word is that it does not happen. */
export const miss = (meeting: Meeting): Change<Fight> =>
  deed(meeting.car.id, ({ id, name }, fight) => {
    const metId = meeting.kind === 'finish' ? LINE_ID : (meeting.kind === 'mark' ? meeting.mark : meeting.other).id;
    fight.road &&= dealtWith(fight.road, id, metId);
    return [quietly(`${name} misses ${whatIsMet(meeting)}.`)];
  });

/** A mine goes off once. Anything else stays for the next car. */
export const driveOver = (carId: number, markId: number): Change<Fight> =>
  deed(carId, (_, fight) => {
    const { road } = fight;
    const mark = road?.marks.find(({ id }) => id === markId);
    if (!road || !mark || mark.kind === 'smoke') return { refusal: 'That is no longer on the road.' };
    const marks = road.marks.filter((each) => each !== mark || !isMine(mark));
    fight.road = dealtWith({ ...road, marks }, carId, markId);
    const hazard = mark.kind;
    fight.due.unshift(
      dueFor(carId, hazard === 'claymore' ? { kind: hazard } : { kind: 'cross', hazard, side: 'under' }),
    );
    return [];
  });

export const crossLine = (carId: number): Change<Fight> =>
  deed(carId, ({ name }, fight) => {
    const before = fight.road?.finishers.filter((id) => id !== carId) ?? [];
    fight.road &&= { ...fight.road, finishers: [...before, carId] };
    return [say(`${name} crosses the line${before.length ? `, in place ${before.length + 1}` : ' first'}.`)];
  });
