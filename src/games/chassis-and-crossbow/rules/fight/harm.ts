import { say } from '@/core/change';
import type { Cite } from '@/core/cite';
import { d6 } from '@/core/dice';
import { changedAt } from '@/core/lists';
import { choose, roll, type Procedure } from '@/core/procedure';
import { roundUp, sum } from '@/core/round';
import { healthAt } from '@/games/car-wars/rules/wounds';
import { BLOWS, harmOf, type BlowId } from '../armor';
import { damagePoints, ONE_TO_THREE, rolled } from '../damage';
import { FACINGS } from '../design';
import { ARMAMENTS } from '../weapons';
import { isAlive } from './condition';
import { PARTS, type LiveArm, type Part, type Person, type Vehicle } from './vehicle';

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

export const withDamage = (vehicle: Vehicle, part: Part, damage: number): Vehicle => ({
  ...vehicle,
  damageTaken: { ...vehicle.damageTaken, [part]: (vehicle.damageTaken[part] ?? 0) + damage },
});

export function* markPart(vehicle: Vehicle, part: Part, damage: number): Procedure<Vehicle> {
  yield say(`${vehicle.name}: ${PARTS[part]} takes ${damage}.`, 'ruling:marking-damage');
  return withDamage(vehicle, part, damage);
}

/** What dealt some damage. A version 1 save does not say. */
type Source = BlowId | 'crash' | undefined;

const armorAgainst = ({ bodyArmor = 0 }: Person, source: Source): number => (source === 'crash' ? 0 : bodyArmor);

export function* wound(vehicle: Vehicle, place: number, damage: number, source: Source): Procedure<Vehicle> {
  const person = vehicle.crew[place];
  if (!person) return vehicle;
  const absorbed = Math.min(damage, armorAgainst(person, source));
  const damagePoints = Math.max(0, person.damagePoints - damage + absorbed);
  const onArmor = absorbed ? `, ${absorbed} of it on body armor,` : '';
  yield say(
    `${vehicle.name}: ${person.name} takes ${damage}${onArmor} and is ${healthAt(damagePoints)}.`,
    'rule:car-wars/wounds',
  );
  const worn = person.bodyArmor === undefined ? {} : { bodyArmor: person.bodyArmor - absorbed };
  return { ...vehicle, crew: changedAt(vehicle.crew, place, { damagePoints, ...worn }) };
}

/** Once a burst weapon has hit someone in a car, it catches the rest. `hit` holds places in the crew. */
export function* burst(vehicle: Vehicle, blow: Source, hit: readonly number[]): Procedure<Vehicle> {
  if (!blow || blow === 'crash' || !BLOWS[blow].isBurst || !hit.length || vehicle.size === 'cycle') return vehicle;
  const damage = blow === 'vlaw' ? ONE_TO_THREE : rolled(1);
  let after = vehicle;
  for (const [place, person] of vehicle.crew.entries()) {
    if (hit.includes(place) || !isAlive(person)) continue;
    const die = yield* roll(`burst-${place}`, `Burst damage to ${person.name}`, 'rule:bursts-inside', damage.dice);
    after = yield* wound(after, place, damagePoints(damage, die), blow);
  }
  return after;
}

/** Something inside that damage can hit, and how much of it that stops. */
interface Stop {
  readonly name: string;
  readonly stops: number;
  readonly crewPlace?: number;
  readonly take: (vehicle: Vehicle, damage: number) => Procedure<Vehicle>;
}

/** A collision spreads its damage evenly over things that stand side by side. Car Wars Classic, pp. 29–30. */
function shared(name: string, among: readonly Stop[]): Stop[] {
  const standing = among.filter(({ stops }) => stops > 0).toSorted((a, b) => a.stops - b.stops);
  function* take(vehicle: Vehicle, damage: number): Procedure<Vehicle> {
    let [after, left] = [vehicle, damage];
    for (const [i, stop] of standing.entries()) {
      const share = Math.min(stop.stops, roundUp(left / (standing.length - i)));
      if (share) after = yield* stop.take(after, share);
      left -= share;
    }
    return after;
  }
  return standing.length > 1 ? [{ name, stops: sum(standing.map(({ stops }) => stops)), take }] : [];
}

function weaponStop({ weapon, facing, damagePoints: stops = 0 }: LiveArm, place: number): Stop {
  const { name } = ARMAMENTS[weapon];
  function* take(vehicle: Vehicle, damage: number): Procedure<Vehicle> {
    yield say(`${vehicle.name}: ${name} takes ${damage}${damage < stops ? '' : ' and is destroyed'}.`);
    return { ...vehicle, arms: changedAt(vehicle.arms, place, { damagePoints: stops - damage }) };
  }
  return { name: [name, facing].filter(Boolean).join(', '), stops, take };
}

function stopsIn({ arms, crew }: Vehicle, source: Source): Stop[] {
  const weapons = arms.map(weaponStop);
  const people = crew.map((person, i): Stop => ({
    name: person.name,
    stops: isAlive(person) ? person.damagePoints + armorAgainst(person, source) : 0,
    crewPlace: i,
    take: (vehicle, damage) => wound(vehicle, i, damage, source),
  }));
  function* engine(vehicle: Vehicle, damage: number): Procedure<Vehicle> {
    const marked = yield* markPart(vehicle, 'engine', damage);
    if (source === 'molotov') yield say('If that is the engine or tank, roll for fire at +4.', 'rule:molotov');
    return marked;
  }
  function* nothing(vehicle: Vehicle, damage: number): Procedure<Vehicle> {
    yield say(`${vehicle.name}: ${damage} damage does no harm.`);
    return vehicle;
  }
  const groups = [
    ...FACINGS.flatMap((facing) =>
      shared(
        `The ${facing} weapons, evenly`,
        weapons.filter((_, i) => arms[i]?.facing === facing),
      ),
    ),
    ...shared('The crew, evenly', people),
  ];
  return [
    ...weapons,
    ...people,
    { name: PARTS.engine, stops: Infinity, take: engine },
    { name: 'No harm', stops: Infinity, take: nothing },
    ...(source === 'crash' ? groups : []),
  ].filter(({ stops }) => stops > 0);
}

/** The players say what the damage hits. Whatever that cannot absorb goes on to something else. */
export function* placeHarm(vehicle: Vehicle, damage: number, source: Source): Procedure<Vehicle> {
  const crewHit: number[] = [];
  let [after, left] = [vehicle, damage];
  while (left > 0) {
    const prompt = `${left} damage inside. What does it hit?`;
    const stop = yield* pick('inside', prompt, 'ruling:marking-damage', stopsIn(after, source), ({ name }) => name);
    if (!stop) break;
    const taken = Math.min(left, stop.stops);
    after = yield* stop.take(after, taken);
    left -= taken;
    if (stop.crewPlace !== undefined) crewHit.push(stop.crewPlace);
  }
  return yield* burst(after, source, crewHit);
}

export function* breach(vehicle: Vehicle, damage: number, blow?: BlowId): Procedure<Vehicle> {
  const prompt = `The referee’s die for ${damage} damage: a 1 or 2 is harmless`;
  const die = yield* roll('breach', prompt, blow ? 'rule:breaches' : 'ruling:breach-in-collisions', d6(1));
  const harm = harmOf(damage, die);
  if (harm) return yield* placeHarm(vehicle, harm, blow ?? 'crash');
  yield say(`${vehicle.name}: on a ${die}, the ${damage} damage does no harm.`, 'rule:breaches');
  return vehicle;
}
