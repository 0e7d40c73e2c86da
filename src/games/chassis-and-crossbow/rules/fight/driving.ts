// Maneuvers and hazards. Each lowers handling at once, and leaves its control roll due.
import { changed, say, type Change, type Changed } from '@/core/change';
import { dueFor } from '@/core/due';
import { figure } from '@/core/format';
import { statusAfter, WORST_STATUS } from '@/games/car-wars/rules/control';
import type { Cause } from '@/games/car-wars/rules/keep-control';
import { BLOWOUT, difficultyOf, hazard, type Upset } from '@/games/car-wars/rules/maneuvers';
import { HURT_DRIVER_DIFFICULTY } from '@/games/car-wars/rules/wounds';
import { classLeft, driverOf, hasDriver, isCrippled, isSolo, lostTires, whyCannotSteer } from './condition';
import { about, PARTS, vehicleOf, withVehicle, type Fight, type Task, type Vehicle } from './vehicle';

interface Circumstances {
  readonly isReversing?: boolean;
  /** The speed to roll at, where a collision has already changed the card's. */
  readonly mph?: number;
  /** Given where the book sends it straight to a crash table. */
  readonly cause?: Cause;
  /** Given where the book sets the handling status outright. */
  readonly status?: number;
}

export const difficultyFor = (vehicle: Vehicle, upset: Upset, isReversing?: boolean): number =>
  difficultyOf(upset, { road: vehicle.road ?? 0, isReversing, hasStandIn: !hasDriver(vehicle) }).value;

export function upsetBy(fight: Fight, id: number, upset: Upset, how: Circumstances = {}): Changed<Fight> {
  const vehicle = vehicleOf(fight, id);
  if (!vehicle || !upset.difficulty) return changed(fight);
  const difficulty = difficultyFor(vehicle, upset, how.isReversing);
  const { mph = vehicle.mph, cause = upset.cause, status = statusAfter(vehicle.handling, difficulty).value } = how;
  const tasks: Task[] = [
    { kind: 'control', cause, mph, status, difficulty },
    ...(upset.tireDamage ? [{ kind: 'tires', damage: upset.tireDamage } as const] : []),
  ];
  return changed(
    withVehicle({ ...fight, due: [...fight.due, ...tasks.map((task) => dueFor(id, task))] }, id, {
      handling: status,
      mph: Math.max(0, vehicle.mph - (upset.lostMph ?? 0)),
    }),
    say(
      `${vehicle.name}: ${upset.name.toLowerCase()}, D${difficulty}, handling ${figure(status)}.`,
      upset.cause === 'maneuver' ? 'rule:car-wars/maneuvers' : 'rule:car-wars/hazards',
    ),
  );
}

export function whyNotMade(vehicle: Vehicle, { cause, lostMph = 0 }: Upset): string | undefined {
  const { name, mph } = vehicle;
  if (cause === 'hazard') return undefined;
  if (!mph) return `${name} is not moving.`;
  if (lostMph > mph) return `${name} is doing only ${figure(mph)} mph.`;
  const isOutOfReach = lostMph > 0 && vehicle.size === 'cycle' && !hasDriver(vehicle);
  return whyCannotSteer(vehicle) ?? (isOutOfReach ? 'A passenger cannot reach a cycle’s brakes.' : undefined);
}

/** A maneuver or hazard that the players call. */
export const drive = (id: number, upset: Upset, isReversing = false): Change<Fight> =>
  about(id, (vehicle) => (fight) => {
    const refusal = whyNotMade(vehicle, upset);
    return refusal ? { refusal } : upsetBy(fight, id, upset, { isReversing });
  });

function driverHurt(fight: Fight, before: Vehicle, after: Vehicle): Changed<Fight> {
  const isHurt = hasDriver(before) && (driverOf(after)?.damagePoints ?? 0) < (driverOf(before)?.damagePoints ?? 0);
  if (!isHurt) return changed(fight);
  const cause = isSolo(after) && !hasDriver(after) ? 'rider-out' : 'hazard';
  return upsetBy(fight, after.id, hazard('Driver hurt', HURT_DRIVER_DIFFICULTY), { cause });
}

function blowout(fight: Fight, before: Vehicle, after: Vehicle, isShotOff: boolean): Changed<Fight> {
  const lost = lostTires(after).filter((tire) => !lostTires(before).includes(tire));
  if (!lost.length || isCrippled(before)) return changed(fight);
  const { id } = after;
  const isFirst = !lostTires(before).length;
  const lamed = isFirst ? { ...after, hasLostWheel: isShotOff } : after;
  const what = lost.length > 1 ? `${lost.length} tires` : lost.map((tire) => PARTS[tire]).join();
  const { state, remarks } = upsetBy(
    withVehicle(fight, id, { hasLostWheel: lamed.hasLostWheel }),
    id,
    hazard(`${what} lost`, BLOWOUT.difficulty),
    { status: WORST_STATUS, cause: isCrippled(after) ? 'wheels-lost' : 'hazard' },
  );
  return changed(
    state,
    ...remarks,
    isFirst && say(`Its HC is now ${figure(classLeft(lamed))}.`, 'ruling:car-wars/lost-tires'),
  );
}

/** The hazards that fresh damage brings with it, whatever dealt it. `isShot` for weapon fire. */
export function afterDamage(fight: Fight, before: Vehicle, isShot: boolean): Changed<Fight> {
  const after = vehicleOf(fight, before.id);
  if (!after) return changed(fight);
  const hurt = driverHurt(fight, before, after);
  const blown = blowout(hurt.state, before, after, isShot);
  return changed(blown.state, ...hurt.remarks, ...blown.remarks);
}
