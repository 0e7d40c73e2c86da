import { changed, say, warn, type Changed } from '@/core/change';
import { counted } from '@/core/format';
import { recoveredStatus } from '@/games/car-wars/rules/control';
import { SLOWING_MPH } from '@/games/car-wars/rules/maneuvers';
import { skillLeft } from '@/games/car-wars/rules/wounds';
import { ARMAMENTS } from '../weapons';
import { classLeft, driving, faceDown, isRolling, slowing } from './condition';
import type { Fight, LiveArm, Vehicle } from './vehicle';

const isSettled = (arm: LiveArm): boolean =>
  !arm.hasFired && !arm.reloadLeft && (!arm.startFacing || arm.startFacing === arm.facing);

const armNextTurn = (arm: LiveArm): LiveArm => ({
  ...arm,
  reloadLeft: arm.hasFired ? arm.reloadLeft : Math.max(0, arm.reloadLeft - 1),
  hasFired: false,
  ...(arm.startFacing && { startFacing: arm.facing }),
});

/** A spin ends at rest. So does a car's roll, if it is upright; a cycle that has rolled is finished. */
const isDrivableAtRest = (vehicle: Vehicle): boolean =>
  !isRolling(vehicle) || (vehicle.size !== 'cycle' && faceDown(vehicle.wipeout?.quarterTurns ?? 0) === 'underbody');

/** A vehicle with nothing to change stays the same object, so that its card is not redrawn. */
function vehicleNextTurn(vehicle: Vehicle): Changed<Vehicle> {
  const { name } = vehicle;
  const handling = recoveredStatus(vehicle.handling, classLeft(vehicle), skillLeft(driving(vehicle)));
  const slows = slowing(vehicle);
  const mph = Math.max(0, vehicle.mph - (slows ? SLOWING_MPH[slows] : 0));
  const isSame = handling === vehicle.handling && !slows && !vehicle.spoiledAim && vehicle.arms.every(isSettled);
  const wipeout = !mph && isDrivableAtRest(vehicle) ? undefined : vehicle.wipeout;
  return changed(
    isSame
      ? vehicle
      : { ...vehicle, handling, mph, wipeout, spoiledAim: undefined, arms: vehicle.arms.map(armNextTurn) },
    mph < vehicle.mph && say(`${name} ${mph ? `slows to ${mph} mph` : 'comes to rest'}.`, 'rule:losing-control'),
    vehicle.isBurning && warn(`${name} is on fire: mark its damage under Edit.`, 'rule:car-wars/crash-tables'),
    ...reloadNews(vehicle),
  );
}

const reloadNews = ({ name, arms }: Vehicle): string[] =>
  arms
    .filter(({ reloadLeft }) => reloadLeft > 0)
    .map(armNextTurn)
    .map(
      ({ weapon, reloadLeft }) =>
        `${name}: ${ARMAMENTS[weapon].name} ${reloadLeft ? `reloading, ${counted(reloadLeft, 'turn')} to go` : 'is loaded'}.`,
    );

export function nextTurn(fight: Fight): Changed<Fight> {
  const ended = fight.vehicles.map(vehicleNextTurn);
  return changed({ ...fight, vehicles: ended.map(({ state }) => state) }, ...ended.flatMap(({ remarks }) => remarks));
}
