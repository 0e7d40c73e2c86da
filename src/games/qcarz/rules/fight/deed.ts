import { changed, type Change, type Refused, type Remark } from '@/core/change';
import type { Choices } from '@/core/switches';
import type { Car, Fight } from './fight';

/** A copy of the fight to write to. Only the vehicles named are copied; the others must be left as they are. */
export function draft(fight: Fight, ...carIds: readonly (number | undefined)[]): Fight {
  const cars = fight.cars.map((car) => (carIds.includes(car.id) ? structuredClone(car) : car));
  return { ...fight, cars, due: [...fight.due], clouds: [...fight.clouds] };
}

export type Told = readonly (Remark | false | undefined)[];

/** Something that one vehicle does, written to a draft. It asks nothing: whatever needs dice, it lists as due. */
export const deed =
  (carId: number, act: (car: Car, fight: Fight, choices: Choices) => Told | Refused, otherId?: number): Change<Fight> =>
  (before, choices) => {
    const fight = draft(before, carId, otherId);
    const car = fight.cars.find(({ id }) => id === carId);
    const told = car ? act(car, fight, choices) : { refusal: 'That vehicle has left the game.' };
    return 'refusal' in told ? told : changed(fight, ...told);
  };

/** A correction by hand, to a copy of one vehicle. */
export const corrected =
  (carId: number, correct: (car: Car) => unknown) =>
  (before: Fight): Fight => {
    const fight = draft(before, carId);
    fight.cars.filter(({ id }) => id === carId).forEach(correct);
    return fight;
  };
