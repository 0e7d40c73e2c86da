import { readingOf, type Choices } from '@/core/switches';
import { catchesFire, EXTINGUISHER, FIRE_AND_CREW, FIRE_DIE } from '../combat/fire';
import { burn, explodesInFire, rollExplosion, tryExtinguisher } from '../combat/burning';
import { say } from '@/core/change';
import { happens, type Procedure } from '@/core/procedure';
import { comingCheck, type Car, type Fight } from './fight';
import { suffer } from './hits';

export function* ignite(car: Car, fireNumber: number): Procedure {
  if (car.isBurning) return;
  const prompt = `It catches fire on ${fireNumber > 1 ? `1–${fireNumber}` : 'a 1'}`;
  car.isBurning = yield* happens('ignition', prompt, 'rule:fire#catching-fire', FIRE_DIE, (face) =>
    catchesFire(face, fireNumber),
  );
  yield say(`${car.name} ${car.isBurning ? 'catches fire' : 'does not catch fire'}.`, 'rule:fire');
}

/** None of it counts toward the damage hazard. */
function* fireDamage(car: Car, choices: Choices, hasRolledExplosion: boolean): Procedure<number> {
  yield* burn(car, readingOf(FIRE_AND_CREW, choices));
  if (explodesInFire(car) && !hasRolledExplosion) yield* rollExplosion(car);
  return 0;
}

export function* burnOn(fight: Fight, car: Car, choices: Choices, hasRolledExplosion = false): Procedure {
  if (!car.isBurning) return;
  yield say(`${car.name} is on fire.`, 'rule:fire');
  if (yield* tryExtinguisher(car, readingOf(EXTINGUISHER, choices))) car.isBurning = false;
  else
    yield* suffer(fight, car, {
      damage: fireDamage(car, choices, hasRolledExplosion),
      check: comingCheck(car),
      isFire: true,
    });
}
