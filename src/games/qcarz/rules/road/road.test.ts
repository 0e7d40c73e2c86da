import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { d10 } from '@/core/dice';
import { collide, roadTable } from '../../../../../tests/support/qcarz-fight';
import { hurt, vehicle } from '../../../../../tests/support/qcarz-vehicles';
import { arrive, leave } from '../fight/arrivals';
import { openCheck, recordCheck } from '../fight/checking';
import { drop } from '../fight/firing';
import { nextRound } from '../fight/next-round';
import { pressPedal, setSpeed } from '../fight/pedals';
import { ram } from '../fight/ramming';
import { volleysOf } from '../fight/shooting';
import { befall } from '../fight/tasks';
import { withLanes, withoutRoad } from './corrections';
import { changeLane } from './lane-changes';
import { crossLine, driveOver, meetingsOf, miss, whatIsMet } from './meetings';
import { approachOf } from './colliding';
import { OPENINGS, openWith } from './openings';
import { bendOf, placeOf } from './road';
import { sightOf } from './sight';
import { targetInSight, volleysAt } from './targets';

const DUEL = 'cars=blue-fury,jackal-qf';
const yards = ({ state }) => state.road.places.map((place) => place.yards);
const lanes = ({ state }) => state.road.places.map((place) => place.lane);
const marks = ({ state }) => state.road.marks.map(({ kind, yards, lane }) => `${kind} ${yards} ${lane}`);
const met = ({ state }) => meetingsOf(state).map((each) => `${each.car.name}: ${whatIsMet(each)}`);
const check = (game, i = 0) => openCheck(game.car(i), bendOf(game.state.road, game.car(i).id), {})?.text;
const dropLast = (game, i) => game.do(drop(game.car(i).id, volleysOf(game.car(i)).at(-1)));
const overFirst = (game, ...dice) => {
  const [{ car, mark }] = meetingsOf(game.state);
  game.do(driveOver(car.id, mark.id), ...dice);
};

describe('moving', () => {
  test('a car moves a yard for 2 mph, and its place follows the pedals', () => {
    const game = roadTable(`${DUEL}&mph=60,45&gap=40`);
    game.do(pressPedal(1, () => 50));
    expect(yards(game)).toEqual([25, 62.5]);
    game.next();
    expect(yards(game)).toEqual([50, 85]);
  });

  test('a car that faces down the road moves down it, and in reverse up it', () => {
    expect(yards(roadTable(`${DUEL}&mph=20,-20&gap=100&facing=down`))).toEqual([-10, 110]);
  });

  test('a ram changes the speeds, but moves nobody until the next round', () => {
    const game = roadTable(`${DUEL}&mph=60,40&gap=14`);
    game.do(collide('type=rear&roll=1'));
    expect(yards(game)).toEqual([30, 34]);
    game.next();
    expect(yards(game)).toEqual([55, 59]);
  });

  test('a skid does not shorten the move, and a spin shortens the next by its 20 mph', () => {
    const game = roadTable('cars=blue-fury&mph=60&gap=0');
    game.check('moderate-skid');
    game.check('spin', 'none', 1, 1, 1, 1);
    expect(yards(game)).toEqual([30]);
    game.next(9);
    expect(yards(game)).toEqual([30 + 17.5]);
  });

  test('a Spinout leaves a car facing the other way', () => {
    const game = roadTable('cars=igo&mph=30&gap=0');
    game.check('kept', 'spinout');
    game.next();
    game.do(pressPedal(1, () => 4));
    expect(yards(game)).toEqual([13]);
  });

  test('a 70-yard bend counts in every round spent in it, and of two only the sharper', () => {
    const game = roadTable('cars=igo&mph=60&bends=30-100:1,100-130:2');
    const turns = Array.from({ length: 6 }, () => [bendOf(game.state.road, 1), game.next()][0]);
    expect(turns).toEqual([0, 1, 1, 2, 2, 0]);
  });

  test('a round leaves cars at a steady speed the same objects', () => {
    const game = roadTable(`${DUEL}&mph=60&gap=40`);
    const before = game.car();
    game.next();
    expect(game.car()).toBe(before);
  });
});

