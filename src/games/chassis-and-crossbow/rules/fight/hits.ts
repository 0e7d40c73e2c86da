import { changed, say, type Change, type Changed } from '@/core/change';
import { d6 } from '@/core/dice';
import { dueFor } from '@/core/due';
import { roll, type Procedure } from '@/core/procedure';
import { readingOf, type Choices } from '@/core/switches';
import { armorHit, BLOWS, damageDealt, SKIN_AND_ARMOR, type BlowId } from '../armor';
import { plateOn } from '../bill';
import { SIDE_NAMES, type Side } from '../design';
import { isHalvedOnTires, listingOf } from '../weapons';
import { burst, markPart, pick, wound } from './harm';
import { about, hasSidecar, isAble, PARTS, tiresOf, withVehicle, type Fight, type Task, type Vehicle } from './vehicle';

export const SHOTGUN_DOUBLES_ON = 6;

/** Marks the armor that a side loses, and queues whatever got past it. */
export function struck(
  fight: Fight,
  { id, name, plates }: Vehicle,
  side: Side,
  lost: number,
  inside: Extract<Task, { damage: number }>,
): Changed<Fight> {
  const left = plates.map((plate) =>
    plate.face === side ? { ...plate, points: Math.max(0, plate.points - lost) } : plate,
  );
  const due = inside.damage ? [...fight.due, dueFor(id, inside)] : fight.due;
  return changed(
    withVehicle({ ...fight, due }, id, { plates: left }),
    say(
      `${name}, ${side}: ${lost || 'no'} armor lost, and ${inside.damage || 'no'} damage inside.`,
      'rule:metal-armor',
    ),
  );
}

/** A hit as the armor calculator settles it. */
export interface SettledHit {
  readonly blow: BlowId;
  readonly lost: number;
  readonly harm: number;
}

export const takeHit = (id: number, side: Side, { blow, lost, harm }: SettledHit): Change<Fight> =>
  about(id, (vehicle) => (fight) => {
    const { state, remarks } = struck(fight, vehicle, side, lost, { kind: 'harm', damage: harm, blow });
    return changed(state, `${BLOWS[blow].name} hits.`, ...remarks);
  });

type Hit = Extract<Task, { kind: 'hit' }>;

function* blowLanded({ blow, mayDouble }: Hit): Procedure<BlowId> {
  if (!mayDouble) return blow;
  const die = yield* roll('double', 'Shotgun at point blank: a 6 doubles the damage', 'rule:hand-weapons', d6(1));
  return die === SHOTGUN_DOUBLES_ON ? 'shotgun-doubled' : blow;
}

function* hitArmor(
  fight: Fight,
  vehicle: Vehicle,
  hit: Hit,
  faces: readonly Side[],
  choices: Choices,
): Procedure<Fight> {
  const sides = hasSidecar(vehicle) ? [...faces, 'sidecar' as const] : faces;
  const side = yield* pick(
    'side',
    'Which side is hit?',
    hasSidecar(vehicle) ? 'ruling:sidecar-armor' : 'rule:metal-armor',
    sides,
    (each) => SIDE_NAMES[each],
  );
  if (!side) return fight;
  const blow = yield* blowLanded(hit);
  const weapon = BLOWS[blow];
  const { count } = weapon.damage.dice;
  const dice: number[] = [];
  while (dice.length < count) {
    const prompt = `${weapon.name}: damage die${count > 1 ? ` ${dice.length + 1} of ${count}` : ''}`;
    dice.push(yield* roll('damage', prompt, listingOf(weapon), d6(1)));
  }
  const { through, lost } = armorHit(weapon, dice, plateOn(vehicle.plates, side), readingOf(SKIN_AND_ARMOR, choices));
  const { state, remarks } = struck(fight, vehicle, side, lost, { kind: 'breach', damage: through.value, blow });
  for (const remark of remarks) yield remark;
  return state;
}

/** Damage that meets no armor. */
function* bareDamage(hit: Hit): Procedure<number> {
  const weapon = BLOWS[yield* blowLanded(hit)];
  const { count } = weapon.damage.dice;
  const shown = count && (yield* roll('damage', `${weapon.name}: damage`, listingOf(weapon), d6(count)));
  return damageDealt(weapon, shown, hit.aim === 'tire' && isHalvedOnTires(weapon)).value;
}

function* hitTire(vehicle: Vehicle, hit: Hit): Procedure<Vehicle> {
  const tire = yield* pick('tire', 'Which tire?', 'ruling:marking-damage', tiresOf(vehicle), (each) => PARTS[each]);
  return tire ? yield* markPart(vehicle, tire, yield* bareDamage(hit)) : vehicle;
}

function* hitPerson(vehicle: Vehicle, hit: Hit): Procedure<Vehicle> {
  const isAboard = hit.aim === 'occupant';
  const people = [...vehicle.crew.filter(isAble), ...(isAboard ? [] : [undefined])];
  const person = yield* pick(
    'who',
    'Who is hit?',
    'rule:shooting-at-occupants',
    people,
    (each) => each?.name ?? 'Someone else',
  );
  if (!person) {
    yield say(`None of ${vehicle.name}’s crew takes it.`);
    return vehicle;
  }
  const damage = yield* bareDamage(hit);
  const place = vehicle.crew.indexOf(person);
  const wounded = yield* wound(vehicle, place, damage);
  return isAboard ? yield* burst(wounded, hit.blow, [place]) : wounded;
}

export function* settleHit(fight: Fight, vehicle: Vehicle, hit: Hit, choices: Choices): Procedure<Fight> {
  const { aim } = hit;
  if (aim === 'side') return yield* hitArmor(fight, vehicle, hit, ['left', 'right'], choices);
  if (aim === 'front' || aim === 'back') return yield* hitArmor(fight, vehicle, hit, [aim], choices);
  return withVehicle(fight, vehicle.id, yield* (aim === 'tire' ? hitTire : hitPerson)(vehicle, hit));
}
