import { clamp, denoise, roundDown } from '@/core/round';
import type { Round } from '../driving/control';
import { NITROUS } from '../design/parts/engines';
import { safeBrakingMph, type Brakes } from '../driving/hazards';
import { LANE_CHANGES } from '../driving/maneuvers';
import { MPH_PER_YARD } from '../vehicle/people';
import { ROLLOVER } from '../driving/spins-and-rolls';
import { overdriveAcceleration, overdriveSpeed, reverseSpeed } from '../design/top-speed';
import { has, hasDriver, hasPower, hasSpoiler, wheelsLost } from '../vehicle/vehicle';
import { conditionOf } from '../vehicle/wounds';
import type { Car } from './fight';

export const isCoasting = (car: Car): boolean => !hasDriver(car) || !hasPower(car);

export const topMph = (car: Car): number => (car.isInOverdrive ? overdriveSpeed(car.topMph).value : car.topMph);

const hasNitrous = ({ nitrousRounds }: Car): boolean => nitrousRounds > 0 && nitrousRounds <= NITROUS.rounds;

export function acceleration(car: Car): number {
  if (isCoasting(car) || car.motion !== 'driving') return 0;
  const geared = car.isInOverdrive ? overdriveAcceleration(car.ac).value : car.ac;
  return hasNitrous(car) ? Math.min(car.maxAc, roundDown(geared * NITROUS.accelerationTimes)) : geared;
}

const brakesOf = (car: Car): Brakes => ({ maxAcceleration: car.maxAc, antilock: has(car, 'antilock') });

export const safeBraking = (car: Car): number => safeBrakingMph(brakesOf(car));

export const afterSafeBraking = (car: Car): number =>
  denoise(Math.sign(car.mph) * Math.max(0, Math.abs(car.mph) - safeBraking(car)));

/** A change of speed stops at the vehicle's limits, and at a standstill on its way into or out of reverse. */
export function afterChange(car: Car, by: number): number {
  const lowest = car.mph > 0 ? 0 : Math.min(car.mph, -reverseSpeed(car.topMph).value);
  const highest = car.mph < 0 ? 0 : Math.max(car.mph, topMph(car));
  return denoise(clamp(car.mph + by, lowest, highest));
}

/** A change of direction sheds all the speed that it had. */
export const brakingMph = ({ mph, startMph }: Car): number =>
  Math.max(0, denoise(Math.abs(startMph) - (mph * startMph < 0 ? 0 : Math.abs(mph))));

/** A change that is none of the driver's doing, and so is not braking. */
export function forceSpeed(car: Car, mph: number): void {
  const direction = car.mph < 0 && mph > 0 ? -1 : 1;
  car.startMph = direction * (mph + brakingMph(car));
  car.mph = direction * mph;
  if (!mph) car.motion = 'driving';
}

export const slow = (car: Car, by: number): void => forceSpeed(car, Math.max(0, Math.abs(car.mph) - by));

export const sidesRolled = ({ mph }: Car): number => roundDown(Math.abs(mph) / ROLLOVER.mphPerSide);

export function yardsThisRound(car: Car): number {
  return car.motion === 'rolling' ? sidesRolled(car) * ROLLOVER.yardsPerSide : Math.abs(car.mph) / MPH_PER_YARD;
}

/** All that a vehicle's card knows of this round's control check. With no road, steering is the player's to add. */
export function roundOf(car: Car, bend = 0): Round {
  return {
    ...brakesOf(car),
    ...car.thisCheck,
    damage: 0,
    sr: car.sr,
    mph: Math.abs(car.mph),
    spoiler: hasSpoiler(car),
    isBike: car.size === 'bike',
    wounded: conditionOf(car.crew[0]?.hits ?? 0) === 'wounded',
    brakingMph: brakingMph(car),
    wheelsLost: wheelsLost(car),
    bend,
    maneuver: LANE_CHANGES[Math.abs(car.thisCheck.lanes ?? 0) - 1] ?? 'none',
    looseGround: false,
    ownNumber: null,
  };
}
