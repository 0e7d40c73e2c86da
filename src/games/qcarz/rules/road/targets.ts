import { isFirearm } from '../combat/firearms';
import type { Car, Fight } from '../fight/fight';
import { volleysOf, type Volley } from '../fight/shooting';
import type { Arc } from '../vehicle/sides';
import { has } from '../vehicle/vehicle';
import { placeOf } from './road';
import { arcToward, exactYardsBetween } from './sight';

export const bears = ({ mounts }: Volley, arc: Arc): boolean =>
  mounts.some((mount) => mount === arc || mount === 'turret' || mount === 'hand');

/** The aimed weapons that bear on a target, those yet to fire first. With no road, any might. */
export function volleysAt({ road }: Fight, car: Car, target: Car | undefined): Volley[] {
  const [from, to] = [placeOf(road, car.id), placeOf(road, target?.id)];
  const hasFired = ({ link }: Volley): number => Number(car.firedLinks.includes(link));
  return volleysOf(car)
    .filter((volley) => isFirearm(volley.id) && (!from || !to || bears(volley, arcToward(from, to))))
    .sort((a, b) => hasFired(a) - hasFired(b));
}

export const isBystander = (car: Car): boolean => has(car, 'traffic') && !has(car, 'police');

/** The others on the road, nearest first, with players ahead of the police and the police ahead of other traffic. */
export function nearestFirst({ road, cars }: Fight, { id }: Car): Car[] {
  const from = placeOf(road, id);
  return cars
    .filter((other) => other.id !== id && !other.isDestroyed)
    .map((other) => {
      const to = placeOf(road, other.id);
      const rank = Number(has(other, 'traffic')) + Number(isBystander(other));
      return { other, rank, yards: from && to ? exactYardsBetween(from, to) : 0 };
    })
    .sort((a, b) => a.rank - b.rank || a.yards - b.yards)
    .map(({ other }) => other);
}

/** The likeliest target: the last one, or else the nearest foe, that some weapon bears on. */
export function targetInSight(
  fight: Fight,
  car: Car,
  lastId?: number,
  isSpared?: (other: Car) => boolean,
): Car | undefined {
  const from = placeOf(fight.road, car.id);
  const aimed = volleysOf(car).filter(({ id }) => isFirearm(id));
  const inSight = nearestFirst(fight, car).filter((other) => {
    if (isSpared?.(other)) return false;
    const to = placeOf(fight.road, other.id);
    return !from || !to || aimed.some((volley) => bears(volley, arcToward(from, to)));
  });
  const isFoe = (other: Car): boolean => !has(other, 'traffic') || (!has(car, 'traffic') && !isBystander(other));
  return inSight.find(({ id }) => id === lastId) ?? inSight.find(isFoe);
}
