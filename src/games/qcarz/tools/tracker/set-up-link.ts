import { choiceField, numberField, optionsFrom, type NumberLimits, type Parsed } from '@/core/fields';
import { counted, quoted } from '@/core/format';
import { inTurn } from '@/core/lists';
import { roundDown } from '@/core/round';
import { carsLink } from '@/ui/tracker/cars-link';
import { readKeys, type LinkKeys, type Reader } from '@/ui/tracker/link-keys';
import { BENDS } from '../../rules/driving/maneuvers';
import { numeral } from '../../rules/driving/turns';
import { MOST_CARS, NO_FIGHT, type Fight } from '../../rules/fight/fight';
import { joinEmpty, seatPassengers, seatsOf } from '../../rules/fight/passengers';
import { linedUp } from '../../rules/road/line-up';
import { HIGHWAY, MOST_LANES, type Bend } from '../../rules/road/road';
import { BOOK_VEHICLES, type Listed } from '../../rules/vehicle/book-vehicles';
import { FARTHEST_YARDS, FASTEST_MPH, MOST_BENDS } from './limits';
import { readScenario, SCENARIO_KEYS } from './ending/scenario-link';

const ROAD_KEYS = ['gap', 'lane', 'facing', 'lanes', 'oncoming', 'bends', 'finish'];
const KEYS = ['cars', 'mph', 'passengers', 'traffic', 'limit', ...SCENARIO_KEYS, ...ROAD_KEYS];

const number = (limits: NumberLimits): Reader<number> => numberField({ ...limits, default: 0 }).parse;
const yards = (label: string): Reader<number> =>
  number({ label, unit: 'yd', min: -FARTHEST_YARDS, max: FARTHEST_YARDS, step: 0.5 });
const speed = (label: string, min: number): Reader<number> => number({ label, unit: 'mph', min, max: FASTEST_MPH });

const FACING = choiceField({ label: 'Facing', options: optionsFrom({ up: 'Up', down: 'Down' }), default: 'up' });

/** "200-270:3", or "200-270:III". */
function readBend(text: string): Parsed<Bend> {
  const [, from, to, turnText = ''] = /^(\d{1,5}) ?[-–] ?(\d{1,5}) ?: ?(\w+)$/.exec(text) ?? [];
  const turn = BENDS.find(({ turn }) => [String(turn), numeral(turn)].includes(turnText.toUpperCase()))?.turn;
  return turn && Number(from) < Number(to)
    ? { value: { fromYards: Number(from), toYards: Number(to), turn } }
    : { problem: `A bend is its first yard, its last and a Turn of 1 to 5, as in 200-270:3, not ${quoted(text)}.` };
}

function fightFrom(query: URLSearchParams, listed: readonly Listed[], keys: LinkKeys): Fight {
  const { one, refuse } = keys;
  const many = <Value>(key: string, read: Reader<Value>, most = listed.length): Value[] => keys.many(key, read, most);

  const fight: Fight = {
    ...structuredClone(NO_FIGHT),
    trafficAmount: one('traffic', number({ label: 'Amount of Traffic', min: 0, max: 10 })) ?? NO_FIGHT.trafficAmount,
    speedLimitMph: one('limit', speed('Speed limit', 0)) ?? NO_FIGHT.speedLimitMph,
  };
  const speeds = many('mph', speed('Speed', -FASTEST_MPH));
  const passengers = many('passengers', number({ label: 'Passengers', min: 0, max: 99 }));
  for (const [i, { vehicle }] of listed.entries()) {
    const car = joinEmpty(fight, vehicle, inTurn(speeds, i) ?? 0);
    const count = inTurn(passengers, i);
    if (car && count && count > seatsOf(car))
      refuse('passengers', `${car.name} has ${counted(seatsOf(car), 'passenger seat')}, not ${count}.`);
    else if (car && count) seatPassengers(car, count);
  }

  const lanes = one('lanes', number({ label: 'Lanes', min: 1, max: MOST_LANES })) ?? HIGHWAY.lanes;
  const road = {
    ...HIGHWAY,
    lanes,
    oncoming: one('oncoming', number({ label: 'Oncoming lanes', min: 0, max: lanes - 1 })) ?? roundDown(lanes / 2),
    bends: many('bends', readBend, MOST_BENDS),
    finishYards: one('finish', yards('Finish line')) ?? null,
  };
  const lineUp = {
    gaps: many('gap', yards('Gap'), Math.max(1, listed.length - 1)),
    headings: many('facing', FACING.parse).map((way) => (way === 'up' ? 1 : -1)),
    lanes: many('lane', number({ label: 'Lane', min: 1, max: lanes })),
  };
  return ROAD_KEYS.some((key) => query.has(key)) ? linedUp(fight, road, lineUp) : fight;
}

const CARS = carsLink(BOOK_VEHICLES, MOST_CARS, (listed) => listed);

/** `?cars=blue-fury,jackal-qf&mph=60,50&gap=40`. The keys are in docs/links/qcarz-tracker.md. */
export const SET_UP_LINK = {
  keys: KEYS,
  read(query: URLSearchParams): Parsed<Fight> {
    const scenario = readScenario(query);
    if ('problem' in scenario) return scenario;
    // A scenario may be played with the players' own cars, which join afterward.
    const listed = scenario.value && !query.has('cars') ? { value: [] } : CARS.read(query);
    const read = 'value' in listed ? readKeys(query, (keys) => fightFrom(query, listed.value, keys)) : listed;
    return 'value' in read && scenario.value ? { value: { ...read.value, scenario: scenario.value } } : read;
  },
};
