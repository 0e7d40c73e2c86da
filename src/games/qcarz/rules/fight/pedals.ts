import { warn, type Change } from '@/core/change';
import { figure } from '@/core/format';
import { denoise } from '@/core/round';
import { followSpeed, travelOf } from '../road/moving';
import { hasDriver, hasPower } from '../vehicle/vehicle';
import { deed, type Told } from './deed';
import type { Car, Fight } from './fight';
import { acceleration } from './speed';

export function whyCannotDrive(car: Car, isFaster = false): string | false {
  if (car.isDestroyed) return 'is destroyed';
  if (!hasDriver(car)) return 'has nobody able to drive';
  if (car.motion !== 'driving') return `is ${car.motion}`;
  return isFaster && !hasPower(car) && 'has no power';
}

function changeSpeed(fight: Fight, car: Car, mph: number): Told {
  const isTurnedRound = mph * car.startMph < 0 && mph * car.mph <= 0;
  const travel = travelOf(car);
  car.mph = mph;
  followSpeed(fight, car, travel);
  const text = `${car.name} must stand still for a whole round before it changes direction.`;
  return [isTurnedRound && warn(text, 'ruling:stopping-to-reverse')];
}

/** The driver's own change of speed. */
export const pressPedal = (carId: number, mphAfter: (car: Car) => number): Change<Fight> =>
  deed(carId, (car, fight) => {
    const mph = mphAfter(car);
    const gain = Math.abs(mph) - Math.abs(car.mph);
    const why = whyCannotDrive(car, gain >= 0);
    if (why) return { refusal: `${car.name} ${why}. Type a speed to overrule that.` };
    car.gainedMph = Math.max(0, denoise(car.gainedMph + gain));
    const text = `${car.name} has gained ${figure(car.gainedMph)} mph this round, and its acceleration is ${acceleration(car)}.`;
    return [
      ...changeSpeed(fight, car, mph),
      gain > 0 && car.gainedMph > acceleration(car) && warn(text, 'rule:vehicle-speed'),
    ];
  });

/** A speed that is typed in, as at the start of a game, is held to no acceleration. */
export const setSpeed = (carId: number, mph: number): Change<Fight> =>
  deed(carId, (car, fight) => changeSpeed(fight, car, mph));
