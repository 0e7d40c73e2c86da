import type { Contender } from '@/core/ending/standings';
import type { Card } from '../vehicle/card';
import type { Race } from './race';

/** The book gives no victory rule: ruling:setting-up. A dead engine is left to the players, since its guns still fire. */
const isOut = ({ exploded, crew }: Card): boolean =>
  exploded || (crew.length > 0 && crew.every(({ killed }) => killed));

export const contendersIn = ({ racers }: Race): Contender[] =>
  racers.map(({ id, card }) => ({ id, name: card.name, fate: isOut(card) ? 'out' : 'in' }));