describe('lanes', () => {
  test('one lane is Turn I and two are Turn III, with the bend; a lane back takes one back', () => {
    const game = roadTable('cars=igo&mph=60&bends=0-50:2');
    const after = (left) => (game.do(changeLane(1, left)), [...lanes(game), check(game)]);
    expect([after(1), after(1), after(-1)]).toEqual([
      [2, 'Turn III (bend II + lane change I)'],
      [3, 'Turn V (bend II + double lane change III)'],
      [2, 'Turn III (bend II + lane change I)'],
    ]);
  });

  test('left is the driver’s left, and there is no lane off the road', () => {
    const game = roadTable('cars=igo&mph=60&facing=down');
    expect(game.change(changeLane(1, -1))).toBe('Igo has no lane to its right.');
    game.do(changeLane(1, 1));
    expect(lanes(game)).toEqual([3]);
  });

  test('a lane change after the check joins the next', () => {
    const game = roadTable('cars=igo&mph=60&gap=0');
    game.check('kept');
    game.do(changeLane(1, 1));
    game.next();
    expect(check(game)).toBe('Turn I (lane change)');
  });

  test('a lane change entered in the check asks which way, and a heavy skid can leave the road', () => {
    const game = roadTable('cars=igo&mph=60&gap=0');
    game.check('kept', 'double-lane-change', 1);
    game.check('heavy-skid', 'none', 1);
    expect(lanes(game)).toEqual([4]);
    game.check('wild-slide', 'none', 1);
    expect(game.said).toContain('leaves the road: roll on Table Three');
  });
});

describe('a shot', () => {
  const sight = (keys) => sightOf(roadTable(`${DUEL}&${keys}`).state.road, 1, 2);

  test.each([
    ['gap=35', 35, 'front', 'back'],
    ['gap=35&facing=up,down&lane=1', 35, 'front', 'front'],
    ['gap=-15&lane=1,2', 17, 'back', 'front'],
    ['gap=0&lane=1,2', 8, 'left', 'right'],
    ['gap=6&lane=1,2&facing=up,down', 10, 'left', 'left'],
    ['gap=8&lane=2,1', 11, 'front', 'back'],
    ['gap=12&lane=3,1', 20, 'right', 'left'],
  ])('with %s is at %d yards, from the %s at the %s', (keys, range, arc, side) =>
    expect(sight(keys)).toMatchObject({ yards: range, arc, side }),
  );

  test('a car between two in a lane is in the way, and one in the next lane is not', () => {
    const blockers = (lane) => sightOf(roadTable(`${DUEL},igo&gap=40,-20&lane=1,1,${lane}`).state.road, 1, 2).blockers;
    expect([blockers(1), blockers(2)]).toEqual([[3], []]);
  });

  test('smoke counts from the round after it is laid, for ten rounds', () => {
    const game = roadTable('cars=igo,hw4000&gap=40');
    game.do(drop(2, volleysOf(game.car(1))[1]));
    const smoky = Array.from({ length: 12 }, () => [sightOf(game.state.road, 1, 2).smoke, game.next()][0]);
    expect(smoky).toEqual([false, ...Array(10).fill(true), false]);
  });

  test('the Urbone uses the gun on that side, a turret always bears, and a front gun finds nobody behind', () => {
    const { state } = roadTable('cars=urbone,cupola,blue-fury&gap=0,30&lane=1,2,1');
    const [urbone, cupola, fury] = state.cars;
    const names = (car, target) => volleysAt(state, car, target).map(({ name }) => name);
    expect([names(urbone, cupola), names(urbone, fury), names(cupola, urbone), names(fury, urbone)]).toEqual([
      ['MG30 left'],
      ['2× MG30 front'],
      ['2× R120 turret'],
      [],
    ]);
    expect([targetInSight(state, urbone), targetInSight(state, urbone, 3), targetInSight(state, fury)]).toEqual([
      cupola,
      fury,
      undefined,
    ]);
  });

  test('a burst asks each other vehicle within 10 yards, on the side that faces it', () => {
    const game = roadTable(`${DUEL},igo&gap=6,5&lane=1,2,1`);
    game.hit('front', 5, { burst: true }, 6, 4);
    expect([hurt(game.car(1)), hurt(game.car(2))]).toEqual([{ 'Right armor': 21 }, {}]);
  });
});

