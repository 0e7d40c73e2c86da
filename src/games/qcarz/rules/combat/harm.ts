import { d10 } from '@/core/dice';
import type { Cite } from '@/core/cite';
import { figure } from '@/core/format';
import { say } from '@/core/change';
import { atRandom, happens, roll, type Procedure } from '@/core/procedure';
import type { Side } from '../vehicle/sides';
import { OCCUPANT_HIT_ON } from '../traffic/traffic-vehicles';
import { has, isIntact, type Occupant, type Part, type Vehicle, type Weapon } from '../vehicle/vehicle';
import { conditionOf } from '../vehicle/wounds';

export const COOK_OFF_ON = 3;
/** An external spare that takes more than this in a round falls off. */
export const SPARE_HOLDS = 3;
/** A hit on a bike's back misses the armor on this or less. */
export const BIKE_BYPASS_ON = 2;

const isOccupant = (target: Part): target is Occupant => 'isPassenger' in target;

function stateOf(target: Part, whenGone: string): string {
  const left = `${figure(target.hits)} left`;
  if (!isOccupant(target)) return isIntact(target) ? left : whenGone;
  const condition = conditionOf(target.hits);
  return condition === 'unhurt' ? left : condition;
}

/** Takes what it can of the damage, and gives back the rest. */
export function* soak(target: Part | undefined, points: number, cite: Cite, whenGone = 'destroyed'): Procedure<number> {
  const taken = Math.min(points, target?.hits ?? 0);
  if (!target || !taken) return points;
  target.hits -= taken;
  yield say(
    `${target.name} takes ${figure(taken)}: ${stateOf(target, whenGone)}.`,
    isOccupant(target) ? 'rule:wounds' : cite,
  );
  return points - taken;
}

export function* soakInTurn(targets: readonly Part[], points: number, cite: Cite): Procedure<number> {
  let left = points;
  for (const target of targets) left = yield* soak(target, left, cite);
  return left;
}

/** Rolls for each damaged weapon, unless neither it nor a linked twin is left to lose. */
export function* cookOff(vehicle: Vehicle, damaged: readonly Weapon[]): Procedure {
  for (const weapon of damaged) {
    const atStake = vehicle.weapons.filter(
      (each) => each.link === weapon.link && each.id === weapon.id && isIntact(each),
    );
    if (!atStake.length) continue;
    const isHit = yield* happens(
      `ammunition ${weapon.name}`,
      `${weapon.name}: its ammunition is hit on 1–${COOK_OFF_ON}`,
      'rule:damage#ammunition',
      d10(1),
      (face) => face <= COOK_OFF_ON,
    );
    if (!isHit) continue;
    for (const each of atStake) each.hits = 0;
    const names = atStake.map(({ name }) => name).join(', ');
    yield say(`The ammunition cooks off, destroying ${names}.`, 'rule:damage#ammunition');
  }
}

export function* soakWeapons(vehicle: Vehicle, weapons: readonly Weapon[], points: number): Procedure<number> {
  const before = weapons.map(({ hits }) => hits);
  const left = yield* soakInTurn(weapons, points, 'rule:damage');
  yield* cookOff(
    vehicle,
    weapons.filter(({ hits }, i) => hits !== before[i]),
  );
  return left;
}

export function* soakSpares({ spares }: Vehicle, side: Side, points: number): Procedure<number> {
  let left = points;
  for (const spare of spares.filter((each) => each.side === side)) {
    spare.taken += Math.min(left, spare.hits);
    left = yield* soak(spare, left, 'rule:wheels');
    if (spare.taken <= SPARE_HOLDS || !isIntact(spare)) continue;
    spare.hits = 0;
    yield say(`${spare.name} falls off.`, 'rule:wheels');
  }
  return left;
}

export function* bypassesArmor({ size, armor }: Vehicle, side: Side): Procedure<boolean> {
  if (size !== 'bike' || side !== 'back' || !isIntact(armor.back)) return false;
  const face = yield* roll(
    'bypass',
    `It slips past a bike’s back armor on 1–${BIKE_BYPASS_ON}`,
    'rule:motorcycles',
    d10(1),
  );
  if (face <= BIKE_BYPASS_ON) yield say('It slips past the back armor.', 'rule:motorcycles');
  return face <= BIKE_BYPASS_ON;
}

export function* soakArmor(vehicle: Vehicle, side: Side, points: number): Procedure<number> {
  const armor = vehicle.armor[side];
  if (!has(vehicle, 'military')) return yield* soak(armor, points, 'rule:damage', 'breached');
  const stopped = Math.min(points, armor.hits);
  if (stopped) yield say(`${armor.name} stops ${figure(stopped)} and does not wear.`, 'rule:traffic-vehicles');
  return points - stopped;
}

export function* strikeUnarmored({ body, crew }: Vehicle, points: number): Procedure {
  const living = crew.filter(isIntact);
  const prompt = `An occupant is hit instead on 1–${OCCUPANT_HIT_ON}`;
  if (body && (!living.length || (yield* roll('occupant', prompt, 'rule:traffic-vehicles', d10(1))) > OCCUPANT_HIT_ON))
    yield* soak(body, points, 'rule:traffic-vehicles', 'immobilized');
  else yield* soak(yield* atRandom('who', 'Who is hit?', 'rule:traffic-vehicles', living), points, 'rule:wounds');
}
