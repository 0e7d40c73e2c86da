import { changed, type Changed } from '@/core/change';
import { counted } from '@/core/format';
import { recoveredStatus } from '@/games/car-wars/rules/control';
import { ARMAMENTS } from '../weapons';
import type { Fight, LiveArm, Vehicle } from './vehicle';

const isSettled = (arm: LiveArm): boolean =>
  !arm.hasFired && !arm.reloadLeft && (!arm.startFacing || arm.startFacing === arm.facing);

const armNextTurn = (arm: LiveArm): LiveArm => ({
  ...arm,
  reloadLeft: arm.hasFired ? arm.reloadLeft : Math.max(0, arm.reloadLeft - 1),
  hasFired: false,
  ...(arm.startFacing && { startFacing: arm.facing }),
});

/** A vehicle with nothing to change stays the same object, so that its card is not redrawn. */
function vehicleNextTurn(vehicle: Vehicle): Vehicle {
  const handling = recoveredStatus(vehicle.handling, vehicle.handlingClass, vehicle.driverSkill);
  return handling === vehicle.handling && vehicle.arms.every(isSettled)
    ? vehicle
    : { ...vehicle, handling, arms: vehicle.arms.map(armNextTurn) };
}

const reloadNews = ({ name, arms }: Vehicle): string[] =>
  arms
    .filter(({ reloadLeft }) => reloadLeft > 0)
    .map(armNextTurn)
    .map(
      ({ weapon, reloadLeft }) =>
        `${name}: ${ARMAMENTS[weapon].name} ${reloadLeft ? `reloading, ${counted(reloadLeft, 'turn')} to go` : 'is loaded'}.`,
    );

export const nextTurn = (fight: Fight): Changed<Fight> =>
  changed({ ...fight, vehicles: fight.vehicles.map(vehicleNextTurn) }, ...fight.vehicles.flatMap(reloadNews));
