import type { Change } from '@/core/change';
import { dueFor, type Due, type Tasks } from '@/core/due';
import type { Procedure } from '@/core/procedure';
import type { Choices } from '@/core/switches';
import { swerve } from '../road/lane-changes';
import { followSpeed, travelOf } from '../road/moving';
import { callBackup, rollTraffic } from './traffic-arrivals';
import { deed, draft } from './deed';
import type { Car, Fight, Task } from './fight';
import { burnOn, ignite } from './flames';
import { takeImpact, takeStrike } from './hits';
import { cross, crossClaymore } from './road-hazards';
import { drag, loseControl, rollOn, slideToStop, spinOn } from './skids';
import { owe } from '../secret/secret';

/** A spin or a roll sets the speed as the round begins, so the move follows it. */
function* beforeMoving(fight: Fight, car: Car, slowing: Procedure): Procedure {
  const travel = travelOf(car);
  yield* slowing;
  followSpeed(fight, car, travel);
}

function procedureFor(fight: Fight, { task, vehicleId }: Due<Task>, choices: Choices): Procedure | undefined {
  if (task.kind === 'backup') return callBackup(fight);
  const car = fight.cars.find(({ id }) => id === vehicleId);
  if (!car || car.isDestroyed) return undefined;
  if (car.secret) return owe(car, car.secret, task);
  switch (task.kind) {
    case 'traffic':
      return rollTraffic(fight, car);
    case 'hit':
      return takeStrike(fight, car, task, choices);
    case 'crash':
      return takeImpact(fight, car, task.side, task.points);
    case 'cross':
      return cross(fight, car, task, choices);
    case 'claymore':
      return crossClaymore(fight, car, choices);
    case 'swerve':
      return swerve(fight, car, task.lanes, false);
    case 'ignite':
      return ignite(car, task.fireNumber);
    case 'burn':
      return burnOn(fight, car, choices, task.hasRolledExplosion);
    case 'lose-control':
      return loseControl(fight, car, task.result);
    case 'spin':
      return beforeMoving(fight, car, spinOn(car));
    case 'roll':
      return beforeMoving(fight, car, rollOn(fight, car));
    case 'stop':
      return slideToStop(car);
    case 'drag':
      return drag(fight, car);
  }
}

const UPKEEP: readonly Task['kind'][] = ['traffic', 'backup', 'ignite', 'burn', 'spin', 'roll', 'drag'];

export const TASKS: Tasks<Fight> = {
  *carryOut(before, due, choices) {
    const fight = draft(before, due.vehicleId);
    const procedure = procedureFor(fight, due, choices);
    if (procedure) yield* procedure;
    return fight;
  },
  whose: ({ cars }, vehicleId) => cars.find(({ id }) => id === vehicleId)?.name ?? 'Police',
  isUpkeep: ({ task }) => UPKEEP.includes(task.kind),
};

/** A hit or hazard that a player enters. It goes ahead of whatever was waiting. */
export const befall = (carId: number, task: Task): Change<Fight> =>
  deed(carId, ({ name, isDestroyed }, fight) => {
    if (isDestroyed) return { refusal: `${name} is already destroyed.` };
    fight.due.unshift(dueFor(carId, task));
    return [];
  });
