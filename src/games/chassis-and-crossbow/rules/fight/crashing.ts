// What the crash tables do to a vehicle.
import { changed, say, type Change } from '@/core/change';
import { d6, fullDiceText, type Dice } from '@/core/dice';
import { dueFor } from '@/core/due';
import { roll, type Procedure } from '@/core/procedure';
import { damageModifier, ramDamage, ramDice } from '@/games/car-wars/rules/collisions';
import { CERTAIN_LOSS, CONTROL_DIE, controlNeeded, WORST_STATUS } from '@/games/car-wars/rules/control';
import { BURNS_FROM, ROLL_DAMAGE, VAULT, type CrashResult } from '@/games/car-wars/rules/crash-tables';
import { worseAim } from '@/games/car-wars/rules/spoiled-aim';
import { controlCheck, keepControl, type ControlRoll } from '@/games/car-wars/rules/keep-control';
import { metalInCollision } from '@/games/car-wars/rules/metal-armor';
import { plateOn } from '../bill';
import { SIDE_NAMES, type Face } from '../design';
import { driving, faceDown, isAlive, isRolling, lostTires, whyCannotSteer } from './condition';
import { breach, pick, withDamage, wound } from './harm';
import { armorText, stripped } from './hits';
import { about, PARTS, tiresOf, type Fight, type Part, type Vehicle } from './vehicle';

/** Dice are rolled for each tire by itself. A tire that is already lost takes no more. */
export function* wearTires(vehicle: Vehicle, damage: Dice, tires = tiresOf(vehicle)): Procedure<Vehicle> {
  let after = vehicle;
  const taken: number[] = [];
  for (const tire of tires.filter((each) => !lostTires(vehicle).includes(each))) {
    const prompt = `${PARTS[tire]}: ${fullDiceText(damage)} damage`;
    const points = damage.count ? yield* roll(`tire-${tire}`, prompt, 'rule:car-wars/hazards', damage) : damage.plus;
    taken.push(Math.max(0, points));
    if (points > 0) after = withDamage(after, tire, points);
  }
  if (taken.length) yield say(`${vehicle.name}: its tires take ${taken.join(', ')}.`, 'rule:car-wars/hazards');
  return after;
}

/** The ground strikes as a collision does. A roll cage keeps all of it out. */
function* hitGround(vehicle: Vehicle, face: Face, damage: number): Procedure<Vehicle> {
  const { lost, through } = metalInCollision(plateOn(vehicle.plates, face).points, damage);
  const inside = vehicle.hasRollCage ? 0 : through.value;
  yield say(armorText(vehicle, face, lost, inside), 'ruling:car-wars/hitting-the-ground');
  const dented = stripped(vehicle, face, lost);
  return inside ? yield* breach(dented, inside) : dented;
}

function* tiresDugIn(vehicle: Vehicle): Procedure<Part[]> {
  if (vehicle.size === 'cycle') return tiresOf(vehicle);
  const ends = ['left', 'right', 'front'] as const;
  const end = yield* pick(
    'vault-tires',
    'Which tires dig in?',
    'rule:car-wars/crash-tables',
    ends,
    (each) => SIDE_NAMES[each],
  );
  return tiresOf(vehicle).filter((tire) => end && tire.includes(end));
}

function* vault(vehicle: Vehicle, mph: number): Procedure<Vehicle> {
  let after = yield* wearTires(vehicle, VAULT.tireDamage, yield* tiresDugIn(vehicle));
  const inches = yield* roll('flight', 'Inches flown', 'rule:car-wars/crash-tables', VAULT.inches);
  const quarterTurns = inches * VAULT.quarterTurnsAnInch;
  const face = faceDown(quarterTurns);
  const dice = ramDice(mph);
  const prompt = `It lands ${face} down: roll ${fullDiceText(dice)}`;
  const shown = (yield* roll('landing', prompt, 'ruling:car-wars/hitting-the-ground', dice)) - dice.plus;
  after = yield* hitGround(after, face, ramDamage(dice, shown, damageModifier(vehicle.weightLb)).value);
  for (const [place, person] of after.crew.entries())
    if (isAlive(person)) after = yield* wound(after, place, VAULT.crewDamage, 'crash');
  return { ...after, wipeout: { result: 'vault', quarterTurns } };
}

