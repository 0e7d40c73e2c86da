import { figure } from '@/core/format';
import { roundUp } from '@/core/round';
import { adjust, explain, start, type Explained } from '@/core/steps';

export const LEGALITY_TIMES = 15;

/** `weaponCf` leaves out ammunition. */
export function legality(weaponCf: number, bodyCf: number): Explained {
  const label = `${figure(weaponCf)} cf of weapons ÷ ${figure(bodyCf)} cf × ${LEGALITY_TIMES}`;
  const exact = explain([start(label, (weaponCf / bodyCf) * LEGALITY_TIMES, 'rule:legality')]);
  return adjust(exact, 'Round up', roundUp, 'ruling:legality-rounding');
}
