import { roundDown } from '@/core/round';
import { DROPPED_WEAPONS, LANE_YARDS } from '../combat/dropped-weapons';
import type { Arc } from '../vehicle/sides';
import { CONTACT_YARDS, placeOf, type Place, type Road, type Spot } from './road';

const offset = (from: Spot, to: Spot): [along: number, across: number] => [
  to.yards - from.yards,
  (to.lane - from.lane) * LANE_YARDS,
];

export const exactYardsBetween = (from: Spot, to: Spot): number => Math.hypot(...offset(from, to));

/** In a straight line, rounded down to the half yard, which never changes a range band. */
export const yardsBetween = (from: Spot, to: Spot): number => roundDown(exactYardsBetween(from, to), 0.5);

/** The quarter of the X through a vehicle that a spot lies in. The line itself goes to the front or back. */
export function arcToward(from: Place, to: Spot): Arc {
  const [ahead = 0, left = 0] = offset(from, to).map((yards) => yards * from.heading);
  if (Math.abs(ahead) >= Math.abs(left)) return ahead < 0 ? 'back' : 'front';
  return left > 0 ? 'left' : 'right';
}

/** How near the line of fire comes to a spot. */
function yardsFromLine(from: Spot, to: Spot, spot: Spot): number {
  const [[x, y], [spotX, spotY]] = [offset(from, to), offset(from, spot)];
  const share = Math.min(1, Math.max(0, (spotX * x + spotY * y) / (x * x + y * y) || 0));
  return Math.hypot(spotX - share * x, spotY - share * y);
}

export interface Sight {
  readonly yards: number;
  /** The shooter's arc that the target is in. */
  readonly arc: Arc;
  /** The target's side that faces the shooter. */
  readonly side: Arc;
  readonly smoke: boolean;
  /** The ids of the vehicles in the way. */
  readonly blockers: readonly number[];
}

/** Nothing unless both are on the road. */
export function sightOf(road: Road | undefined, shooterId: number, targetId: number | undefined): Sight | undefined {
  const [from, to] = [placeOf(road, shooterId), placeOf(road, targetId)];
  if (!road || !from || !to) return undefined;
  const isWithin = (spot: Spot, yards: number): boolean => yardsFromLine(from, to, spot) < yards;
  const clouds = road.marks.filter(({ kind, isLive }) => isLive && (kind === 'smoke' || kind === 'paint'));
  return {
    yards: yardsBetween(from, to),
    arc: arcToward(from, to),
    side: arcToward(to, from),
    smoke: clouds.some((cloud) => isWithin(cloud, DROPPED_WEAPONS[cloud.kind === 'smoke' ? 'ss' : 'ps'].radiusYards)),
    blockers: road.places
      .filter((place) => place !== from && place !== to && isWithin(place, CONTACT_YARDS))
      .map(({ id }) => id),
  };
}
