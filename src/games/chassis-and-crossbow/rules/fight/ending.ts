import type { Contender } from '@/core/ending/standings';
import { isAble } from './condition';
import type { Fight } from './vehicle';

/** The text gives no victory rule. A vehicle is taken to be out when everyone aboard is. */
export const contendersIn = ({ vehicles }: Fight): Contender[] =>
  vehicles.map(({ id, name, crew }) => ({ id, name, fate: crew.length && !crew.some(isAble) ? 'out' : 'in' }));