function* catchFire(vehicle: Vehicle): Procedure<Vehicle> {
  const die = yield* roll('fire', `It burns on ${BURNS_FROM} or more`, 'rule:car-wars/crash-tables', d6(1));
  yield say(`${vehicle.name} ${die < BURNS_FROM ? 'does not catch' : 'catches'} fire.`, 'rule:car-wars/crash-tables');
  return die < BURNS_FROM ? vehicle : { ...vehicle, isBurning: true };
}

/** `mph` is the speed at which control was lost. */
function* suffer(vehicle: Vehicle, result: CrashResult, mph: number): Procedure<Vehicle> {
  const { aim, lostMph = 0, tireDamage, wipeout } = result;
  const shaken: Vehicle = {
    ...vehicle,
    spoiledAim: worseAim(aim, vehicle.spoiledAim),
    mph: Math.max(0, vehicle.mph - lostMph),
    // A spin or a roll is made of moves, and a vehicle that a collision has stopped has none.
    ...(wipeout && vehicle.mph > 0 && { wipeout: { quarterTurns: 0, ...vehicle.wipeout, result: wipeout } }),
  };
  if (wipeout === 'vault') return yield* vault(shaken, mph);
  if (wipeout === 'fiery-roll') return yield* catchFire(shaken);
  return tireDamage ? yield* wearTires(shaken, tireDamage) : shaken;
}

export function* rollForControl(vehicle: Vehicle, called: ControlRoll): Procedure<Vehicle> {
  let after = vehicle;
  for (const result of yield* keepControl(controlCheck(called, driving(vehicle)), vehicle.wipeout?.result))
    after = yield* suffer(after, result, called.mph);
  return after;
}

/** One move of a roll. */
export function* tumble(vehicle: Vehicle): Procedure<Vehicle> {
  const { wipeout } = vehicle;
  if (!wipeout) return vehicle;
  const sides = ['left', 'right'] as const;
  const firstSide =
    wipeout.firstSide ??
    (yield* pick(
      'roll-side',
      'Which side hits first?',
      'rule:car-wars/crash-tables',
      sides,
      (each) => SIDE_NAMES[each],
    ));
  const quarterTurns = wipeout.quarterTurns + 1;
  // After a vault onto its top, the side that is named is the third of the four.
  const isPastTop = !wipeout.firstSide && faceDown(wipeout.quarterTurns) === 'top';
  const order = isPastTop ? sides.find((side) => side !== firstSide) : firstSide;
  const turned = { ...vehicle, wipeout: { ...wipeout, quarterTurns, firstSide: order } };
  const face = faceDown(quarterTurns, order);
  if (face === 'underbody' && lostTires(vehicle).length < tiresOf(vehicle).length)
    return yield* wearTires(turned, ROLL_DAMAGE);
  const prompt = `${SIDE_NAMES[face]} down: ${fullDiceText(ROLL_DAMAGE)} damage`;
  return yield* hitGround(turned, face, yield* roll('ground', prompt, 'rule:car-wars/crash-tables', ROLL_DAMAGE));
}

export function* recover(vehicle: Vehicle): Procedure<Vehicle> {
  const needed = controlNeeded(vehicle.mph, WORST_STATUS);
  const prompt = `End the spin: ${needed} or more on 1d6`;
  const isBack = !needed || (yield* roll('recover', prompt, 'rule:car-wars/crash-tables', CONTROL_DIE)) >= needed;
  yield say(`${vehicle.name} ${isBack ? 'comes out of its spin' : 'goes on spinning'}.`, 'rule:car-wars/crash-tables');
  return isBack ? { ...vehicle, wipeout: undefined } : vehicle;
}

export function whyCannotRecover(vehicle: Vehicle): string | undefined {
  if (isRolling(vehicle)) return undefined;
  if (whyCannotSteer({ ...vehicle, wipeout: undefined })) return 'It cannot be steered';
  return controlNeeded(vehicle.mph, WORST_STATUS) === CERTAIN_LOSS ? 'Too fast to recover' : undefined;
}

/** The next move of a roll, or a try at ending a spin. */
export const playWipeout = (id: number): Change<Fight> =>
  about(id, (vehicle) => (fight) => {
    if (!vehicle.wipeout || !vehicle.mph) return { refusal: `${vehicle.name} is neither spinning nor rolling.` };
    const whyNot = whyCannotRecover(vehicle);
    if (whyNot) return { refusal: `${vehicle.name}: ${whyNot.toLowerCase()}.` };
    return changed({ ...fight, due: [...fight.due, dueFor(id, { kind: isRolling(vehicle) ? 'tumble' : 'recover' })] });
  });
