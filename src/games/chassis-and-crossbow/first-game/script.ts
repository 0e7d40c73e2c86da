import { changed } from '@/core/change';
import { sum } from '@/core/round';
import type { Explained } from '@/core/steps';
import { readingOf } from '@/core/switches';
import { ahead, bentRight, inchesBetween, type Counter, type Move } from '@/games/car-wars/first-game/arena';
import { controlCheck } from '@/games/car-wars/rules/keep-control';
import { bend } from '@/games/car-wars/rules/maneuvers';
import { inchesByPhase } from '@/games/car-wars/rules/phases';
import { blankInputs, expected, playthrough, present, STANDARD, startedBy } from '@/site/first-game/playthrough';
import { armorHit, BLOWS, SKIN_AND_ARMOR, type ArmorHit } from '../rules/armor';
import { plateOn } from '../rules/bill';
import { driving } from '../rules/fight/condition';
import { drive } from '../rules/fight/driving';
import { fire } from '../rules/fight/firing';
import { TASKS } from '../rules/fight/tasks';
import { nextTurn } from '../rules/fight/turn';
import { vehicleOf, withVehicle, type Vehicle } from '../rules/fight/vehicle';
import { SAMPLES } from '../rules/printed-samples';
import { weaponPrice } from '../rules/rarity';
import { resolveShot, verdictOn, type ShotResult } from '../rules/shot';
import { ARMAMENTS, type WeaponId } from '../rules/weapons';
import { shotFrom, TO_HIT, type ToHitValues } from '../tools/to-hit/to-hit-fields';
import { shotPreset } from '../tools/tracker/presets';
import { SET_UP_LINK } from '../tools/tracker/set-up-link';

const FITTED = 'mph=30&driver-carries=shotgun&gunner-carries=crossbow,law';
export const LINKS = { two: `cars=katydid,katydid&${FITTED}`, four: `cars=katydid,katydid,katydid,katydid&${FITTED}` };

export const PLACES = [
  { at: [3, 7], heading: 0, kind: 'car' },
  { at: [4, 1], heading: 180, kind: 'car' },
  { at: [6, 7], heading: 0, kind: 'car' },
  { at: [1, 1], heading: 180, kind: 'car' },
] as const satisfies readonly Counter[];

type Id = 1 | 2;
const game = playthrough(startedBy(SET_UP_LINK, LINKS.two), TASKS);
const counters: Record<Id, Counter> = { 1: PLACES[0], 2: PLACES[1] };
const vehicle = (id: Id): Vehicle => present(vehicleOf(game.now(), id), `car ${id}`);
const rivalOf = (id: Id): Id => (id === 1 ? 2 : 1);

/** Any bend comes in the last inch. */
function moves(id: Id, mph: number, degrees = 0): Move {
  game.play((fight) => changed(withVehicle(fight, id, { mph })));
  const [from, inches] = [counters[id], sum(inchesByPhase(mph))];
  counters[id] = bentRight(ahead(from, inches), degrees);
  return { mph, inches, from, to: counters[id] };
}

interface Fired extends ShotResult {
  readonly inches: number;
  readonly faces: readonly number[];
  readonly total: number;
  readonly target: Vehicle;
}

/** A hit on a car that is passing the other way. `answers` settle the damage. */
function hits(
  id: Id,
  weapon: WeaponId,
  aim: Partial<ToHitValues>,
  faces: readonly number[],
  answers: readonly number[],
): Fired {
  const targetId = rivalOf(id);
  const index = vehicle(id).arms.findIndex((arm) => arm.weapon === weapon);
  const preset = shotPreset(vehicle(id), present(vehicle(id).arms[index], weapon), vehicle(targetId));
  const inches = inchesBetween(counters[1], counters[2]);
  const shot = shotFrom({
    ...blankInputs(TO_HIT),
    ...preset,
    inches,
    arc: 'side',
    side: 'side',
    closing: true,
    ...aim,
  });
  const result = resolveShot(shot, STANDARD);
  expected(verdictOn(result, sum(faces)) === true, `the ${weapon} to hit`);
  game.play(fire(id, index, { shot, isHit: true, targetId }), ...answers);
  return { ...result, inches, faces, total: sum(faces), target: vehicle(targetId) };
}

interface Bend {
  readonly difficulty: number;
  readonly status: number;
  readonly needed: number;
  readonly modifier: Explained;
  readonly die: number;
  readonly crash: readonly number[];
  readonly after: Vehicle;
}

/** With no crash dice, control is kept. */
function bends(id: Id, degrees: number, die: number, crash: readonly number[] = []): Bend {
  const [before, upset] = [vehicle(id), bend(degrees)];
  game.play(drive(id, upset), die, ...(crash.length ? [sum(crash)] : []));
  const after = vehicle(id);
  const { needed, modifier } = controlCheck({ ...upset, mph: before.mph, status: after.handling }, driving(before));
  return { ...upset, status: after.handling, needed: present(needed, 'control roll'), modifier, die, crash, after };
}

export const START = vehicle(1);
export const PRICE =
  SAMPLES.katydid.cost + sum(START.arms.map(({ weapon, shots }) => weaponPrice(ARMAMENTS[weapon], shots)));

/** Each is the place of the option in the tracker's question, from 1. */
const [RIGHT_SIDE, DRIVER] = [2, 1];
export const DICE = { rocket: [5, 2], breach: 2, bolt: 2 } as const;
export const ROCKET_HIT: ArmorHit = armorHit(
  BLOWS.law,
  DICE.rocket,
  plateOn(START.plates, 'right'),
  readingOf(SKIN_AND_ARMOR, STANDARD),
);

const passing = { first: moves(1, START.mph), second: moves(2, START.mph) };
const rocket = hits(1, 'law', {}, [5, 3], [RIGHT_SIDE, ...DICE.rocket, DICE.breach]);
const jolt = START.handling - rocket.target.handling;
export const ONE = {
  ...passing,
  rocket,
  jolt,
  bolt: hits(2, 'crossbow', { occupant: true, difficulty: jolt }, [6, 5], [DRIVER, DICE.bolt]),
};
game.play(nextTurn);

export const BEND_DEGREES = 90;
export const TWO = {
  recovered: vehicle(1).handling,
  first: moves(1, 20, BEND_DEGREES),
  second: moves(2, 20, BEND_DEGREES),
  firstBends: bends(1, BEND_DEGREES, 5),
  secondBends: bends(2, BEND_DEGREES, 2, [2, 3]),
};
