import { d10 } from '@/core/dice';
import { destroy } from '../driving/crash-damage';
import {
  burnsCrew,
  EXPLODES_ON,
  EXTINGUISHES_ON,
  FIRE_DAMAGE,
  type CrewReading,
  type ExtinguisherReading,
} from './fire';
import { TANKS } from '../design/parts/gas-tanks';
import { cookOff, soak } from './harm';
import { say } from '@/core/change';
import { happens, type Procedure } from '@/core/procedure';
import type { Side } from '../vehicle/sides';
import { allParts, has, isIntact, isUnarmored, mountedWeapons, type Part, type Vehicle } from '../vehicle/vehicle';

/** Whether a flame weapon that has just hit there counts toward a fire. */
export function canIgnite(vehicle: Vehicle, place: Side | 'wheel'): boolean {
  if (vehicle.size === 'person') return false;
  if (place === 'wheel') return !has(vehicle, 'fireproof-wheels');
  return !has(vehicle, 'fireproof') || !isIntact(vehicle.armor[place]);
}

/** Unarmored traffic lists no tank, so it has an ordinary one, unless it has no engine to feed. */
export function explodesInFire(vehicle: Vehicle): boolean {
  return vehicle.tank ? TANKS[vehicle.tank.type].explodesInFire : !has(vehicle, 'unfueled');
}

export function isExplosionDue(before: Vehicle, { tank, isDestroyed }: Vehicle): boolean {
  return !isDestroyed && tank !== null && tank.hits < (before.tank?.hits ?? 0) && TANKS[tank.type].explodesWhenHit;
}

export function* rollExplosion(vehicle: Vehicle): Procedure {
  const explodes = yield* happens(
    'explosion',
    `It explodes on a ${EXPLODES_ON}`,
    'rule:fire#explosions',
    d10(1),
    (face) => face <= EXPLODES_ON,
  );
  if (explodes) destroy(vehicle);
  yield say(explodes ? 'It explodes, and everything is destroyed.' : 'No explosion.', 'rule:fire#explosions');
}

/** Gives back whether the fire is out. */
export function* tryExtinguisher(vehicle: Vehicle, reading: ExtinguisherReading): Procedure<boolean> {
  if (!vehicle.extinguisherUses) return false;
  const { text, faces } = EXTINGUISHES_ON[reading];
  const isOut = yield* happens(
    'extinguisher',
    `The extinguisher works on ${text}`,
    'ruling:extinguisher-roll',
    d10(1),
    (face) => faces.includes(face),
  );
  vehicle.extinguisherUses--;
  yield say(isOut ? 'The extinguisher puts the fire out.' : 'The extinguisher fails.', 'rule:fire-extinguisher');
  return isOut;
}

function sparedByFire(vehicle: Vehicle, reading: CrewReading): Part[] {
  const { armor, guards, wheels, spares, crew } = vehicle;
  const sides = Object.values(armor);
  const isBreached = isUnarmored(vehicle) || !sides.every(isIntact);
  return [
    ...(has(vehicle, 'fireproof') || has(vehicle, 'military') ? [...sides, ...guards] : []),
    ...(has(vehicle, 'fireproof-wheels') ? [...wheels, ...spares] : []),
    ...(burnsCrew(isBreached, reading) ? [] : crew),
  ];
}

/** One round of fire damage. */
export function* burn(vehicle: Vehicle, reading: CrewReading): Procedure {
  const spared = sparedByFire(vehicle, reading);
  const weapons = mountedWeapons(vehicle).filter(isIntact);
  const sides: Part[] = Object.values(vehicle.armor);
  const crew: Part[] = vehicle.crew;
  yield say(`Everything that can burn takes ${FIRE_DAMAGE}.`, 'rule:fire#while-it-burns');
  for (const target of allParts(vehicle).filter((each) => !spared.includes(each))) {
    // Twenty lines of "takes 1" would bury the few that matter.
    if (target.hits > FIRE_DAMAGE && !crew.includes(target)) target.hits -= FIRE_DAMAGE;
    else
      yield* soak(target, FIRE_DAMAGE, 'rule:fire#while-it-burns', sides.includes(target) ? 'breached' : 'destroyed');
  }
  yield* cookOff(vehicle, weapons);
}
