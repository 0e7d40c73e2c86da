import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { changed, hitting, say } from '@/core/change';
import { answerRange } from '@/core/procedure';
import { matchOf } from '../../../../../tests/support/match';
import { collide, shoot } from '../../../../../tests/support/qcarz-fight';
import { AFTERWARD } from '../../tools/tracker/ending/afterward';
import { ROUND_RULES } from '../../tools/tracker/round-rules';
import { SETUP } from '../../tools/tracker/set-up';
import { leave } from '../fight/arrivals';
import { corrected } from '../fight/deed';
import { SCENARIO_IDS } from './scenarios';

// Printed prices: Igo $3,778, Jackal QF $19,690, Urbone $31,493, Cowboy $36,585, Dragon $42,880, Blue Fury $46,612, db405 $70,999.
const read = (query) => SETUP.setUp.read(new URLSearchParams(query));
const start = (query) => matchOf({ ...SETUP, ...ROUND_RULES }, AFTERWARD, read(query).value);
const destroy = (id, by) => (fight) =>
  changed(corrected(id, (car) => (car.isDestroyed = true))(fight), hitting(say('Boom.'), by, id));
const next = (round) => (fight, choices) => ROUND_RULES.nextRound(fight, choices, round);

test('Spy Hunter goes on after one escape, and pays the hunter half of each kill', () => {
  const game = start('scenario=spy-hunter&cars=db405,jackal-qf,urbone,igo');
  game.say({ id: 2, fate: 'finished' });
  game.do(destroy(3, 1));
  expect(game.winners()).toBeUndefined();
  game.do(destroy(4, 1));
  expect(game.winners()).toEqual(['Jackal QF']);
  expect(game.takes()).toEqual({ 'Jackal QF': 40_310, db405: 17_635.5, Urbone: 0, Igo: 0 });
});

test('the runner who kills the hunter has half its price on top, even from a wreck', () => {
  const game = start('scenario=spy-hunter&cars=db405,jackal-qf,urbone');
  game.do(destroy(1, 2));
  expect(game.takes()).toEqual({ 'Jackal QF': 75_809.5, Urbone: 28_507, db405: 0 });
  game.do(destroy(2, 1));
  expect(game.takes()).toEqual({ 'Jackal QF': 35_499.5, Urbone: 28_507, db405: 9845 });
});

const RAMPAGE = 'scenario=rampage&civilians=2&cars=jackal-qf,igo,cowboy,pedestrian,pedestrian,police-cruiser';

test('a rampage is finished by its last civilian, whether or not their cards are kept, and the police are none', () => {
  const game = start(RAMPAGE);
  for (const id of [4, 6]) game.do(destroy(id, 1));
  game.do(leave(4));
  expect(game.winners()).toBeUndefined();
  game.do(destroy(5, 1));
  expect(game.takes()).toEqual({ 'Jackal QF': 50_710, Igo: 0, Cowboy: 0 });
});

test('a villain who flees has $250 a civilian, and police who stop one share the reward', () => {
  const game = start(RAMPAGE);
  game.do(destroy(4, 1));
  game.say({ id: 1, fate: 'finished' });
  expect(game.takes()).toEqual({ 'Jackal QF': 250, Igo: 0, Cowboy: 0 });
  game.say({ id: 1, fate: 'out' });
  expect(game.takes()).toEqual({ 'Jackal QF': 0, Igo: 19_440, Cowboy: 19_440 });
});

test('a derby pays by how long each car lasted, and a car that cannot move is out', () => {
  const game = start('scenario=demolition-derby&first=9000&second=$4,000&third=1000&cars=igo,turtle,dragon,cowboy');
  game.do(destroy(2));
  game.do(destroy(1));
  game.edit(corrected(4, (car) => (car.engines[0].hits = 0)));
  expect(game.takes()).toEqual({ Dragon: 9000, Cowboy: 4000, Igo: 1000, Turtle: 0 });
});

test('in a plain fight a stranded car plays on while it can fire, and nobody is paid', () => {
  const game = start('cars=dragon,cowboy');
  game.edit(corrected(2, (car) => (car.engines[0].hits = 0)));
  expect(game.winners()).toBeUndefined();
  game.edit(corrected(2, (car) => car.weapons.forEach((weapon) => (weapon.hits = 0))));
  expect(game.chat()).toBe('QCarz: Dragon wins. Dragon: still running. Cowboy: out.');
});

test('the Tour goes to the first over the road’s line, less its kills', () => {
  const game = start('scenario=tour-de-fraq&cars=dragon,blue-fury,igo&finish=20');
  game.do(destroy(3, 2));
  game.edit((fight) => ({ ...fight, road: { ...fight.road, finishers: [2, 1] } }));
  expect(game.chat()).toBe(
    'QCarz Tour de FRAQ: Blue Fury wins. Blue Fury: over the line, killed Igo, $122,916. Dragon: over the line, $0. Igo: out, $0.',
  );
});

