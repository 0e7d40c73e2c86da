import type { Tasks } from '@/core/due';
import { breach, placeHarm } from './harm';
import { settleHit } from './hits';
import { vehicleOf, withVehicle, type Fight } from './vehicle';

export const TASKS: Tasks<Fight> = {
  *carryOut(fight, { task, vehicleId }, choices) {
    const vehicle = vehicleOf(fight, vehicleId);
    if (!vehicle) return fight;
    if (task.kind === 'hit') return yield* settleHit(fight, vehicle, task, choices);
    const harmed = yield* (task.kind === 'breach' ? breach : placeHarm)(vehicle, task.damage, task.blow);
    return withVehicle(fight, vehicleId, harmed);
  },
  whose: (fight, id) => vehicleOf(fight, id)?.name ?? '',
};
