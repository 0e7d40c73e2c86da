import { d10 } from '@/core/dice';
import { burn, explodesInFire, rollExplosion, tryExtinguisher } from '../combat/burning';
import { say } from '@/core/change';
import { roll, type Procedure } from '@/core/procedure';
import type { Car, Fight, FightReadings } from './fight';
import { comingCheck, suffer } from './hits';

export function* ignite(car: Car, fireNumber: number): Procedure {
  if (car.isBurning) return;
  const prompt = `It catches fire on ${fireNumber > 1 ? `1–${fireNumber}` : 'a 1'}`;
  car.isBurning = (yield* roll('ignition', prompt, 'rule:fire#catching-fire', d10(1))) <= fireNumber;
  yield say(`${car.name} ${car.isBurning ? 'catches fire' : 'does not catch fire'}.`, 'rule:fire');
}

/** None of it counts toward the damage hazard. */
function* fireDamage(car: Car, { crew }: FightReadings, hasRolledExplosion: boolean): Procedure<number> {
  yield* burn(car, crew);
  if (explodesInFire(car) && !hasRolledExplosion) yield* rollExplosion(car);
  return 0;
}

export function* burnOn(fight: Fight, car: Car, readings: FightReadings, hasRolledExplosion = false): Procedure {
  if (!car.isBurning) return;
  yield say(`${car.name} is on fire.`, 'rule:fire');
  if (yield* tryExtinguisher(car, readings.extinguisher)) car.isBurning = false;
  else
    yield* suffer(fight, car, {
      damage: fireDamage(car, readings, hasRolledExplosion),
      check: comingCheck(car),
      isFire: true,
    });
}
