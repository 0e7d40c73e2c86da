import { say } from '@/core/change';
import type { Cite } from '@/core/cite';
import { d6 } from '@/core/dice';
import { changedAt } from '@/core/lists';
import { choose, roll, type Procedure } from '@/core/procedure';
import { BLOWS, harmOf, type BlowId } from '../armor';
import { damagePoints, ONE_TO_THREE, rolled } from '../damage';
import { ARMAMENTS } from '../weapons';
import { isAble, PARTS, type Part, type Vehicle } from './vehicle';

/** A player's choice, asked only where there is more than one. */
export function* pick<Item>(
  id: string,
  prompt: string,
  cite: Cite,
  items: readonly Item[],
  nameOf: (item: Item) => string,
): Procedure<Item | undefined> {
  return items[items.length > 1 ? yield* choose(id, prompt, cite, items.map(nameOf)) : 0];
}

export function* markPart(vehicle: Vehicle, part: Part, damage: number): Procedure<Vehicle> {
  const { name, damageTaken } = vehicle;
  yield say(`${name}: ${PARTS[part]} takes ${damage}.`, 'ruling:marking-damage');
  return { ...vehicle, damageTaken: { ...damageTaken, [part]: (damageTaken[part] ?? 0) + damage } };
}

export function* wound(vehicle: Vehicle, place: number, damage: number): Procedure<Vehicle> {
  const person = vehicle.crew[place];
  if (!person) return vehicle;
  const left = Math.max(0, person.damagePoints - damage);
  yield say(`${vehicle.name}: ${person.name} takes ${damage}${left ? '' : ' and is out'}.`, 'ruling:marking-damage');
  return { ...vehicle, crew: changedAt(vehicle.crew, place, { damagePoints: left }) };
}

/** Once a burst weapon has hit someone in a car, it catches the rest. `hit` holds places in the crew. */
export function* burst(vehicle: Vehicle, blow: BlowId | undefined, hit: readonly number[]): Procedure<Vehicle> {
  if (!blow || !BLOWS[blow].isBurst || !hit.length || vehicle.size === 'cycle') return vehicle;
  const damage = blow === 'vlaw' ? ONE_TO_THREE : rolled(1);
  let after = vehicle;
  for (const [place, person] of vehicle.crew.entries()) {
    if (hit.includes(place) || !isAble(person)) continue;
    const die = yield* roll(`burst-${place}`, `Burst damage to ${person.name}`, 'rule:bursts-inside', damage.dice);
    after = yield* wound(after, place, damagePoints(damage, die));
  }
  return after;
}

/** Something inside that damage can hit, and how much of it that stops. */
interface Stop {
  readonly name: string;
  readonly stops: number;
  readonly crewPlace?: number;
  readonly take: (damage: number) => Procedure<Vehicle>;
}

function stopsIn(vehicle: Vehicle, blow?: BlowId): Stop[] {
  const weapons = vehicle.arms.map(({ weapon, facing, damagePoints: stops = 0 }, i): Stop => {
    const name = [ARMAMENTS[weapon].name, facing].filter(Boolean).join(', ');
    function* take(damage: number): Procedure<Vehicle> {
      yield say(
        `${vehicle.name}: ${ARMAMENTS[weapon].name} takes ${damage}${damage < stops ? '' : ' and is destroyed'}.`,
      );
      return { ...vehicle, arms: changedAt(vehicle.arms, i, { damagePoints: stops - damage }) };
    }
    return { name, stops, take };
  });
  const people = vehicle.crew.map(({ name, damagePoints: stops }, i): Stop => ({
    name,
    stops,
    crewPlace: i,
    take: (damage) => wound(vehicle, i, damage),
  }));
  function* engine(damage: number): Procedure<Vehicle> {
    const marked = yield* markPart(vehicle, 'engine', damage);
    if (blow === 'molotov') yield say('If that is the engine or tank, roll for fire at +4.', 'rule:molotov');
    return marked;
  }
  function* nothing(damage: number): Procedure<Vehicle> {
    yield say(`${vehicle.name}: ${damage} damage does no harm.`);
    return vehicle;
  }
  return [
    ...weapons,
    ...people,
    { name: PARTS.engine, stops: Infinity, take: engine },
    { name: 'No harm', stops: Infinity, take: nothing },
  ].filter(({ stops }) => stops > 0);
}

/** The players say what the damage hits. Whatever that cannot absorb goes on to something else. */
export function* placeHarm(vehicle: Vehicle, damage: number, blow?: BlowId): Procedure<Vehicle> {
  const crewHit: number[] = [];
  let [after, left] = [vehicle, damage];
  while (left > 0) {
    const prompt = `${left} damage inside. What does it hit?`;
    const stop = yield* pick('inside', prompt, 'ruling:marking-damage', stopsIn(after, blow), ({ name }) => name);
    if (!stop) break;
    const taken = Math.min(left, stop.stops);
    after = yield* stop.take(taken);
    left -= taken;
    if (stop.crewPlace !== undefined) crewHit.push(stop.crewPlace);
  }
  return yield* burst(after, blow, crewHit);
}

export function* breach(vehicle: Vehicle, damage: number, blow?: BlowId): Procedure<Vehicle> {
  const prompt = `The referee’s die for ${damage} damage: a 1 or 2 is harmless`;
  const die = yield* roll('breach', prompt, blow ? 'rule:breaches' : 'ruling:breach-in-collisions', d6(1));
  const harm = harmOf(damage, die);
  if (harm) return yield* placeHarm(vehicle, harm, blow);
  yield say(`${vehicle.name}: on a ${die}, the ${damage} damage does no harm.`, 'rule:breaches');
  return vehicle;
}
