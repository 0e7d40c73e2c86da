import { fullDiceText, highestTotal, lowestTotal, type Dice } from '@/core/dice';
import { roundNearest, sum } from '@/core/round';
import { ahead, bentRight, inchesBetween, type Counter, type Move } from '@/games/car-wars/first-game/arena';
import { bend } from '@/games/car-wars/rules/maneuvers';
import { inchesByPhase } from '@/games/car-wars/rules/phases';
import type { ToHit } from '@/games/car-wars/rules/to-hit';
import { blankInputs, expected, playthrough, present, startedBy } from '@/site/first-game/playthrough';
import { sideBySide } from '@/site/first-game/side-by-side';
import { land } from '../rules/combat/blow';
import { shotResults, suitToHit, type Shot } from '../rules/combat/to-hit';
import { attack, incomingFrom } from '../rules/fight/attacks';
import { suitIn } from '../rules/fight/fight';
import { takeHit } from '../rules/fight/harm';
import { setSpeed, takeHazard } from '../rules/fight/moves';
import { nextTurn } from '../rules/fight/next-turn';
import type { Gun, Suit } from '../rules/fight/suit-in-play';
import { TASKS } from '../rules/fight/tasks';
import type { SuitControl } from '../rules/movement/control';
import { controlFrom, CRASH, crashPreset } from '../tools/crash/crash-fields';
import { shotFrom, TO_HIT, toHitPreset } from '../tools/to-hit/to-hit-fields';
import { SET_UP_LINK } from '../tools/tracker/set-up-link';

export const LINKS = { two: 'cars=patrol,breacher&mph=10', four: 'cars=patrol,breacher,breacher,patrol&mph=10' };

export const PLACES = [
  { at: [3.5, 7.5], heading: 0, kind: 'suit' },
  { at: [3.5, 0.5], heading: 180, kind: 'suit' },
  { at: [5.5, 7.5], heading: 0, kind: 'suit' },
  { at: [1.5, 0.5], heading: 180, kind: 'suit' },
] as const satisfies readonly Counter[];

const [PATROL, BREACHER] = [1, 2] as const;
type Id = typeof PATROL | typeof BREACHER;

const game = playthrough(startedBy(SET_UP_LINK, LINKS.two), TASKS);
const counters: Record<Id, Counter> = { [PATROL]: PLACES[0], [BREACHER]: PLACES[1] };
const suit = (id: Id): Suit => present(suitIn(game.now(), id), `suit ${id}`);
const rivalOf = (id: Id): Id => (id === PATROL ? BREACHER : PATROL);
const gunOf = ({ guns }: Suit): Gun => present(guns[0], 'gun');
const damageOf = (owner: Suit): Dice => present(gunOf(owner).damage, 'damage');

/** A bend ends the move, since the example's only one ends in a fall. */
function moves(id: Id, mph: number, degrees = 0): Move {
  game.play(setSpeed(id, mph));
  const byPhase = inchesByPhase(mph);
  const [from, inches] = [counters[id], sum(degrees ? byPhase.slice(0, 1) : byPhase)];
  counters[id] = bentRight(ahead(from, inches), degrees);
  return { mph, inches, from, to: counters[id] };
}

/** The suits are face to face. */
function shotOf(firer: Suit, target: Suit, inches: number, sustained: Shot['sustained']): Shot {
  const preset = toHitPreset(firer, gunOf(firer), target);
  return shotFrom({ ...blankInputs(TO_HIT), ...preset, inches, sustained, 'own-arc': 'front', 'target-arc': 'front' });
}

interface Rolls {
  readonly faces: readonly number[];
  /** These two are for a hit. */
  readonly damage?: readonly number[];
  readonly exposed?: number;
}

interface Fired extends ToHit, Rolls {
  readonly inches: number;
  readonly dice: Dice;
  readonly before: Suit;
  readonly after: Suit;
}

