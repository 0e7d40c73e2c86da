import type { Contender } from '@/core/ending/standings';
import { isConsciousAt } from '@/games/car-wars/rules/wounds';
import type { Fight } from './fight';

/** The text gives no victory rule. A suit is taken to be out once its operator or its plant is. */
export const contendersIn = ({ suits }: Fight): Contender[] =>
  suits.map(({ id, name, left }) => ({
    id,
    name,
    fate: isConsciousAt(left.operator ?? 0) && left.plant ? 'in' : 'out',
  }));