describe('what lies on the road', () => {
  test('spikes land a yard behind, and prompt the follower unless it brakes short', () => {
    const game = roadTable('cars=jackal-qf,blue-fury&mph=60&gap=30');
    dropLast(game, 1);
    expect([marks(game), met(game)]).toEqual([['spikes 59 1'], []]);
    game.next();
    expect(met(game)).toEqual(['Jackal QF: the spikes']);
    game.do(pressPedal(1, () => 57));
    expect(met(game)).toEqual([]);
    game.next();
    overFirst(game, 5, 2, 4, 10);
    expect([game.car().wheels.map(({ hits }) => hits), met(game), marks(game)]).toEqual([
      [6, 7, 7, 1],
      [],
      ['spikes 59 1'],
    ]);
  });

  test('a lane change dodges them only if it is made the round before', () => {
    const dodge = (isEarly) => {
      const game = roadTable('cars=jackal-qf,blue-fury&mph=60&gap=20');
      dropLast(game, 1);
      if (isEarly) game.do(changeLane(1, 1));
      game.next();
      game.do(changeLane(1, 1));
      return met(game);
    };
    expect([dodge(true), dodge(false)]).toEqual([[], ['Jackal QF: the spikes']]);
  });

  test('a mine goes off once, and a claymore asks how it was set', () => {
    const game = roadTable('cars=blue-fury,jackhammer&mph=60&gap=20');
    dropLast(game, 1);
    game.next();
    game.state.road.marks[0].kind = 'claymore';
    overFirst(game, 2, 10);
    expect([hurt(game.car()), marks(game)]).toEqual([{ 'Left armor': 35 - 12 }, []]);
  });

  test('side jets drop into the next lanes, if there are any', () => {
    const game = roadTable('cars=hw4000&mph=40&lane=1');
    game.do(drop(1, volleysOf(game.car())[2]));
    expect(marks(game).sort()).toEqual(['flaming-oil 19 1', 'flaming-oil 20 2']);
    expect(game.said).toContain('The right load lands off the road.');
  });

  test('a 20-point hit leaves debris, which is Turn I to the next car and nothing to its own', () => {
    const game = roadTable(`${DUEL}&mph=60&gap=-20`);
    game.hit('back', 20);
    game.next();
    expect(met(game)).toEqual(['Jackal QF: the debris']);
    overFirst(game);
    expect(check(game, 1)).toBe('Turn I (debris)');
  });

  test('a wreck is one obstacle, and what nobody settled is named as the round ends', () => {
    const game = roadTable('cars=jackal-qf,igo&mph=60&gap=-20');
    game.hit('top', 10, {}, 6, 1);
    game.next();
    expect(met(game)).toEqual(['Igo: the obstacle']);
    game.next();
    expect(game.shown).toEqual(['Left unsettled last round: Igo and the obstacle.']);
  });

  test('the faster of two is asked about the finish line first, and each only until it has crossed', () => {
    const game = roadTable(`${DUEL}&mph=50,60&finish=50`);
    game.next();
    expect(met(game)).toEqual(['Jackal QF: the finish line', 'Blue Fury: the finish line']);
    game.do(crossLine(2));
    game.do(miss(meetingsOf(game.state)[0]));
    expect(met(game)).toEqual([]);
    game.next();
    expect([met(game), game.state.road.finishers]).toEqual([['Blue Fury: the finish line'], [2]]);
  });
});

describe('collisions', () => {
  const approach = ({ state }) => {
    const { a, impact, flank, isOpposed } = approachOf(state.road, ...state.cars);
    return impact === 'sideswipe' ? `${impact} ${flank}${isOpposed ? ' opposed' : ''}` : `${impact} by ${a.name}`;
  };

  test.each([
    ['mph=60,40&gap=11', 'rear by Blue Fury', true],
    ['mph=60,40&gap=12', 'rear by Blue Fury', false],
    ['mph=20,80&gap=-10', 'rear by Jackal QF', true],
    ['mph=-20,0&gap=-5', 'head-on by Blue Fury', true],
    ['mph=60,40&gap=30&facing=up,down&lane=1', 'head-on by Blue Fury', true],
    ['mph=60&gap=0&lane=1,2', 'sideswipe right', false],
    ['mph=10&gap=10&lane=2,3&facing=up,down', 'sideswipe left opposed', false],
  ])('%s would be a %s, and their paths meet: %s', (keys, kind, isMet) => {
    const game = roadTable(`${DUEL}&${keys}`);
    expect([approach(game), met(game).length > 0]).toEqual([kind, isMet]);
  });

  test('a rammer that would have passed through ends 2 yards behind, and is asked once', () => {
    const game = roadTable('cars=jackal-qf,blue-fury&mph=70,50&gap=5');
    game.do(collide('type=rear&roll=1'));
    expect([yards(game), met(game)]).toEqual([[28, 30], []]);
    game.next();
    expect(met(game)).toEqual([]);
  });

  test('60 and 40 mph from 25 yards apart meet head-on at yard 15', () => {
    const game = roadTable('cars=jackal-qf,blue-fury&mph=60,40&gap=25&facing=up,down&lane=1');
    game.do(collide('type=head-on&roll=9'));
    expect(yards(game)).toEqual([13, 15]);
  });

  test('changing lanes into a car is a sideswipe, which leaves each in its lane', () => {
    const game = roadTable(`${DUEL}&mph=60&gap=3&lane=2,1`);
    game.do(changeLane(1, -1));
    expect([met(game), approach(game)]).toEqual([['Blue Fury: Jackal QF'], 'sideswipe left']);
    game.do(collide('type=sideswipe&roll=1'));
    expect([lanes(game), check(game)]).toEqual([[2, 1], 'Turn III (lane change I + impact II)']);
  });
});

