import { successesIn } from '@/core/dice';
import { dollars } from '@/core/format';
import { readingOf } from '@/core/switches';
import type { Explained } from '@/core/steps';
import { expected, playthrough, present, STANDARD, startedBy } from '@/site/first-game/playthrough';
import { sideBySide } from '@/site/first-game/side-by-side';
import { aimingResult, damageDice, difficultyOf } from '../rules/combat/aiming';
import { DEFENCE_DICE } from '../rules/combat/armour';
import { gunOf } from '../rules/combat/guns';
import { resolveHit, type Outcome } from '../rules/combat/hit';
import { FULL_ACCELERATION } from '../rules/driving/acceleration';
import { driveOneSecond, type Move, type Second } from '../rules/driving/drive';
import { hazardToBeat } from '../rules/driving/steering';
import { fire } from '../rules/race/firing';
import { struckOf, takeHit } from '../rules/race/hits';
import { drive, drivenOf } from '../rules/race/moving';
import { nextSecond } from '../rules/race/next-second';
import { cardIn } from '../rules/race/race';
import { TASKS } from '../rules/race/tasks';
import { LOWEST_SUCCESS } from '../rules/successes';
import { figuresOf, type Card } from '../rules/vehicle/card';
import { CARS } from '../rules/vehicle/cars';
import { shooterSkill } from '../rules/vehicle/crew';
import { SET_UP_LINK } from '../tools/tracker/set-up-link';
import { GRID, type Spot } from './lot';

const FITTED = 'kmh=20&driver=gang-driver&gunner=gang-gunslinger&front=heavy-machine-gun&back=light-machine-gun';
export const LINKS = {
  two: `cars=bolide,sport-car&${FITTED}`,
  four: `cars=bolide,sport-car,sport-car,bolide&${FITTED}`,
};
export const SUCCEEDS_FROM = LOWEST_SUCCESS['4-up'];

const [BOLIDE, SPORT] = [1, 2] as const;
type Id = typeof BOLIDE | typeof SPORT;

const game = playthrough(startedBy(SET_UP_LINK, LINKS.two), TASKS);
const spots: Record<Id, Spot> = { [BOLIDE]: GRID[0], [SPORT]: GRID[1] };
const card = (id: Id): Card => present(cardIn(game.now(), id), `car ${id}`);

interface Pool {
  readonly faces: readonly number[];
  readonly succeedsFrom: number;
  readonly successes: number;
}

function pool(faces: readonly number[], dice: number | null | undefined): Pool {
  expected(faces.length === dice, `${dice} dice, not ${faces.join(' ')}`);
  return { faces, succeedsFrom: SUCCEEDS_FROM, successes: successesIn(faces, SUCCEEDS_FROM) };
}

export interface Drove extends Second {
  readonly from: Spot;
  readonly to: Spot;
  readonly kmh: number;
  readonly change: number;
  readonly sideways: number;
  readonly sum: Explained;
  readonly driving?: Pool;
}

/** Both cars start each of these seconds facing up the map, and any curve is a quarter turn to the left. */
function drives(id: Id, change: number, tilesSideways = 0, faces?: readonly number[]): Drove {
  const driven = drivenOf(card(id));
  const driving = faces && pool(faces, driven.drivingDice);
  // prettier-ignore
  const move: Move = {
    change, tilesSideways, successes: driving?.successes ?? null, oil: false, wet: false, maximumKmh: null,
    slope: 'level', downhill: false, rough: false, nitro: false, wantedHazard: 0, slideDie: null,
  };
  const second = driveOneSecond({ ...driven, ...move }, readingOf(FULL_ACCELERATION, STANDARD));
  if ('refusal' in second) throw new Error(second.refusal);
  expected(!tilesSideways || second.curve.turn === 'quarter', 'a quarter turn');
  game.play(drive(id, move));
  const from = spots[id];
  const quarterTurns = Number(tilesSideways > 0) + Number(second.result.name === 'Swoop out');
  spots[id] = { x: from.x - tilesSideways, y: from.y + second.tiles, heading: -90 * quarterTurns };
  const sum = hazardToBeat({ ...driven, ...move, curve: second.curve, kmhShed: Math.max(0, -change) });
  return { ...second, from, to: spots[id], kmh: driven.kmh + change, change, sideways: tilesSideways, sum, driving };
}

interface Rolls {
  readonly aiming: readonly number[];
  readonly damage: readonly number[];
  readonly defence: readonly number[];
  readonly location?: number;
  readonly tires?: readonly number[];
}

