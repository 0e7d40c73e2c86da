import type { Tasks } from '@/core/due';
import { isFall, suitIn, type Fight } from './fight';
import { settleFall } from './harm';
import { settleJolt } from './hazards';

export const TASKS: Tasks<Fight> = {
  *carryOut(fight, { task, vehicleId }) {
    const suit = suitIn(fight, vehicleId);
    if (!suit) return fight;
    return yield* isFall(task) ? settleFall(fight, suit, task) : settleJolt(fight, suit, task);
  },
  whose: (fight, id) => suitIn(fight, id)?.name ?? '',
};
