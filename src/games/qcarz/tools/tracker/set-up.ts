import { carsLink } from '@/ui/tracker/cars-link';
import type { TrackerSetup } from '@/ui/tracker/host';
import { fightOf, MOST_CARS, NO_FIGHT, type Fight } from '../../rules/fight/fight';
import { nextRound } from '../../rules/fight/next-round';
import { TASKS } from '../../rules/fight/tasks';
import { BOOK_VEHICLES } from '../../rules/vehicle/book-vehicles';
import { FIGHT_FORMAT } from './fight-format';
import type { Opened } from './opened';
import { capitalized } from '@/core/format';

export const SETUP: TrackerSetup<Fight, Opened> = {
  format: FIGHT_FORMAT,
  blank: NO_FIGHT,
  describe: ({ cars }) => cars.map(({ name }) => name).join(', '),
  setUp: carsLink(BOOK_VEHICLES, MOST_CARS, (cars) => fightOf(cars.map(({ vehicle }) => vehicle))),
  nextRound,
  tasks: TASKS,
  sheetTitle: ({ sheet, carId }, { cars }) => {
    const car = cars.find(({ id }) => id === carId);
    return sheet === 'road' ? 'Road and weather' : car && `${capitalized(sheet)}: ${car.name}`;
  },
  loadSheets: () => import('./Sheets'),
};
