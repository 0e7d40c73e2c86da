import { admitting } from '@/core/admitting';
import type { Change } from '@/core/change';
import { draft } from './deed';
import { join, MOST_CARS, type Car, type Fight } from './fight';

/** With its damage, fire and timers. It takes a new place on this game's road. */
function withCar(before: Fight, car: Car): Fight {
  const fight = draft(before);
  const joined = join(fight, car, car.mph);
  if (joined) Object.assign(joined, structuredClone(car), { id: joined.id, name: joined.name });
  return fight;
}

/** Another game's vehicles, as they stand. A secret card stays behind, since its count of hits belongs to one phone. */
export const admit = (other: Fight): Change<Fight> =>
  admitting(
    other.cars.filter(({ secret }) => !secret),
    MOST_CARS,
    ({ cars }) => cars,
    withCar,
  );
