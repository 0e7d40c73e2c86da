import { colliding, changed, say, warn, type Change } from '@/core/change';
import { COLLISION_TYPES } from '@/games/car-wars/rules/collisions';
import { hazard } from '@/games/car-wars/rules/maneuvers';
import { metalInCollision } from '@/games/car-wars/rules/metal-armor';
import { plateOn } from '../bill';
import { resolveCrash, struckFaces, type Crash, type Who } from '../collision';
import { upsetBy } from './driving';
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
    const { refusal, speed, damage, after: afterRolling } = resolveCrash(crash);
    if (refusal) return { refusal };
    const after = afterRolling(shown);
    let done = changed(
      fight,
      colliding(
        say(`${COLLISION_TYPES[crash.type]} at ${speed.value} mph.`, 'rule:collisions'),
        parties.a.id,
        parties.b.id,
      ),
    );
    for (const who of ['a', 'b'] as const) {
      const vehicle = vehicleOf(fight, parties[who].id);
      if (!vehicle) continue;
      const { id, name, plates, hasRollCage } = vehicle;
      const side = parties[who].isOnSidecar ? 'sidecar' : struckFaces(crash)[who];
      const dealt = damage(shown)[who].value;
      const { lost, through } = metalInCollision(plateOn(plates, side).points, dealt, hasRollCage);
      const marked = struck(done.state, vehicle, side, lost, { kind: 'breach', damage: through.value });
      const own = after?.[who];
      const jolted = own
        ? upsetBy(withVehicle(marked.state, id, { mph: own.mph }), id, hazard('Collision', own.hazard), {
            mph: crash[`${who}Mph`],
          })
        : changed(
            marked.state,
            warn(
              `Set ${name}’s speed and handling yourself: our table does not cover this.`,
              'rule:car-wars/collisions',
            ),
          );
      done = changed(
        jolted.state,
        ...done.remarks,
        `${name} takes ${dealt}${own ? ` and is now at ${own.mph} mph` : ''}.`,
        ...marked.remarks,
        after?.pushed === who && say(`${name} is pushed out of the way.`, 'rule:car-wars/collisions'),
        ...jolted.remarks,
      );
    }
    return done;
  };
