import type { TrackerSetup } from '@/ui/tracker/host';
import { NO_FIGHT, type Fight } from '../../rules/fight/fight';
import { nextRound } from '../../rules/fight/next-round';
import { TASKS } from '../../rules/fight/tasks';
import { FIGHT_FORMAT } from './fight-format';
import type { Opened } from './opened';
import { SET_UP_LINK } from './set-up-link';
import { capitalized } from '@/core/format';

export const SETUP: TrackerSetup<Fight, Opened> = {
  format: FIGHT_FORMAT,
  blank: NO_FIGHT,
  describe: ({ cars }) => cars.map(({ name }) => name).join(', '),
  setUp: SET_UP_LINK,
  nextRound,
  tasks: TASKS,
  sheetTitle: ({ sheet, carId }, { cars }) => {
    const car = cars.find(({ id }) => id === carId);
    if (sheet === 'places') return 'The road';
    return sheet === 'road' ? 'Road and weather' : car && `${capitalized(sheet)}: ${car.name}`;
  },
  loadSheets: () => import('./Sheets'),
};
