import { say, warn, type Remark } from '@/core/change';
import { dueFor } from '@/core/due';
import { BLAST, blastWarning } from '../combat/damage';
import { DROP_YARDS, DROPPED_WEAPONS, FLAMING_OIL_SECONDS } from '../combat/dropped-weapons';
import type { Car, Fight } from '../fight/fight';
import type { Weapon } from '../vehicle/vehicle';
import { hasLane, isMine, placeOf, type Mark, type MarkKind } from './road';
import { arcToward, yardsBetween } from './sight';

/** The timer of something that does not last. */
export function roundsOf(kind: MarkKind): Pick<Mark, 'rounds'> {
  const { ps, ss } = DROPPED_WEAPONS;
  const lasts: Partial<Record<MarkKind, number>> = {
    paint: ps.seconds,
    smoke: ss.seconds,
    'flaming-oil': FLAMING_OIL_SECONDS,
  };
  return lasts[kind] ? { rounds: lasts[kind] } : {};
}

/** Puts something on a draft's road. */
export function lay(fight: Fight, mark: Omit<Mark, 'id'>): void {
  if (fight.road) fight.road = { ...fight.road, marks: [...fight.road.marks, { ...mark, id: fight.nextId++ }] };
}

/** Wreckage lies where the vehicle is, and so is in nobody's path until the next round. */
export function layWreckage(fight: Fight, car: Car, kind: MarkKind): void {
  const place = placeOf(fight.road, car.id);
  if (place) lay(fight, { kind, yards: place.yards, lane: place.lane, isLive: false });
}

const isMixed = (a: Omit<Mark, 'id'>, b: Omit<Mark, 'id'>): boolean =>
  isMine(a) && b.kind === 'flaming-oil' && yardsBetween(a, b) <= DROPPED_WEAPONS.oj.radiusYards;

/** One weapon's load: behind the car from the back, and in the next lane from a side. */
export function layLoad(fight: Fight, car: Car, mount: Weapon['mount'], kind: MarkKind): Remark | false {
  const { road } = fight;
  const place = placeOf(road, car.id);
  if (!road || !place) return false;
  const left = Number(mount === 'left') - Number(mount === 'right');
  const ahead = Number(mount === 'front') - Number(mount === 'back');
  const lane = place.lane + place.heading * left;
  if (!hasLane(road, lane)) return say(`The ${mount} load lands off the road.`, 'rule:dropped-weapons');
  const mark = {
    kind,
    ...roundsOf(kind),
    yards: place.yards + place.heading * ahead * DROP_YARDS,
    lane,
    isLive: false,
  };
  lay(fight, mark);
  return (
    road.marks.some((other) => isMixed(mark, other) || isMixed(other, mark)) &&
    warn('Flaming oil has met a mine, which goes off. Enter that by hand.', 'ruling:mines-in-flaming-oil')
  );
}

/** A burst at a vehicle. On the road, each one near enough is asked for its roll; off it, the players must look. */
export function burstAt(fight: Fight, car: Car): Remark[] {
  const at = placeOf(fight.road, car.id);
  if (!fight.road || !at) return [blastWarning()];
  for (const place of fight.road.places.filter((each) => each !== at && yardsBetween(each, at) <= BLAST.yards))
    fight.due.push(dueFor(place.id, { kind: 'cross', hazard: 'blast', side: arcToward(place, at) }));
  return [];
}
