import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { answerRange } from '@/core/procedure';
import { setSpeed } from '@/games/qcarz/rules/fight/pedals';
import { fire } from '@/games/qcarz/rules/fight/firing';
import { shotFrom, volleysOf } from '@/games/qcarz/rules/fight/shooting';
import { isFirearm } from '@/games/qcarz/rules/combat/firearms';
import { AFTERWARD } from '@/games/qcarz/tools/tracker/ending/afterward';
import { ROUND_RULES } from '@/games/qcarz/tools/tracker/round-rules';
import { SETUP } from '@/games/qcarz/tools/tracker/set-up';
import { handOverLink, readHandOverLink } from '@/saves/hand-over';
import { playFormat } from '@/saves/play';
import { matchOf } from './support/match';

const textOf = (game) => readFileSync(`src/games/${game}/tools/tracker/link-patterns.json`, 'utf8');
const PATTERNS = JSON.parse(textOf('qcarz'));
const STORE = { kind: 'game', format: playFormat(SETUP.format) };

beforeEach(() => {
  vi.stubGlobal('location', new URL('https://someone.github.io/glovebox/qcarz/tools/tracker/'));
});

test.each([
  ['qcarz', '3ef1760bf7db5e21'],
  ['chassis-and-crossbow', '89efb247d5fa79d5'],
  ['power-armor', '5bcbb80bc84b45fb'],
  ['moros', '178ce55f1172a5e2'],
])('the %s patterns, on which shared links depend, have not changed', (game, sum) => {
  const json = JSON.stringify(JSON.parse(textOf(game)));
  expect(createHash('sha256').update(json).digest('hex').slice(0, 16)).toBe(sum);
});

/** Four rounds on the road, in each of which every car changes speed and fires at the next, hitting every other time. */
function midFight(cars) {
  const query = new URLSearchParams(`cars=${cars}&mph=50,45&gap=20`);
  const game = matchOf({ ...SETUP, ...ROUND_RULES }, AFTERWARD, SETUP.setUp.read(query).value);
  let count = 0;
  const rolling = (change) =>
    game.do(change, (question) => {
      const { min, max } = answerRange(question);
      return min + ((++count * 7) % (max - min + 1));
    });
  for (let round = 1; round <= 4; round++) {
    for (let i = 0; i < 4; i++) {
      rolling(setSpeed(i + 1, game.state.cars[i].mph + ((round + i) % 3)));
      const [car, target] = [game.state.cars[i], game.state.cars[(i + 1) % 4]];
      const volley = volleysOf(car).find(({ id }) => isFirearm(id));
      if (!volley) continue;
      const side = ['back', 'left', 'front', 'right'][(round + i) % 4];
      const shot = { ...shotFrom(game.state, car, { volley, target }), yards: 20, side };
      rolling(fire(car.id, { volley, shot, targetId: target.id, hits: (round + i) % 2 }));
    }
    if (round < 4) rolling((fight, choices) => ROUND_RULES.nextRound(fight, choices, round));
  }
  return { ...game.position, round: 4, log: { 4: ['Something happens.'] }, undo: [] };
}

test.each(['blue-fury,jackal-qf,dragon,turtle', 'cowboy,urbone,db405,jackhammer', 'hw4000,cupola,zemon-f1,stiletto'])(
  '%s in mid-fight make a link of under 1,000 characters, which opens as the same game',
  async (cars) => {
    const data = midFight(cars);
    expect(data.standings.filter(({ by }) => by).length).toBeGreaterThan(2);
    const open = { name: SETUP.describe(data.state), data };
    const link = await handOverLink(STORE, open, PATTERNS);
    expect(link.length).toBeLessThan(1000);
    const { value } = await readHandOverLink(STORE, new URL(link).hash, PATTERNS);
    expect({ ...value, log: {} }).toEqual({ ...data, log: {} });
  },
);