describe('traffic', () => {
  test('it appears over 50 yards from every player, and is forgotten once it is far behind', () => {
    const game = roadTable(`${DUEL}&mph=60&gap=40&traffic=2&limit=40`);
    // The Fury starts round 2 at 30 and the Jackal at 70, so the small car starts at 125 and comes 20 nearer.
    game.next(1, 42, 2, 9);
    expect(placeOf(game.state.road, 3)).toMatchObject({ yards: 105, lane: 4, heading: -1 });
    // It is 45 ahead of the Fury and falls back 50 a round: 155 behind after four more.
    const counts = Array.from({ length: 5 }, () => (game.next(9, 9), game.state.cars.length));
    expect(counts).toEqual([3, 3, 3, 3, 2]);
  });

  test('traffic that has been shot stays in the game', () => {
    const game = roadTable('cars=igo&mph=90&gap=0&traffic=2');
    game.next(1, 42, 2);
    game.car(1).body.hits--;
    for (let round = 0; round < 6; round++) game.next(9);
    expect(game.state.cars).toHaveLength(2);
  });
});

test('every opening has room for eight, and a road can be put away with its smoke still timed', () => {
  for (const opening of OPENINGS) {
    const game = roadTable(`cars=${Array(8).fill('hw4000')}`);
    game.do(openWith(opening));
    expect(new Set(game.state.road.places.map(({ yards, lane }) => `${yards} ${lane}`)).size).toBe(8);
    game.do(drop(1, volleysOf(game.car())[1]));
    expect(withoutRoad(game.state)).toMatchObject({ clouds: [{ name: 'Smoke', rounds: 10 }] });
  }
});

// The table checks every state against the save format, and that no change writes to the state that it is handed.
test('through any run of play, each vehicle has one place, in a lane that exists', () => {
  const settle = (fight, n) => {
    const [meeting] = meetingsOf(fight);
    if (!meeting) return nextRound;
    if (meeting.kind === 'mark') return driveOver(meeting.car.id, meeting.mark.id);
    if (meeting.kind === 'finish' || n % 3 === 0) return miss(meeting);
    const { a, b, ...angle } = approachOf(fight.road, meeting.car, meeting.other);
    const collider = ({ mph, lb }) => ({ mph: Math.abs(mph), lb, isReversing: mph < 0 });
    const collision = { ...angle, a: collider(a), b: collider(b) };
    return ram({ a: a.id, b: b.id }, { collision, rolls: { total: n % 30, overrun: 1 } });
  };
  const moves = [
    () => nextRound,
    (fight, _, n) => settle(fight, n),
    (_, { id }, n) => setSpeed(id, (n % 121) - 20),
    (_, { id }, n) => changeLane(id, n % 2 ? 1 : -1),
    (_, car) => (volleysOf(car).length ? drop(car.id, volleysOf(car).at(-1)) : leave(car.id)),
    (_, { id, mph }) => recordCheck(id, { result: 'lost', maneuver: 'lane-change', mph: Math.abs(mph) }),
    (_, { id }) => befall(id, { kind: 'hit', place: 'back', damage: d10(5), burst: true, laser: false, flames: 1 }),
    () => arrive({ id: 'small-car', vehicle: vehicle('small-car') }),
    (_, __, n) => (fight) => ({ state: { ...fight, road: withLanes(fight.road, 1 + (n % 4)) }, remarks: [] }),
  ];
  const any = fc.noBias(fc.nat());
  const steps = fc.array(fc.tuple(fc.constantFrom(...moves), any), { minLength: 12, maxLength: 18 });
  fc.assert(
    fc.property(steps, fc.infiniteStream(any), (list, dice) => {
      const game = roadTable('cars=jackhammer,blue-fury,hw4000&mph=70,50,30&gap=12&traffic=2&finish=150');
      for (const [move, n] of list) {
        game.change(move(game.state, game.car(n % game.state.cars.length), n));
        game.rollAll(dice);
        const { cars, road } = game.state;
        expect(road.places.map(({ id }) => id)).toEqual(cars.map(({ id }) => id));
        for (const { lane } of [...road.places, ...road.marks]) expect(lane).toBeLessThanOrEqual(road.lanes);
      }
    }),
    { numRuns: 25 },
  );
});