test('a kill with no price is said to count as nothing', () => {
  const game = start('scenario=tour-de-fraq&cars=dragon,igo,bicycle');
  game.do(destroy(3, 1));
  game.say({ id: 1, fate: 'finished' });
  expect(game.lines()[0].payout).toMatchObject({
    paid: { value: 128_560 },
    caution: expect.stringMatching(/No price.*Bicycle/),
  });
});

test('Wasteland pays the hauler alone, and a raider over the line ends nothing', () => {
  const game = start('scenario=wasteland&price=500&goods=30&cars=dragon,igo');
  game.say({ id: 2, fate: 'finished' });
  expect(game.winners()).toBeUndefined();
  game.say({ id: 1, fate: 'finished' });
  expect(game.takes()).toEqual({ Dragon: 15_000, Igo: 0 });
  game.say({ id: 1, fate: 'out' });
  expect([game.winners(), game.takes()]).toEqual([['Igo'], { Dragon: 0, Igo: 0 }]);
});

test.each([
  [1, { Dragon: 37_320, 'Blue Fury': 0 }],
  [2, { Dragon: 0, 'Blue Fury': 0 }],
])('Tilting pays only the underdog (car %i lost)', (loser, takes) => {
  const game = start('scenario=tilting&cars=blue-fury,dragon');
  game.do(destroy(loser));
  expect(game.takes()).toEqual(takes);
});

test('Border Run counts the passengers on the runner’s card, and roles can be swapped', () => {
  const game = start('scenario=border-run&cars=cowboy,blue-fury&passengers=0,3');
  game.say({ id: 1, side: 'Pursuer' });
  game.say({ id: 2, side: 'Runner' });
  game.edit(corrected(2, (car) => (car.crew.at(-1).hits = 0)));
  game.say({ id: 2, fate: 'finished' });
  expect(game.takes()).toEqual({ 'Blue Fury': 30_000, Cowboy: 0 });
  game.say({ id: 2, fate: 'out' });
  expect(game.takes()).toEqual({ 'Blue Fury': 0, Cowboy: 35_000 });
});

test.each([
  ['a hit', shoot(1), [undefined, 1]],
  ['a miss', shoot(0), [undefined, undefined]],
  ['a ram', collide('roll=3'), [2, 1]],
])('%s is noted for the kill', (_, change, hitBy) => {
  const game = start('cars=dragon,turtle&mph=50,40');
  game.do(change);
  expect(game.outcome().placed.map(({ by }) => by)).toEqual(hitBy);
});

test('a rematch is the game as it was set up, with the same sides and without later traffic', () => {
  const game = start('scenario=tilting&cars=dragon,jackal-qf,small-car&mph=60,50,30&gap=40,300&traffic=9&finish=900');
  const first = game.state;
  game.say({ id: 1, side: 'Team B' });
  for (const round of [1, 2, 3]) {
    game.do(next(round), (question) => (question.prompt.startsWith('Which traffic') ? 42 : answerRange(question).min));
    game.do(shoot(1), (question) => answerRange(question).min);
  }
  expect(game.state.nextId).toBeGreaterThan(first.nextId);
  expect(game.state.cars[1]).not.toEqual(first.cars[1]);
  game.say({ id: 2, fate: 'out' });
  game.rematch();
  expect({ ...game.state, nextId: first.nextId }).toEqual(first);
  expect(game.position.standings).toEqual([{ id: 1, side: 'Team B' }]);
});

test('a rematch of an older save says whose ammunition it cannot refill', () => {
  const old = corrected(1, (car) => delete car.supplies)(read('cars=dragon,igo').value);
  expect(AFTERWARD.rematch(old).remarks.map(({ text }) => text)).toEqual([
    expect.stringMatching(/ammunition of Dragon by hand/),
  ]);
});

test('each scenario’s page starts its game, with stock cars and without', () => {
  const folder = 'content/qcarz/scenarios/';
  const links = readdirSync(folder).flatMap((file) =>
    [...readFileSync(folder + file, 'utf8').matchAll(/tool:tracker\?([^)]+)/g)].map(([, query]) => {
      const { scenario, cars } = read(query).value;
      return `${file} ${scenario.id} ${cars.length > 1}`;
    }),
  );
  expect(links.sort()).toEqual(
    SCENARIO_IDS.flatMap((id) => [false, true].map((has) => `${id}.mdx ${id} ${has}`)).sort(),
  );
});

test.each([
  ['scenario=tag', /names no scenario: “tag”/],
  ['scenario=rampage&civilians=lots', /“civilians”/],
])('%s sets up nothing, and says why', (query, why) => expect(read(query).problem).toMatch(why));
