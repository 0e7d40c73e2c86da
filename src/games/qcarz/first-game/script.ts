import { highestTotal, lowestTotal, type Dice } from '@/core/dice';
import { dollars } from '@/core/format';
import { percentText } from '@/core/odds';
import { sum } from '@/core/round';
import type { Explained } from '@/core/steps';
import { readingOf } from '@/core/switches';
import { expected, playthrough, present, STANDARD, startedBy } from '@/site/first-game/playthrough';
import { sideBySide } from '@/site/first-game/side-by-side';
import { FIREARMS } from '../rules/combat/firearms';
import { AIMING, CALLED_SHOTS, toHit, type Shot } from '../rules/combat/to-hit';
import { keepsControl, turnTotal } from '../rules/driving/control';
import { HARD_BRAKING } from '../rules/driving/hazards';
import { controlRating, neededForControl, TABLE_ONE } from '../rules/driving/table-one';
import { recordCheck } from '../rules/fight/checking';
import type { Car, Fight } from '../rules/fight/fight';
import { fire } from '../rules/fight/firing';
import { nextRound } from '../rules/fight/next-round';
import { pressPedal } from '../rules/fight/pedals';
import { magazinesFor, shootersFor, shotFrom, volleysOf, type Volley } from '../rules/fight/shooting';
import { roundOf, yardsThisRound } from '../rules/fight/speed';
import { TASKS } from '../rules/fight/tasks';
import { sightOf } from '../rules/road/sight';
import { volleysAt } from '../rules/road/targets';
import { PRINTED_FIGURES } from '../rules/vehicle/printed-figures';
import type { StockId } from '../rules/vehicle/stock-cars';
import { SET_UP_LINK } from '../tools/tracker/set-up-link';

export const START_YARDS = 100;
const JOUST = 'mph=40&facing=up,down';
export const LINKS = {
  two: `cars=blue-fury,jackal-qf&${JOUST}&gap=${START_YARDS}&lane=2,3`,
  four: `cars=blue-fury,jackal-qf,jackal-qf,blue-fury&${JOUST}&gap=${START_YARDS},-${START_YARDS},${START_YARDS}&lane=2,3,1,4`,
};

const [FURY, JACKAL] = [1, 2];
const game = playthrough(startedBy(SET_UP_LINK, LINKS.two), TASKS);
const car = (id: number): Car => present(game.now().cars[id - 1], `car ${id}`);
const rivalOf = (id: number): Car => car(id === FURY ? JACKAL : FURY);

interface Speed {
  readonly mph: number;
  readonly change: number;
  readonly yards: number;
}

function drivesAt(id: number, mph: number): Speed {
  const change = Math.abs(mph - car(id).mph);
  game.play(pressPedal(id, () => mph));
  return { mph, change, yards: yardsThisRound(car(id)) };
}

interface Aim {
  readonly volley: Volley;
  readonly shot: Shot;
  readonly needed: Explained;
  readonly odds: string;
  readonly damage: Dice;
}

function aims(id: number): Aim {
  const [fight, shooter, target] = [game.now(), car(id), rivalOf(id)];
  const volley = present(volleysAt(fight, shooter, target)[0], 'gun that bears');
  const { yards, side, smoke } = present(sightOf(fight.road, id, target.id), 'line of sight');
  const known = shotFrom(fight, shooter, { volley, target, shooter: shootersFor(shooter, volley)[0] });
  const shot = { ...present(known, 'shot'), yards, side, smoke };
  const readings = { calledShots: readingOf(CALLED_SHOTS, STANDARD), aiming: readingOf(AIMING, STANDARD) };
  const { needed, chance } = toHit(shot, readings);
  return { volley, shot, needed, odds: percentText(chance), damage: FIREARMS[shot.weapon].damage };
}

interface Fired extends Aim {
  readonly faces: readonly number[];
  readonly total: number;
  readonly damageFaces: readonly number[];
  readonly armorBefore: number;
  readonly armorAfter: number;
}