function fires(id: Id, sustained: Shot['sustained'], rolls: Rolls): Fired {
  const [gun, before] = [gunOf(suit(id)), suit(rivalOf(id))];
  const shot = shotOf(suit(id), before, inchesBetween(counters[PATROL], counters[BREACHER]), sustained);
  const { hit, miss } = shotResults(shot, sum(rolls.faces));
  expected(!hit === !rolls.damage, `damage dice only for a hit, on ${rolls.faces.join(' ')}`);
  game.play(attack(id, gun.mount, hit ?? miss, before.id));
  if (hit) {
    const blow = { ...incomingFrom(hit, gun, before), rolled: sum(rolls.damage ?? []), mph: 0, otherLb: 0 };
    game.play(takeHit(before.id, present(land(blow, before.left, [{ value: rolls.exposed ?? 0 }]).hit, 'settled hit')));
  }
  return {
    ...suitToHit(shot),
    ...rolls,
    inches: shot.inches,
    dice: damageOf(suit(id)),
    before,
    after: suit(rivalOf(id)),
  };
}

interface Hazard {
  readonly maneuver?: number;
  readonly die?: number;
  readonly crash?: readonly number[];
}

/** Any braking since the turn began is part of it. `answers` settle a fall. */
function checks(id: Id, hazard: Hazard, ...answers: readonly number[]): SuitControl & Hazard {
  const { maneuver = 0, die = null, crash } = hazard;
  const roll = crash ? sum(crash) : null;
  const control = controlFrom({ ...blankInputs(CRASH), ...crashPreset(suit(id)), maneuver, control: die, roll });
  game.play(takeHazard(id, present(control.handled, 'settled hazard')), ...answers);
  return { ...control, ...hazard };
}

export const START = { patrol: suit(PATROL), breacher: suit(BREACHER) };

const shortName = (each: Suit): Suit => ({ ...each, name: each.name.replace(/ \(.*/, '') });
export const LINE_UP = sideBySide('The suits', game.now().suits.map(shortName), {
  Armor: ({ left }) => present(left.armor, 'armor'),
  'Top speed': ({ topMph }) => topMph,
  'Main gun': (each) => gunOf(each).name,
  'To hit, damage': (each) => `${gunOf(each).toHit}, ${fullDiceText(damageOf(each))}`,
});

/** The turns of average luck that it takes to strip the other's armor, at a range with no modifier. */
function turnsToStrip(id: Id, mph: number, sustained: Shot['sustained']): number {
  const [firer, target] = [
    { ...suit(id), mph },
    { ...suit(rivalOf(id)), mph },
  ];
  const { ways, outOf } = suitToHit(shotOf(firer, target, 2, sustained)).chance;
  const mean = (lowestTotal(damageOf(firer)) + highestTotal(damageOf(firer))) / 2;
  return roundNearest((present(target.left.armor, 'armor') * Number(outOf)) / (Number(ways) * mean));
}

export const TURNS_TO_WIN = {
  walking: { patrol: turnsToStrip(PATROL, 10, 'first-shot'), breacher: turnsToStrip(BREACHER, 10, 'first-shot') },
  standing: { patrol: turnsToStrip(PATROL, 0, 'third-shot'), breacher: turnsToStrip(BREACHER, 0, 'third-shot') },
};

export const REFLEXES = [2, 4];

export const ONE = {
  patrol: moves(PATROL, 10),
  breacher: moves(BREACHER, 10),
  patrolFires: fires(PATROL, 'first-shot', { faces: [6, 4], exposed: 3, damage: [4] }),
  breacherFires: fires(BREACHER, 'first-shot', { faces: [4, 3] }),
};
game.play(nextTurn);

export const TWO = {
  patrol: moves(PATROL, 0),
  patrolStops: checks(PATROL, {}),
  breacher: moves(BREACHER, 10),
  patrolFires: fires(PATROL, 'second-shot', { faces: [5, 2], exposed: 5, damage: [6] }),
  breacherFires: fires(BREACHER, 'second-shot', { faces: [6, 3], exposed: 4, damage: [5, 4] }),
};
game.play(nextTurn);

export const BEND_DEGREES = 60;
export const FALL = { die: 3, phase: 1 };
export const THREE = {
  patrol: moves(PATROL, 0),
  breacher: moves(BREACHER, START.breacher.topMph, BEND_DEGREES),
  bend: checks(BREACHER, { maneuver: bend(BEND_DEGREES).difficulty, die: 2, crash: [4, 3] }, FALL.die, FALL.phase),
  after: suit(BREACHER),
};
