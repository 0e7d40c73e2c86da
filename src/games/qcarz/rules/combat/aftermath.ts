import { figure } from '@/core/format';
import { damageHazard, HAZARDS, isDragging, wheelHazard, wreckage } from '../driving/hazards';
import { say, type Remark } from '@/core/change';
import { turnText } from '../driving/turns';
import { hasDriver, hasPower, hasSpoiler, wheelsLost, type Vehicle } from '../vehicle/vehicle';
import { COASTING_MPH } from '../vehicle/wounds';

interface Toll {
  /** From this one weapon. A collision or a fire leaves no debris, and passes 0. */
  readonly weaponPoints: number;
  /** All that the vehicle has taken this round. */
  readonly roundPoints: number;
}

export const lostDriver = (before: Vehicle, after: Vehicle): boolean => hasDriver(before) && !hasDriver(after);

/** What the damage leaves on the road. A wreck is itself an obstacle: ruling:wrecks. */
export function leftOnRoad(before: Vehicle, after: Vehicle, weaponPoints: number): 'debris' | 'obstacle' | undefined {
  if (after.size === 'person') return undefined;
  return after.isDestroyed ? 'obstacle' : wreckage(weaponPoints, wheelsLost(after) > wheelsLost(before));
}

/** What follows from the difference that damage has made to a vehicle. */
export function aftermath(before: Vehicle, after: Vehicle, { weaponPoints, roundPoints }: Toll): Remark[] {
  if (after.isDestroyed || after.size === 'person') return [];
  const lost = wheelsLost(after);
  const isBike = after.size === 'bike';
  const hasLostWheel = lost > wheelsLost(before);
  const leaves = leftOnRoad(before, after, weaponPoints);
  const hazard = damageHazard(roundPoints);
  const dragging = isDragging(lost, isBike) ? ', and the underbody drags' : '';
  const coasts = `it coasts, losing ${COASTING_MPH} mph a round`;
  return [
    hasSpoiler(before) && !hasSpoiler(after) && say('The spoiler is lost with the back armor.', 'rule:spoiler'),
    hasLostWheel && say(`Wheel lost: ${turnText(wheelHazard(lost, isBike))} every round${dragging}.`, 'rule:hazards'),
    lostDriver(before, after) && say(`No driver: ${turnText(HAZARDS.driverOut.turn)}, and ${coasts}.`, 'rule:wounds'),
    hasPower(before) && !hasPower(after) && say(`No power: ${coasts}.`, 'rule:gas-tanks'),
    leaves !== undefined &&
      say(`It leaves ${leaves === 'debris' ? 'debris' : 'an obstacle'} on the road.`, 'rule:hazards'),
    hazard > 0 && say(`${figure(roundPoints)} damage this round is a ${turnText(hazard)} hazard.`, 'rule:hazards'),
  ].filter((remark) => remark !== false);
}
