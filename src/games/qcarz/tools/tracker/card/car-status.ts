import { signed } from '@/core/format';
import { isToBeMade, nextCheckText, type OpenCheck } from '../../../rules/fight/checking';
import type { Car } from '../../../rules/fight/fight';
import { isCoasting } from '../../../rules/fight/speed';
import { fireNumber } from '../../../rules/combat/fire';
import { AIMING_ROUNDS } from '../../../rules/combat/to-hit-modifiers';
import { conditionOf } from '../../../rules/vehicle/wounds';

/** Whatever is out of the ordinary. */
export function statusOf(car: Car, check: OpenCheck | undefined): string[] {
  if (car.isDestroyed) return ['Destroyed'];
  const { aimRounds, motion } = car;
  const next = nextCheckText(car);
  const number = car.flames ? fireNumber(car.fireNumber, car.flames).value : car.fireNumber;
  const statuses: (string | false)[] = [
    car.isBurning ? 'On fire' : number > 0 && `Fire number ${number}`,
    motion !== 'driving' && (motion === 'spinning' ? 'Spinning' : 'Rolling'),
    isToBeMade(car, check) && `Check ${check.text}`,
    !!next && `Next round ${next}`,
    ...car.crew.map(({ name, hits }) => conditionOf(hits) !== 'unhurt' && `${name} ${conditionOf(hits)}`),
    car.skid < 0 && `Skid ${signed(car.skid)}`,
    isCoasting(car) && car.mph !== 0 && 'Coasting',
    aimRounds !== null && (aimRounds < AIMING_ROUNDS ? `Aiming ${aimRounds}/${AIMING_ROUNDS}` : 'Aimed'),
    car.nitrousRounds > 0 && 'Nitrous',
    car.reloadRounds > 0 && 'Reloading',
    car.isInOverdrive && 'Overdrive',
    car.isPainted && 'Painted',
  ];
  return statuses.filter((status) => status !== false);
}
