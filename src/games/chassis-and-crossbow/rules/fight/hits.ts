import { changed, say, type Change, type Changed } from '@/core/change';
import { d6 } from '@/core/dice';
import { dueFor } from '@/core/due';
import { roll, type Procedure } from '@/core/procedure';
import { readingOf, type Choices } from '@/core/switches';
import { enemyFire } from '@/games/car-wars/rules/maneuvers';
import { armorHit, BLOWS, damageDealt, SKIN_AND_ARMOR, type BlowId } from '../armor';
import { plateOn } from '../bill';
import { SIDE_NAMES, type Side } from '../design';
import { isHalvedOnTires, listingOf } from '../weapons';
import { isAlive } from './condition';
import { upsetBy } from './driving';
import { burst, markPart, pick, wound } from './harm';
import { about, hasSidecar, PARTS, tiresOf, withVehicle, type Fight, type Task, type Vehicle } from './vehicle';

export const SHOTGUN_DOUBLES_ON = 6;

export const stripped = (vehicle: Vehicle, side: Side, lost: number): Vehicle => ({
  ...vehicle,
  plates: vehicle.plates.map((plate) =>
    plate.face === side ? { ...plate, points: Math.max(0, plate.points - lost) } : plate,
  ),
});

export const armorText = ({ name }: Vehicle, side: Side, lost: number, inside: number): string =>
  `${name}, ${side}: ${lost || 'no'} armor lost, and ${inside || 'no'} damage inside.`;

/** Marks the armor that a side loses, and queues whatever got past it. */
export function struck(
  fight: Fight,
  vehicle: Vehicle,
  side: Side,
  lost: number,
  inside: Extract<Task, { damage: number }>,
): Changed<Fight> {
  const due = inside.damage ? [...fight.due, dueFor(vehicle.id, inside)] : fight.due;
  return changed(
    withVehicle({ ...fight, due }, vehicle.id, stripped(vehicle, side, lost)),
    say(armorText(vehicle, side, lost, inside.damage), 'rule:metal-armor'),
  );
}

/** A hit as the armor calculator settles it. */
export interface SettledHit {
  readonly blow: BlowId;
  /** Before armor. */
  readonly dealt: number;
  readonly lost: number;
  readonly harm: number;
}

export const takeHit = (id: number, side: Side, { blow, dealt, lost, harm }: SettledHit): Change<Fight> =>
  about(id, (vehicle) => (fight) => {
    const marked = struck(fight, vehicle, side, lost, { kind: 'harm', damage: harm, blow });
    const { state, remarks } = upsetBy(marked.state, id, enemyFire(dealt));
    return changed(state, `${BLOWS[blow].name} hits.`, ...marked.remarks, ...remarks);
  });

function* rocked(fight: Fight, { id }: Vehicle, dealt: number): Procedure<Fight> {
  const { state, remarks } = upsetBy(fight, id, enemyFire(dealt));
  yield* remarks;
  return state;
}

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
  const { dealt, through, lost } = armorHit(
    weapon,
    dice,
    plateOn(vehicle.plates, side),
    readingOf(SKIN_AND_ARMOR, choices),
  );
  const { state, remarks } = struck(fight, vehicle, side, lost, { kind: 'breach', damage: through.value, blow });
  yield* remarks;
  return yield* rocked(state, vehicle, dealt);
}

/** Damage that meets no armor. */
function* bareDamage(hit: Hit): Procedure<number> {
  const weapon = BLOWS[yield* blowLanded(hit)];
  const { count } = weapon.damage.dice;
  const shown = count && (yield* roll('damage', `${weapon.name}: damage`, listingOf(weapon), d6(count)));
  return damageDealt(weapon, shown, hit.aim === 'tire' && isHalvedOnTires(weapon)).value;
}

function* hitTire(fight: Fight, vehicle: Vehicle, hit: Hit): Procedure<Fight> {
  const tire = yield* pick('tire', 'Which tire?', 'ruling:marking-damage', tiresOf(vehicle), (each) => PARTS[each]);
  if (!tire) return fight;
  const dealt = yield* bareDamage(hit);
  return yield* rocked(withVehicle(fight, vehicle.id, yield* markPart(vehicle, tire, dealt)), vehicle, dealt);
}

function* hitPerson(vehicle: Vehicle, hit: Hit): Procedure<Vehicle> {
  const isAboard = hit.aim === 'occupant';
  const people = [...vehicle.crew.filter(isAlive), ...(isAboard ? [] : [undefined])];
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
  const wounded = yield* wound(vehicle, place, damage, hit.blow);
  return isAboard ? yield* burst(wounded, hit.blow, [place]) : wounded;
}

export function* settleHit(fight: Fight, vehicle: Vehicle, hit: Hit, choices: Choices): Procedure<Fight> {
  const { aim } = hit;
  // A shot from above, or at a car that has rolled, is aimed as one at the side is.
  const flanks: Side[] = vehicle.size === 'cycle' ? ['left', 'right'] : ['left', 'right', 'top', 'underbody'];
  if (aim === 'side') return yield* hitArmor(fight, vehicle, hit, flanks, choices);
  if (aim === 'front' || aim === 'back') return yield* hitArmor(fight, vehicle, hit, [aim], choices);
  if (aim === 'tire') return yield* hitTire(fight, vehicle, hit);
  return withVehicle(fight, vehicle.id, yield* hitPerson(vehicle, hit));
}
