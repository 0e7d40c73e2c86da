import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { nextRound } from '../../rules/fight/next-round';
import { FIGHT_FORMAT } from './fight-format';
import { SET_UP_LINK } from './set-up-link';
import { readAs } from '@/saves/bounds';

const read = (query) => SET_UP_LINK.read(new URLSearchParams(query));
const places = ({ road }) => road.places.map(({ yards, lane, heading }) => [yards, lane, heading]);
const FOUR = 'cars=igo,igo,turtle,dragon';

test('at 60 and 50 mph, a car that starts 40 yards behind is 35 behind in round 1 and 30 in round 2', () => {
  const first = read('cars=blue-fury,jackal-qf&mph=60,50&gap=40').value;
  const gap = ({ road }) => road.places[1].yards - road.places[0].yards;
  expect([gap(first), gap(nextRound(first, {}).state)]).toEqual([35, 30]);
});

test('speeds and traffic alone set up no road', () => {
  const fight = read('cars=igo,turtle&mph=40&traffic=3&limit=55').value;
  expect(fight).toMatchObject({ cars: [{ mph: 40 }, { mph: 40 }], trafficAmount: 3, speedLimitMph: 55 });
  expect(fight).not.toHaveProperty('road');
});

test('two against two each take the first free lane from their own right', () => {
  // prettier-ignore
  expect(places(read(`${FOUR}&mph=40&gap=0,200,0&facing=up,up,down,down`).value)).toEqual([
    [20, 1, 1], [20, 2, 1], [180, 4, -1], [180, 3, -1],
  ]);
});

test('a link as people type it is the same game, which can be saved', () => {
  const clean = read(`${FOUR}&mph=30,45&gap=10&lane=1,2&facing=up&lanes=3&finish=2640&bends=200-270:1,270-300:2`).value;
  const typed = `${FOUR}&mph=30 mph,&mph= 45&gap=10 yd&lane=1, 2&facing=UP&lanes=3&finish=2,640&bends=200–270:i, 270 - 300 : II`;
  expect(read(typed).value).toEqual(clean);
  expect(clean.road).toMatchObject({ oncoming: 1, finishYards: 2640, bends: [{ turn: 1 }, { turn: 2, toYards: 300 }] });
  expect(readAs(FIGHT_FORMAT.schema, clean)).toEqual(clean);
});

test('passenger seats start empty, unless the link fills them', () => {
  const aboard = (query) => read(`cars=hw4000,igo${query}`).value.cars.map(({ crew }) => crew.length);
  expect([aboard(''), aboard('&passengers=4,0')]).toEqual([
    [3, 1],
    [7, 1],
  ]);
});

test.each([
  ['mph=fast', /“mph”.*Speed needs a number/],
  ['mph=1,2,3', /“mph”.*3 values, and there is room for 2/],
  ['gap=1,200', /“gap”.*2 values/],
  ['lanes=2&lane=3', /“lane”.*from 1 to 2/],
  ['facing=sideways', /“facing”.*“sideways”/],
  ['bends=300-200:2', /“bends”/],
  ['bends=0-50:6', /“bends”/],
  ['passengers=2', /Igo has 1 passenger seat, not 2/],
])('%s sets up nothing, and says why', (query, why) => expect(read(`cars=igo,turtle&${query}`).problem).toMatch(why));

test('no scenario’s link starts a car on the wrong side of the road', () => {
  const folder = 'content/qcarz/scenarios';
  const pages = readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`, 'utf8'));
  const queries = [...pages.join().matchAll(/tool:tracker\?([^)]+)/g)].map(([, query]) => query);
  const isAstray = ({ road }) =>
    road?.places.some(({ lane, heading }) => lane > road.lanes - road.oncoming !== heading < 0);
  expect(queries.length).toBeGreaterThan(10);
  expect(queries.filter((query) => isAstray(read(query).value))).toEqual([]);
});

test('every key is documented', () => {
  const page = readFileSync('docs/links/qcarz-tracker.md', 'utf8');
  expect([...page.matchAll(/^\| `(\w+)` /gm)].map(([, key]) => key).sort()).toEqual(SET_UP_LINK.keys.toSorted());
});
