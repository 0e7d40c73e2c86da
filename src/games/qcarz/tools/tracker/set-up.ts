import type { TrackerSetup } from '@/ui/tracker/host';
import { contendersIn, sidesIn, winnersIn } from '../../rules/ending/scenarios';
import { NO_FIGHT, type Fight } from '../../rules/fight/fight';
import { FIGHT_FORMAT } from './fight-format';
import type { Opened } from './opened';
import { isSecretSheet, SECRET_LINKS, SECRET_TITLES } from './secret/secret-opened';
import { SET_UP_LINK } from './set-up-link';
import { capitalized } from '@/core/format';

export const SETUP: TrackerSetup<Fight, Opened> = {
  format: FIGHT_FORMAT,
  blank: NO_FIGHT,
  describe: ({ cars }) => cars.map(({ name }) => name).join(', '),
  setUp: SET_UP_LINK,
  sheetLink: SECRET_LINKS,
  ending: { contenders: contendersIn, sides: sidesIn, winners: winnersIn, load: () => import('./ending/afterward') },
  loadJoining: () => import('./joining'),
  loadPatterns: () => import('./link-patterns.json'),
  loadRules: async () => (await import('./round-rules')).ROUND_RULES,
  sheetTitle: (opened, { cars }) => {
    if (isSecretSheet(opened)) return SECRET_TITLES[opened.sheet];
    const { sheet, carId } = opened;
    const car = cars.find(({ id }) => id === carId);
    if (sheet === 'places') return 'The road';
    return sheet === 'road' ? 'Road and weather' : car && `${capitalized(sheet)}: ${car.name}`;
  },
  loadSheets: () => import('./Sheets'),
};
