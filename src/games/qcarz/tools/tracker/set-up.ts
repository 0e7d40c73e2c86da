import { carsLink } from '@/ui/tracker/cars-link';
import { join, MOST_CARS, NO_FIGHT } from '../../rules/fight/fight';
import { BOOK_VEHICLES } from '../../rules/vehicle/book-vehicles';

export const CARS_LINK = carsLink(BOOK_VEHICLES, MOST_CARS, (cars) => {
  const fight = structuredClone(NO_FIGHT);
  for (const { vehicle } of cars) join(fight, vehicle, 0);
  return fight;
});
