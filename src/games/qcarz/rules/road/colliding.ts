import type { Impact } from '../driving/collisions';
import type { Car } from '../fight/fight';
import { dealtWith, runTogether, swerveTogether } from './meetings';
import { CONTACT_YARDS, placeOf, startYards, withPlace, type Place, type Road } from './road';
import { arcToward } from './sight';

const wayOf = ({ heading }: Place, { mph }: Car): number => (mph < 0 ? -heading : heading);

export interface Approach {
  /** The one that strikes, and the one struck. */
  readonly a: Car;
  readonly b: Car;
  readonly impact: Impact;
  readonly flank: 'left' | 'right';
  readonly isOpposed: boolean;
}

/** How two vehicles would collide from where they are. In a rear-end, whichever is behind strikes. */
export function approachOf(road: Road | undefined, a: Car, b: Car): Approach | undefined {
  const [from, to] = [placeOf(road, a.id), placeOf(road, b.id)];
  if (!from || !to) return undefined;
  const lanes = from.lane === to.lane ? from.fromLane - to.fromLane : from.lane - to.lane;
  const sides = { flank: lanes * to.heading < 0 ? 'right' : 'left', isOpposed: from.heading !== to.heading } as const;
  const isAlongside = swerveTogether(from, to) || ['left', 'right'].includes(arcToward(to, from));
  if (isAlongside && !runTogether(from, to)) return { a, b, impact: 'sideswipe', ...sides };
  if (wayOf(from, a) !== wayOf(to, b)) return { a, b, impact: 'head-on', ...sides };
  const isAhead = wayOf(from, a) * (startYards(from) - startYards(to)) > 0;
  return { ...(isAhead ? { a: b, b: a } : { a, b }), impact: 'rear', ...sides };
}

/** Two that have collided stay where their moves took them, unless that is through or on top of each other. */
export function afterCollision(road: Road, aId: number, bId: number): Road {
  const [a, b] = [placeOf(road, aId), placeOf(road, bId)];
  if (!a || !b) return road;
  const settled = dealtWith(road, aId, bId);
  const stopped = (before: Road, place: Place, yards: number): Road =>
    withPlace(before, place.id, () => ({ yards, moved: yards - startYards(place) }));
  if (runTogether(a, b)) {
    const apart = startYards(b) - startYards(a);
    const isHeadOn = a.moved * b.moved < 0;
    const struckAt = isHeadOn ? Math.round(startYards(b) + (apart * b.moved) / (a.moved - b.moved)) : b.yards;
    return stopped(stopped(settled, b, struckAt), a, struckAt - Math.sign(apart) * CONTACT_YARDS);
  }
  const back = (before: Road, { id, fromLane }: Place): Road => withPlace(before, id, () => ({ lane: fromLane }));
  return swerveTogether(a, b) ? back(back(settled, a), b) : settled;
}