/** With no damage dice, a miss. */
function fires(id: number, faces: readonly [number, number], damageFaces: readonly number[] = []): Fired {
  const aim = aims(id);
  const hits = Number(sum(faces) <= aim.needed.value);
  expected(damageFaces.length === hits * aim.damage.count, `damage dice only for a hit, on ${faces.join(' ')}`);
  const armorBefore = frontArmor(rivalOf(id));
  game.play(fire(id, { ...aim, hits, targetId: rivalOf(id).id }), ...(hits ? [sum(damageFaces)] : []));
  return { ...aim, faces, total: sum(faces), damageFaces, armorBefore, armorAfter: frontArmor(rivalOf(id)) };
}

const frontArmor = ({ armor }: Car): number => armor.front.hits;

interface Check {
  readonly turn: number;
  readonly rating: Explained;
  readonly needed: Explained;
  readonly die: number;
  readonly tableTwo: readonly number[];
  readonly skid: number;
}

/** With no dice for Table Two, control is kept. */
function spinsOut(id: number, die: number, tableTwo: readonly number[] = []): Check {
  const round = { ...roundOf(car(id)), maneuver: 'spinout' } as const;
  const turn = turnTotal(round, readingOf(HARD_BRAKING, STANDARD)).value;
  const rating = controlRating(round);
  const needed = neededForControl({ ...round, rating: rating.value, turn }, readingOf(TABLE_ONE, STANDARD));
  if (needed.kind !== 'house-rule') throw new Error('The first game explains its checks by the house rule.');
  const result = keepsControl(needed, die) ? 'kept' : 'lost';
  game.play(
    recordCheck(id, { result, maneuver: 'spinout', mph: round.mph }),
    ...(tableTwo.length ? [sum(tableTwo)] : []),
  );
  return { turn, rating, needed, die, tableTwo, skid: car(id).skid };
}

const gunOf = (owner: Car): { name: string; toHit: number; damage: Dice; shots: number } => {
  const volley = present(volleysOf(owner)[0], 'gun');
  const shots = sum(magazinesFor(owner, volley).map((magazine) => magazine.shots));
  return { ...FIREARMS[aims(owner.id).shot.weapon], shots };
};

const meanOf = (dice: Dice): number => (lowestTotal(dice) + highestTotal(dice)) / 2;

function figuresOf(
  owner: Car,
  stock: StockId,
): { car: Car; gun: ReturnType<typeof gunOf>; mean: number; price: string } {
  const gun = gunOf(owner);
  return { car: owner, gun, mean: meanOf(gun.damage), price: dollars(PRINTED_FIGURES[stock].dollars) };
}

export const START = { fury: figuresOf(car(FURY), 'blue-fury'), jackal: figuresOf(car(JACKAL), 'jackal-qf') };

export const LINE_UP = sideBySide('The cars', game.now().cars, {
  Acceleration: ({ ac }) => ac,
  'Safe braking': ({ maxAc }) => maxAc,
  'Slide Rating': ({ sr }) => sr,
  'Front armor': frontArmor,
  'Front gun': (owner) => gunOf(owner).name,
});

const ended = <Round>(round: Round): Round & { readonly fight: Fight } => ({ ...round, fight: game.now() });

export const ONE = ended({
  fury: drivesAt(FURY, 47),
  jackal: drivesAt(JACKAL, 49),
  furyFires: fires(FURY, [3, 5], [6]),
  jackalFires: fires(JACKAL, [9, 5]),
});
game.play(nextRound);

export const TWO = ended({
  fury: drivesAt(FURY, 30),
  jackal: drivesAt(JACKAL, 36),
  furyFires: fires(FURY, [8, 7]),
  jackalFires: fires(JACKAL, [4, 6], [9, 8]),
});
game.play(nextRound);

export const THREE = ended({
  fury: drivesAt(FURY, 30),
  jackal: drivesAt(JACKAL, 30),
  furyChecks: spinsOut(FURY, 4),
  jackalChecks: spinsOut(JACKAL, 8, [2, 4]),
  furyAims: aims(FURY),
  jackalAims: aims(JACKAL),
});
