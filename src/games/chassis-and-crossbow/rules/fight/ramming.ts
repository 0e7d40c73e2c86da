import { changed, say, warn, type Change } from '@/core/change';
import { COLLISION_TYPES } from '@/games/car-wars/rules/collisions';
import { statusAfter } from '@/games/car-wars/rules/control';
import { metalInCollision } from '@/games/car-wars/rules/metal-armor';
import { plateOn } from '../bill';
import { resolveCrash, struckFaces, type Crash, type Who } from '../collision';
import { struck } from './hits';
import { vehicleOf, withVehicle, type Fight } from './vehicle';

export interface RolledCrash {
  readonly crash: Crash;
  /** What the ram dice show. */
  readonly shown: number;
}

export interface Party {
  /** Left out for something with no card. */
  readonly id?: number;
  readonly isOnSidecar?: boolean;
}

export const ram =
  (parties: Readonly<Record<Who, Party>>, { crash, shown }: RolledCrash): Change<Fight> =>
  (fight) => {
    const { refusal, speed, damage, after } = resolveCrash(crash);
    if (refusal) return { refusal };
    let done = changed(fight, say(`${COLLISION_TYPES[crash.type]} at ${speed.value} mph.`, 'rule:collisions'));
    for (const who of ['a', 'b'] as const) {
      const vehicle = vehicleOf(fight, parties[who].id);
      if (!vehicle) continue;
      const side = parties[who].isOnSidecar ? 'sidecar' : struckFaces(crash)[who];
      const dealt = damage(shown)[who].value;
      const { lost, through } = metalInCollision(plateOn(vehicle.plates, side).points, dealt);
      const { state, remarks } = struck(done.state, vehicle, side, lost, { kind: 'breach', damage: through.value });
      const own = after?.[who];
      done = changed(
        own
          ? withVehicle(state, vehicle.id, { mph: own.mph, handling: statusAfter(vehicle.handling, own.hazard).value })
          : state,
        ...done.remarks,
        `${vehicle.name} takes ${dealt}${own ? `, with a D${own.hazard} hazard and a speed of ${own.mph} mph` : ''}.`,
        ...remarks,
        !own &&
          warn(
            `Set ${vehicle.name}’s speed and handling yourself: our table does not cover this.`,
            'rule:car-wars/collisions',
          ),
      );
    }
    return done;
  };
