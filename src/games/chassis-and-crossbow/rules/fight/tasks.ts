import type { Tasks } from '@/core/due';
import type { Procedure } from '@/core/procedure';
import { recover, rollForControl, tumble, wearTires } from './crashing';
import { afterDamage } from './driving';
import { breach, placeHarm } from './harm';
import { settleHit } from './hits';
import { vehicleOf, withVehicle, type Fight, type Task, type Vehicle } from './vehicle';

function onVehicle(vehicle: Vehicle, task: Exclude<Task, { kind: 'hit' }>): Procedure<Vehicle> {
  switch (task.kind) {
    case 'breach':
      return breach(vehicle, task.damage, task.blow);
    case 'harm':
      return placeHarm(vehicle, task.damage, task.blow);
    case 'control':
      return rollForControl(vehicle, task);
    case 'tires':
      return wearTires(vehicle, task.damage);
    case 'tumble':
      return tumble(vehicle);
    case 'recover':
      return recover(vehicle);
  }
}

export const TASKS: Tasks<Fight> = {
  *carryOut(fight, { task, vehicleId }, choices) {
    const vehicle = vehicleOf(fight, vehicleId);
    if (!vehicle) return fight;
    const done =
      task.kind === 'hit'
        ? yield* settleHit(fight, vehicle, task, choices)
        : withVehicle(fight, vehicleId, yield* onVehicle(vehicle, task));
    const { state, remarks } = afterDamage(done, vehicle, task.kind === 'hit');
    yield* remarks;
    return state;
  },
  whose: (fight, id) => vehicleOf(fight, id)?.name ?? '',
};
