import { d10 } from '@/core/dice';
import { figure } from '@/core/format';
import { chanceOf, combine, totals, type Chance, type Odds } from '@/core/odds';
import { roundDown, roundUp, sum } from '@/core/round';
import { weaponDamage } from './firearms';
import { bypassesArmor, cookOff, soak, soakArmor, soakInTurn, soakSpares, soakWeapons, strikeUnarmored } from './harm';
import { locationOf, type LocationId, type LocationReading } from './hit-locations';
import { say, type Remark } from '@/core/change';
import { atRandom, roll, run, type Procedure } from '@/core/procedure';
import type { Side } from '../vehicle/sides';
import {
  has,
  insideParts,
  isIntact,
  isUnarmored,
  mountedWeapons,
  OPPOSITE,
  weaponsFacing,
  type Part,
  type Vehicle,
} from '../vehicle/vehicle';

/** Anyone this near a burst takes the dice, unless they roll `safeOn` or less. */
export const BLAST = { yards: 10, safeOn: 5, dice: d10(1) } as const;
export const GUARD_STOPS_ON = 7;

export const blastWarning = (): Remark =>
  say(`Anything else within ${BLAST.yards} yards rolls for the burst.`, 'rule:burst-effect');

export interface Hit {
  readonly side: Side;
  readonly points: number;
  readonly burst?: boolean;
  readonly laser?: boolean;
}

const halved = (points: number): number => weaponDamage(roundDown(points / 2));

/** Gives back what passes through. */
function* strikePlace(vehicle: Vehicle, place: Exclude<LocationId, 'twice'>, points: number): Procedure<number> {
  const { crew, engines, tank, spares } = vehicle;
  if (place === 'engine') return yield* soakInTurn(engines, points, 'rule:damage');
  if (place === 'tank') return yield* soak(tank ?? undefined, points, 'rule:damage');
  if (place === 'crew')
    return yield* soak(
      yield* atRandom('who', 'Who is hit?', 'ruling:empty-locations', crew.filter(isIntact)),
      points,
      'rule:wounds',
    );
  if (place === 'cargo') {
    yield say(`The cargo space is hit for ${figure(points)}.`, 'rule:damage#hit-location');
    const stowed = spares.filter(({ side }) => side === 'inside');
    return yield* soakInTurn(stowed, points, 'rule:damage');
  }
  const weapon = yield* atRandom(
    'weapon',
    'Which weapon?',
    'rule:damage#hit-location',
    mountedWeapons(vehicle).filter(isIntact),
  );
  return yield* soakWeapons(vehicle, weapon ? [weapon] : [], points);
}

function* strikeInside(vehicle: Vehicle, points: number, reading: LocationReading): Procedure<number> {
  if (!points) return 0;
  const place = locationOf(
    yield* roll('location', `Location for ${figure(points)} damage`, 'rule:damage#hit-location', d10(1)),
    reading,
  );
  if (place === 'reroll') return yield* strikeInside(vehicle, points, reading);
  if (place !== 'twice') return yield* strikePlace(vehicle, place, points);
  const first = yield* strikeInside(vehicle, roundUp(points / 2), reading);
  return first + (yield* strikeInside(vehicle, roundDown(points / 2), reading));
}

function* burstInside(vehicle: Vehicle, points: number): Procedure {
  const weapons = mountedWeapons(vehicle).filter(isIntact);
  yield say(`${figure(points)} bursts inside: ${figure(halved(points))} to everything there.`, 'rule:burst-effect');
  for (const target of insideParts(vehicle)) yield* soak(target, halved(points), 'rule:burst-effect');
  yield* cookOff(vehicle, weapons);
}

/** What a side or a wheel guard feels of a hit. */
function* reflect(vehicle: Vehicle, armor: Part, { points, laser }: Omit<Hit, 'side'>): Procedure<number> {
  if (!laser || !has(vehicle, 'reflective') || !isIntact(armor)) return points;
  yield say(`Laser-reflective armor halves ${figure(points)} to ${figure(halved(points))}.`, 'rule:armor');
  return halved(points);
}

/** What gets past the spare tire and the armor, and how many points the car counts as having taken. */
function* strikeShell(vehicle: Vehicle, { side, points, laser }: Hit): Procedure<{ through: number; taken: number }> {
  const arriving = yield* soakSpares(vehicle, side, points);
  if (!arriving || (yield* bypassesArmor(vehicle, side))) return { through: arriving, taken: points };
  const felt = yield* reflect(vehicle, vehicle.armor[side], { points: arriving, laser });
  const through = yield* soakArmor(vehicle, side, felt);
  return { through, taken: has(vehicle, 'military') ? through : points - arriving + felt };
}

/** One weapon's hit, from the outside in. Gives back the points that count toward debris and the round's hazard. */
export function* takeHit(vehicle: Vehicle, hit: Hit, reading: LocationReading): Procedure<number> {
  if (isUnarmored(vehicle)) {
    yield* strikeUnarmored(vehicle, hit.points);
    return hit.points;
  }
  const { through, taken } = yield* strikeShell(vehicle, hit);
  if (through && hit.burst) yield* burstInside(vehicle, through);
  else {
    const inside = yield* soakWeapons(vehicle, weaponsFacing(vehicle, hit.side), through);
    const leaving = yield* soakArmor(vehicle, OPPOSITE[hit.side], yield* strikeInside(vehicle, inside, reading));
    if (leaving) yield say(`The last ${figure(leaving)} leaves by the far side.`, 'ruling:empty-locations');
  }
  return taken;
}

/** A guard helps only against an aimed shot. Damage beyond the wheel's hits is lost. Gives back the points felt. */
export function* takeWheelHit(
  vehicle: Vehicle,
  index: number,
  hit: Omit<Hit, 'side'>,
  isAimed: boolean,
): Procedure<number> {
  const guard = vehicle.guards[index];
  const isGuarded =
    isAimed &&
    guard !== undefined &&
    isIntact(guard) &&
    (yield* roll(guard.name, `${guard.name} takes the hit on 1–${GUARD_STOPS_ON}`, 'rule:wheel-guards', d10(1))) <=
      GUARD_STOPS_ON;
  const points = isGuarded ? yield* reflect(vehicle, guard, hit) : hit.points;
  const left = isGuarded ? yield* soak(guard, points, 'rule:wheel-guards') : points;
  yield* soak(vehicle.wheels[index], left, 'rule:wheels');
  return points;
}

/** The chance that one hit leaves the side breached or gets through military armor, or stops unarmored traffic. */
export function breachChance(vehicle: Vehicle, hit: Omit<Hit, 'points'>, damage: Odds): Chance {
  const { body } = vehicle;
  if (body) return chanceOf(damage, (points) => points >= body.hits);
  const stopping = sum(vehicle.spares.filter(({ side }) => side === hit.side).map(({ hits }) => hits));
  // A hit on a bike's back rolls to slip past the armor, and one that does leaves it whole.
  const faces = vehicle.size === 'bike' ? totals(d10(1)) : new Map([[1, 1n]]);
  const cases = combine(damage, faces, (points, face) => ({ points, face }));
  return chanceOf(cases, ({ points, face }) => {
    if (has(vehicle, 'military')) return points > stopping + vehicle.armor[hit.side].hits;
    const struck = structuredClone(vehicle);
    run(strikeShell(struck, { ...hit, points }), [{ value: face }]);
    return !isIntact(struck.armor[hit.side]);
  });
}
