import { sum } from '@/core/round';
import { bypassesArmor, soak, soakArmor, soakInTurn, soakSpares, soakWeapons, strikeUnarmored } from '../combat/harm';
import { say } from '@/core/change';
import { type Procedure } from '@/core/procedure';
import type { Side } from '../vehicle/sides';
import {
  allParts,
  has,
  isUnarmored,
  mountedWeapons,
  OPPOSITE,
  weaponsFacing,
  type Part,
  type Vehicle,
} from '../vehicle/vehicle';

export function destroy(vehicle: Vehicle): void {
  for (const each of allParts(vehicle)) each.hits = 0;
  vehicle.isDestroyed = true;
}

/** Dealt out a point at a time, starting with the driver. */
function* soakEvenly(crew: readonly Part[], points: number): Procedure<number> {
  const shares = crew.map((person) => ({ person, points: 0 }));
  const taken = Math.min(points, sum(crew.map(({ hits }) => hits)));
  for (let dealt = 0, i = 0; dealt < taken; i++) {
    const share = shares[i % shares.length];
    if (!share || share.points === share.person.hits) continue;
    share.points++;
    dealt++;
  }
  for (const share of shares) yield* soak(share.person, share.points, 'rule:wounds');
  return points - taken;
}

/** Collision damage, which goes in a fixed order. Gives back the points that count toward the round's hazard. */
export function* takeCrash(vehicle: Vehicle, side: Side, points: number): Procedure<number> {
  if (!points) return 0;
  if (isUnarmored(vehicle)) {
    yield* strikeUnarmored(vehicle, points);
    return points;
  }
  const facing = weaponsFacing(vehicle, side);
  const opposite = weaponsFacing(vehicle, OPPOSITE[side]);
  const others = mountedWeapons(vehicle).filter((weapon) => !facing.includes(weapon) && !opposite.includes(weapon));
  let left = yield* soakSpares(vehicle, side, points);
  if (left && !(yield* bypassesArmor(vehicle, side))) left = yield* soakArmor(vehicle, side, left);
  const taken = has(vehicle, 'military') ? left : points;
  left = yield* soakWeapons(vehicle, facing, left);
  left = yield* soakInTurn(vehicle.engines, left, 'ruling:crash-order');
  left = yield* soakEvenly(vehicle.crew, left);
  left = yield* soakWeapons(vehicle, [...others, ...opposite], left);
  if (left) {
    destroy(vehicle);
    yield say('The damage reaches the far armor: crushed flat.', 'rule:collisions#where-the-damage-goes');
  }
  return taken;
}
