import { expect, test } from 'vitest';
import { risksOf, rollingAll, upkeepDone } from '@/core/upkeep';
import { roadTable } from '../../../../../tests/support/qcarz-fight';
import { nextRound } from './next-round';
import { befall, TASKS } from './tasks';

/** Round 2 has begun, with traffic, an Igo that may catch fire and a db405 that is burning. */
function atUpkeep(keys = '') {
  const game = roadTable(`cars=igo,db405&traffic=3${keys}`);
  game.car(0).flames = 2;
  Object.assign(game.car(1), { isBurning: true, weapons: [] });
  game.car(1).tank.type = 'regular';
  game.change(nextRound);
  return game;
}

const keysOf = (game, pattern) =>
  risksOf(game.state, TASKS, {})
    .filter(({ whose, question }) => pattern.test(`${whose} ${question.id}`))
    .map(({ key }) => key);

test('every roll that opens a round is listed at once', () => {
  expect(risksOf(atUpkeep().state, TASKS, {}).map(({ whose, question }) => `${whose} ${question.id}`)).toEqual([
    'Igo ignition',
    'db405 extinguisher',
    'db405 explosion',
    'Igo traffic',
    'db405 traffic',
  ]);
});

test('“Nothing happened” leaves the fire burning, with its damage done and an extinguisher use spent', () => {
  const game = atUpkeep();
  game.do(upkeepDone(TASKS, []));
  expect(game.state.cars).toMatchObject([{ isBurning: false }, { isBurning: true, extinguisherUses: 3 }]);
  expect(game.car(1).crew[0].hits).toBe(3);
});

test('what came up happens, and only the rolls that follow from it are asked for', () => {
  const game = atUpkeep();
  game.do(upkeepDone(TASKS, keysOf(game, /ignition|extinguisher|Igo traffic/)), 42);
  expect(game.state.cars).toMatchObject([{ isBurning: true }, { isBurning: false }, { name: 'Small car' }]);
});

test('“Roll all” says what it rolled, and goes past a place that a player must choose', () => {
  const game = atUpkeep('&gap=20');
  const dice = [3, 9, 9, 1, 42, 7];
  game.change(rollingAll(TASKS, ({ kind }) => (kind === 'pick' ? undefined : dice.shift())));
  expect([game.shown[0], game.question().id, game.state.due.length]).toEqual(['Rolled 3, 9, 9, 1, 42, 7.', 'where', 1]);
});

test('“Roll all” rolls all four wheels, and stops at a hit that needs a player', () => {
  const game = roadTable('cars=blue-fury');
  const strike = { kind: 'hit', place: 'wheel', damage: { count: 0, sides: 10, plus: 1 }, burst: false, laser: false };
  const spikes = befall(1, { kind: 'cross', hazard: 'spikes', side: 'under' });
  for (const change of [spikes, befall(1, { ...strike, flames: 0 }), spikes]) game.change(change);
  game.change(rollingAll(TASKS, ({ kind }) => (kind === 'pick' ? undefined : 5)));
  expect([game.car().wheels.map(({ hits }) => hits), game.question().id]).toEqual([[5, 5, 5, 5], 'wheel']);
});

test('a fire number of 10 needs no roll', () => {
  const game = roadTable('cars=igo');
  game.car().flames = 10;
  game.next();
  expect(game.car().isBurning).toBe(true);
});