interface Shot {
  readonly tiles: number;
  readonly difficulty: Explained;
  readonly aiming: Pool;
  readonly aim: number;
  readonly dice: number;
  readonly damage: Pool;
  readonly defence: Pool;
  readonly net: number;
  readonly location?: number;
  readonly tires?: Pool;
  readonly armour: number;
  readonly outcome: Outcome;
  readonly after: ReturnType<typeof figuresOf>;
}

/** The cars are in line, so the leader fires from its back and the chaser from its front, and neither crosses the view. */
function shoots(id: Id, rolls: Rolls): Shot {
  const [targetId, gunSide, side] =
    id === SPORT ? ([BOLIDE, 'front', 'back'] as const) : ([SPORT, 'back', 'front'] as const);
  const { weapons, crew, steering } = card(id);
  const place = weapons.findIndex((each) => each.side === gunSide);
  const { weapon } = present(weapons[place], `${gunSide} gun`);
  // prettier-ignore
  const shot = {
    gun: gunOf(weapon), tiles: spots[BOLIDE].y - spots[SPORT].y, target: 'car-end', targetKmh: 0, course: 'across',
    bodyPart: 'any', lessExposed: false, cover: false, hazard: steering, aimed: 0,
  } as const;
  const aiming = pool(rolls.aiming, shooterSkill(crew, weapon));
  const dice = damageDice(shot, aiming.successes).value;
  const [damage, defence] = [pool(rolls.damage, dice), pool(rolls.defence, DEFENCE_DICE)];
  const tires = rolls.tires && pool(rolls.tires, DEFENCE_DICE);
  const net = Math.max(0, damage.successes - defence.successes);
  const { location } = rolls;
  const hit = {
    attack: 'shot',
    damage: net,
    wet: false,
    rolled: { location, 'tires-defence': tires?.successes },
  } as const;
  const struck = struckOf(card(targetId), side);
  game.play(fire(id, place, { ...shot, successes: aiming.successes }));
  game.play(takeHit(targetId, side, hit));
  return {
    ...{ tiles: shot.tiles, difficulty: difficultyOf(shot), aiming, aim: aimingResult(shot, aiming.successes).value },
    ...{ dice, damage, defence, net, location, tires, armour: struck.armour },
    ...{ outcome: resolveHit(hit, struck), after: figuresOf(card(targetId)) },
  };
}

export const START = { bolide: card(BOLIDE), sport: card(SPORT) };
export const PRICES = {
  bolide: dollars(CARS.bolide.thousands * 1000),
  sport: dollars(CARS['sport-car'].thousands * 1000),
};

export const LINE_UP = sideBySide('The cars', [START.bolide, START.sport], {
  Acceleration: ({ acceleration }) => acceleration,
  'Handling in curves': ({ curveHandling }) => curveHandling,
  'Handling on impact': ({ impactHandling }) => impactHandling,
  'Front, side, back armor': ({ armour }) => `${armour.front}, ${armour.left}, ${armour.back}`,
});

export const ONE = {
  bolide: drives(BOLIDE, 20),
  sport: drives(SPORT, 20),
  sportFires: shoots(SPORT, { aiming: [6, 5, 4, 3, 2, 1], damage: [6, 5, 4, 2], defence: [5, 3, 1] }),
  bolideFires: shoots(BOLIDE, { aiming: [6, 4, 3, 3, 2, 1], damage: [5, 2], defence: [6, 4, 1] }),
};
game.play((race) => nextSecond(race, STANDARD, 1));

export const TWO = {
  bolide: drives(BOLIDE, -10),
  sport: drives(SPORT, 10),
  sportFires: shoots(SPORT, {
    aiming: [5, 5, 3, 2, 2, 1],
    damage: [6, 6, 4, 1],
    defence: [3, 2, 2],
    location: 4,
    tires: [3, 1, 1],
  }),
  bolideFires: shoots(BOLIDE, { aiming: [6, 5, 4, 4, 2, 1], damage: [6, 5, 4], defence: [3, 3, 1] }),
};
game.play((race) => nextSecond(race, STANDARD, 2));

export const THREE = {
  bolide: drives(BOLIDE, 0, 6, [6, 5, 4, 4, 2, 1]),
  sport: drives(SPORT, -20, 6, [6, 6, 5, 4, 4, 3]),
};
export const END = { bolide: card(BOLIDE), sport: card(SPORT) };
