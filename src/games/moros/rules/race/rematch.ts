import { changed, type Changed } from '@/core/change';
import { unrecorded } from '@/core/ending/result';
import { loaded, UNTOUCHED, type Card } from '../vehicle/card';
import { UNHURT } from '../vehicle/crew';
import { NO_RACE, type Race } from './race';

/** Whoever was hired to fill a dead person's seat gives it back. */
const repaired = (card: Card): Card => ({
  ...card,
  ...UNTOUCHED,
  ...card.asBuilt,
  weapons: card.weapons.map(loaded),
  crew: card.crew
    .filter(({ role }, i) => role === 'passenger' || card.crew.findIndex((other) => other.role === role) === i)
    .map((member) => ({ ...member, ...UNHURT })),
});

export const rematch = ({ racers }: Race): Changed<Race> =>
  changed(
    { ...NO_RACE, racers: racers.map(({ id, card }) => ({ id, card: repaired(card) })) },
    unrecorded(
      'armor and supplies',
      racers.map(({ card }) => card).filter(({ asBuilt }) => !asBuilt),
    ),
  );
