// How a vehicle and its crew stand. Its card and the changes both ask here.
import { STANDARD_TIRE } from '@/games/car-wars/rules/bodies';
import { WORST_STATUS } from '@/games/car-wars/rules/control';
import { BLOWOUT, SLOWING_MPH } from '@/games/car-wars/rules/maneuvers';
import { healthAt, isConsciousAt, isWoundedAt, type Skilled } from '@/games/car-wars/rules/wounds';
import type { Face } from '../design';
import { hasSidecar, PARTS, partsOf, tiresOf, type Part, type Person, type Vehicle } from './vehicle';

export const isAble = ({ damagePoints }: Person): boolean => isConsciousAt(damagePoints);
export const isAlive = ({ damagePoints }: Person): boolean => damagePoints > 0;
export const isWounded = ({ damagePoints }: Person): boolean => isWoundedAt(damagePoints);

export const driverOf = ({ crew }: Vehicle): Person | undefined => crew.find(({ role }) => role === 'driver');

export const hasDriver = ({ crew }: Vehicle): boolean =>
  crew.some((person) => person.role === 'driver' && isAble(person));

/** A driver who is out lends no skill. */
export function driving(vehicle: Vehicle): Skilled {
  const driver = driverOf(vehicle);
  return driver && isAble(driver)
    ? { skill: vehicle.driverSkill, isWounded: isWounded(driver) }
    : { skill: 0, isWounded: false };
}

export const isSolo = (vehicle: Vehicle): boolean => vehicle.size === 'cycle' && !hasSidecar(vehicle);

export const lostTires = (vehicle: Vehicle): Part[] =>
  tiresOf(vehicle).filter((tire) => (vehicle.damageTaken[tire] ?? 0) >= STANDARD_TIRE.damagePoints);

/** Its HC, less what a lost tire costs. */
export function classLeft(vehicle: Vehicle): number {
  const drop = lostTires(vehicle).length ? BLOWOUT.handlingClass[vehicle.hasLostWheel ? 'wheel' : 'tire'] : 0;
  return Math.max(WORST_STATUS, vehicle.handlingClass + drop);
}

/** Two corners of a car are down, or either of a cycle's. */
export function isCrippled(vehicle: Vehicle): boolean {
  const lost = lostTires(vehicle).filter((tire) => tire !== 'sidecar');
  return lost.length >= (vehicle.size === 'cycle' ? 1 : 2);
}

export const isRolling = ({ wipeout }: Vehicle): boolean => !!wipeout && wipeout.result !== 'spinout';

/** The face on the ground after this many quarter turns. */
export function faceDown(quarterTurns: number, firstSide: 'left' | 'right' = 'left'): Face {
  const faces = ['underbody', firstSide, 'top', firstSide === 'left' ? 'right' : 'left'] as const;
  return faces[quarterTurns % faces.length] ?? 'underbody';
}

/** Why it slows by itself each turn. Anyone in a car can take the pedals, but nobody can on a cycle. */
export function slowing(vehicle: Vehicle): keyof typeof SLOWING_MPH | undefined {
  if (isCrippled(vehicle)) return 'crippled';
  if (vehicle.wipeout) return 'out-of-control';
  return (vehicle.size === 'cycle' ? hasDriver(vehicle) : vehicle.crew.some(isAble)) ? undefined : 'driverless';
}

export function whyCannotSteer(vehicle: Vehicle): string | undefined {
  if (vehicle.wipeout) return `${vehicle.name} is out of control.`;
  if (isCrippled(vehicle)) return `${vehicle.name} has lost too many tires to steer or brake.`;
  const canSteer = isSolo(vehicle) ? hasDriver(vehicle) : vehicle.crew.some(isAble);
  return canSteer ? undefined : `Nobody can steer ${vehicle.name}.`;
}

function wipeoutMark({ wipeout, mph }: Vehicle): string | undefined {
  if (!wipeout) return undefined;
  if (wipeout.result === 'spinout') return 'Spinning';
  const face = faceDown(wipeout.quarterTurns, wipeout.firstSide);
  return `${mph ? 'Rolling' : 'Wrecked'}, ${face === 'underbody' ? 'upright' : `${face} down`}`;
}

/** Who is hurt, what has been damaged, and what a crash has left behind. */
export function damageMarks(vehicle: Vehicle): string[] {
  const lost = lostTires(vehicle);
  const slows = vehicle.mph > 0 && slowing(vehicle);
  return [
    wipeoutMark(vehicle),
    vehicle.isBurning && 'On fire',
    ...vehicle.crew.map(
      ({ name, damagePoints }) => healthAt(damagePoints) !== 'unhurt' && `${name} is ${healthAt(damagePoints)}`,
    ),
    ...partsOf(vehicle)
      .filter((part) => vehicle.damageTaken[part])
      .map((part) => `${PARTS[part]}: ${lost.includes(part) ? 'lost' : `${vehicle.damageTaken[part]} damage`}`),
    slows && `Slows ${SLOWING_MPH[slows]} mph a turn`,
  ].filter((mark) => typeof mark === 'string');
}
