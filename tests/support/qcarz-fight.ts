import { d10 } from '@/core/dice';
import { answerRange } from '@/core/procedure';
import { turnTotal } from '@/games/qcarz/rules/driving/control';
import { recordCheck } from '@/games/qcarz/rules/fight/checking';
import { outlookOf } from '@/games/qcarz/rules/fight/collision-outlook';
import { join, NO_FIGHT } from '@/games/qcarz/rules/fight/fight';
import { fire } from '@/games/qcarz/rules/fight/firing';
import { nextRound } from '@/games/qcarz/rules/fight/next-round';
import { ram } from '@/games/qcarz/rules/fight/ramming';
import { shotFrom, volleysOf } from '@/games/qcarz/rules/fight/shooting';
import { roundOf } from '@/games/qcarz/rules/fight/speed';
import { befall } from '@/games/qcarz/rules/fight/tasks';
import { COLLISION, collisionPreset, crashOf } from '@/games/qcarz/tools/collision/collision-inputs';
import { ROUND_RULES } from '@/games/qcarz/tools/tracker/round-rules';
import { SETUP } from '@/games/qcarz/tools/tracker/set-up';
import { vehicle } from './qcarz-vehicles';
import { inputsOf, tableOf } from './table';

/** The first car rams the second, by way of the Ram sheet with these keys entered. */
export const collide = (query) => (fight, choices) => {
  const entered = inputsOf(COLLISION, query, collisionPreset(...fight.cars));
  const { settled } = outlookOf(crashOf({ ...entered, ...COLLISION.implied(entered) }), choices);
  return ram({ a: fight.cars[0].id, b: fight.cars[1].id }, settled)(fight, choices);
};

/** The first car fires its first weapon at the second's left side. */
export const shoot = (hits) => (fight, choices) => {
  const [car, target] = fight.cars;
  const [volley] = volleysOf(car);
  const shot = { ...shotFrom(fight, car, { volley, target }), yards: 20, side: 'left' };
  return fire(car.id, { volley, shot, targetId: target.id, hits })(fight, choices);
};

/** A fight among book vehicles at these speeds. Each move is the first car's, and takes exactly the dice given. */
export function fightTable(speeds, settings = {}, choices = {}) {
  const fight = structuredClone({ ...NO_FIGHT, ...settings });
  for (const [id, mph] of Array.isArray(speeds) ? speeds : Object.entries(speeds)) join(fight, vehicle(id), mph);
  return tableFor(fight, choices);
}

/** The same, from a set-up link. */
export const roadTable = (query) => tableFor(SETUP.setUp.read(new URLSearchParams(query)).value, {});

function tableFor(fight, choices) {
  const game = tableOf({ ...SETUP, ...ROUND_RULES }, fight, choices);
  return Object.assign(game, {
    car: (i = 0) => game.state.cars[i],
    turn: (i = 0) => turnTotal(roundOf(game.car(i)), 'graded').value,
    task: (task, ...dice) => game.do(befall(1, task), ...dice),
    hit: (place, points, rest = {}, ...dice) =>
      game.task(
        { kind: 'hit', place, damage: d10(0, points), burst: false, laser: false, flames: 0, ...rest },
        ...dice,
      ),
    cross: (hazard, ...dice) => game.task({ kind: 'cross', hazard, side: 'left' }, ...dice),
    next: (...dice) => game.do(nextRound, ...dice),
    check: (result, maneuver = 'none', ...dice) =>
      game.do(recordCheck(1, { result, maneuver, mph: Math.abs(game.car().mph) }), ...dice),
    shoot: (hits, ...dice) => game.do(shoot(hits), ...dice),
    /** Answers all that is due from a stream of whole numbers, and gives back the answers. */
    rollAll(stream) {
      const dice = [];
      for (let question = game.question(); question; question = game.question()) {
        const { min, max } = answerRange(question);
        dice.push(min + (stream.next().value % (max - min + 1)));
        game.answer(dice.at(-1));
      }
      return dice;
    },
  });
}
