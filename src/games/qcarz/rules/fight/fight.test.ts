import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { d10 } from '@/core/dice';
import { hurt, vehicle } from '../../../../../tests/support/qcarz-vehicles';
import { COLLISION, filledBy } from '../../tools/collision/collision-inputs';
import { outcomeOf } from '../../tools/collision/collision-outcome';
import { statusOf } from '../../tools/tracker/car-status';
import { FIGHT_FORMAT } from '../../tools/tracker/fight-format';
import { CARS_LINK } from '../../tools/tracker/set-up';
import { IMPACTS } from '../driving/collisions';
import { turnTotal } from '../driving/control';
import { answerRange } from '@/core/procedure';
import { MANEUVERS } from '../driving/maneuvers';
import { SIDES } from '../vehicle/sides';
import { STOCK_IDS } from '../vehicle/stock-cars';
import { TRAFFIC_IDS } from '../vehicle/from-traffic';
import { arrive } from './arrivals';
import { recordCheck } from './checking';
import { dueFor, inMovingOrder, join, NO_FIGHT, rearmPolice, ROAD_HAZARDS } from './fight';
import { nextRound } from './next-round';
import { ram } from './ramming';
import { answer, attempt, interrupt, perform } from './settle';
import { drop, fire, fireNitrous, handOut, shootersOf, shotFrom, startAiming, volleysOf } from './shooting';
import { acceleration, afterChange, afterSafeBraking, roundOf, yardsThisRound } from './speed';

const READINGS = { location: 'engine', extinguisher: 'span', crew: 'always' };

/** The first car rams the second, by way of the collision calculator. */
function collide(fight, type, roll, reading = 'opposed') {
  const [a, b] = fight.cars;
  const values = Object.fromEntries(Object.entries(COLLISION.fields).map(([key, field]) => [key, field.default]));
  for (const [party, car] of Object.entries({ a, b }))
    Object.assign(values, filledBy(party, car), {
      [`${party}-mph`]: Math.abs(car.mph),
      [`${party}-reverse`]: car.mph < 0,
    });
  const { takes, mph, pushedBack } = outcomeOf({ ...values, type, roll }, reading).most;
  const isReversing = { a: a.mph < 0, b: b.mph < 0 };
  return ram(fight, a, {
    impact: type,
    targetId: b.id,
    flank: 'left',
    takes: { a: takes.a.value, b: takes.b.value },
    mph,
    isReversing,
    pushedBack,
  });
}

/** A fight to play out. Each move takes exactly the dice that it should ask for. */
function table(speeds, settings = {}) {
  const game = {
    fight: structuredClone({ ...NO_FIGHT, ...settings }),
    said: '',
    car: (i = 0) => game.fight.cars[i],
    question: () => attempt(game.fight, READINGS).question,
    do(deed, ...dice) {
      game.said = '';
      const answers = dice.map((die) => (fight) => {
        expect(game.question(), `a question for the ${die}`).toBeDefined();
        return answer(fight, die, READINGS);
      });
      for (const step of [(fight) => deed(fight, fight.cars[0]), ...answers]) {
        const { fight, remarks } = perform(game.fight, step, READINGS);
        game.fight = fight;
        game.said += remarks.map(({ text }) => `${text} `).join('');
      }
      expect(game.question()?.prompt).toBeUndefined();
    },
    task: (task, ...dice) => game.do((fight, car) => interrupt(fight, [dueFor(car.id, task)]), ...dice),
    hit: (place, points, rest = {}, ...dice) =>
      game.task(
        { kind: 'hit', place, damage: d10(0, points), burst: false, laser: false, flames: 0, ...rest },
        ...dice,
      ),
    cross: (hazard, ...dice) => game.task({ kind: 'cross', hazard, side: 'left' }, ...dice),
    next: (...dice) => game.do(nextRound, ...dice),
    check: (result, maneuver = 'none', ...dice) =>
      game.do((fight, car) => recordCheck(fight, car, { result, maneuver }), ...dice),
    shoot: (hits, ...dice) =>
      game.do(
        (fight, car) => {
          const [volley] = volleysOf(car);
          const shot = { ...shotFrom(fight, car, { volley, target: fight.cars[1] }), yards: 20, side: 'left' };
          return fire(fight, car, { volley, shot, targetId: fight.cars[1].id, hits });
        },
        ...dice,
      ),
    turn: (i = 0) => turnTotal(roundOf(game.car(i)), 'graded').value,
  };
  for (const [id, mph] of Object.entries(speeds)) join(game.fight, vehicle(id), mph);
  return game;
}

describe('speed', () => {
  test('players move before traffic, and the faster first', () => {
    const { fight } = table({ 'small-car': 90, igo: 30, 'blue-fury': 45 });
    expect(inMovingOrder(fight.cars).map((car) => `${car.name} ${yardsThisRound(car)}`)).toEqual([
      'Blue Fury 22.5',
      'Igo 15',
      'Small car 45',
    ]);
  });

  test('an Igo stops at its top speed of 96, at a standstill, and at 32 in reverse', () => {
    const at = (mph, by) => afterChange(table({ igo: mph }).car(), by);
    expect([at(94, 5), at(3, -5), at(0, -5), at(-30, -5), at(-2, 5)]).toEqual([96, 0, -5, -32, 0]);
  });

  test('a db405 brakes safely by 21 and 5 more for antilock; one more is a Turn II', () => {
    const game = table({ db405: 60 });
    game.car().mph = afterSafeBraking(game.car());
    expect([game.car().mph, game.turn()]).toEqual([34, 0]);
    game.car().mph--;
    expect(game.turn()).toBe(2);
    game.next();
    expect(game.turn()).toBe(0);
  });

  test('nitrous makes AC 7 into 10 for the two rounds after it is fired', () => {
    const game = table({ 'blue-fury': 0 });
    game.car().nitrousShots = 1;
    game.do((_, car) => fireNitrous(car));
    const byRound = Array.from({ length: 4 }, () => [acceleration(game.car()), game.next()][0]);
    expect(byRound).toEqual([7, 10, 10, 7]);
  });

  test('a car that loses its driver faces one Turn II, and coasts by 5 mph a round', () => {
    const game = table({ 'jackal-qf': 8 });
    game.hit('top', 12, {}, 1, 1);
    game.next();
    expect([game.car().mph, game.turn(), acceleration(game.car())]).toEqual([3, 2, 0]);
    game.next();
    expect([game.car().mph, game.turn()]).toEqual([0, 0]);
  });
});

describe('damage', () => {
  test('two hits of 15 leave no debris, but are a Turn I in the next round only', () => {
    const game = table({ 'blue-fury': 50 });
    game.hit('front', 15);
    game.hit('front', 15);
    expect(game.said).not.toMatch(/debris/);
    expect([game.turn(), (game.next(), game.turn()), (game.next(), game.turn())]).toEqual([0, 1, 0]);
  });

  test('a damaged tank rolls to explode once in a round, and a 1 destroys the car', () => {
    const game = table({ 'jackal-qf': 50 });
    game.hit('top', 10, {}, 6, 2);
    game.hit('top', 1, {}, 6);
    game.next();
    game.hit('top', 1, {}, 6, 1);
    expect(game.car()).toMatchObject({ isDestroyed: true, mph: 0 });
  });

  test('a mine does 1d to each wheel and 2d+6 underneath; with two wheels gone the underbody drags', () => {
    const game = table({ 'blue-fury': 25 });
    game.cross('mine', 7, 8, 1, 2, 4);
    // prettier-ignore
    expect(hurt(game.car())).toEqual({ 'Under armor': 10, 'Front left wheel': 0, 'Front right wheel': 0, 'Back left wheel': 6, 'Back right wheel': 5 });
    expect([game.said.includes('an obstacle'), game.turn()]).toEqual([true, 3 + 1]);
    game.next(9);
    expect([game.car().armor.under.hits, game.turn()]).toEqual([1, 3]);
  });

  test('a claymore does 3d+2 to its side, and a nearby burst 1d unless the car rolls 5 or less', () => {
    const game = table({ 'blue-fury': 25 });
    game.cross('claymore', 10);
    game.cross('blast', 5);
    game.cross('blast', 6, 4);
    expect(hurt(game.car())).toEqual({ 'Left armor': 35 - 12 - 4 });
  });

  test('a T-bone after the control check counts in the next one, and its loss of speed is not braking', () => {
    const game = table({ 'jackal-qf': 80, igo: 0 });
    game.check('kept');
    const result = {
      impact: 't-bone',
      targetId: 2,
      flank: 'right',
      takes: { a: 5, b: 20 },
      mph: { a: 40, b: 40 },
      isReversing: {},
    };
    game.do((fight, car) => ram(fight, car, result));
    expect([hurt(game.car(0)), hurt(game.car(1))]).toEqual([{ 'Front armor': 39 }, { 'Right armor': 1 }]);
    expect([game.turn(0), game.turn(1)]).toEqual([0, 3]);
    game.next();
    expect([game.turn(0), game.turn(1)]).toEqual([2, 0]);
  });
});

describe('ramming', () => {
  test('a Jackal that backs into a Blue Fury does so without its ramplate, and takes the blow on its back', () => {
    const game = table({ 'jackal-qf': -20, 'blue-fury': 0 });
    game.do((fight) => collide(fight, 'rear', 8));
    // Both have modifier 1.25, and the Fury is XLT.
    const lost = (i, side) => game.car(i).armor[side].full - game.car(i).armor[side].hits;
    expect([lost(0, 'front'), lost(0, 'back'), lost(1, 'back')]).toEqual([0, 10, 15]);
    expect([game.car(0).mph, game.car(1).mph]).toEqual([-10, 10]);
  });

  test.each([
    ['opposed', [10, -10]],
    ['averaged', [50, 50]],
  ])('60 into 40 head-on, with the speeds %s, leaves %j and is not braking', (reading, speeds) => {
    const game = table({ 'jackal-qf': 60, 'blue-fury': 40 });
    game.do((fight) => collide(fight, 'head-on', 9, reading));
    expect(game.fight.cars.map(({ mph }) => mph)).toEqual(speeds);
    expect(roundOf(game.car(1)).brakingMph).toBe(0);
  });

  test('a pedestrian who is run into has no control check to make', () => {
    const game = table({ igo: 6, pedestrian: 0 });
    game.do((fight) => collide(fight, 'rear', 1));
    expect([statusOf(game.car(0), 'graded'), statusOf(game.car(1), 'graded')]).toEqual([['Turn II to check'], []]);
  });
});

describe('fire', () => {
  test('a burning car whose tank is hit rolls to explode at once, and not again for that round’s fire', () => {
    const game = table({ 'jackal-qf': 30 });
    Object.assign(game.car(), { isBurning: true, weapons: [], extinguisherUses: 0 });
    game.hit('top', 10, {}, 6, 2);
    game.next();
    game.next(1);
    expect(game.car().isDestroyed).toBe(true);
  });

  test('Johnny survives flaming oil on a 2 and a flame-thrower on a 4, then catches fire on a 2', () => {
    const game = table({ 'jackal-qf': 30 });
    game.cross('flaming-oil');
    expect(game.turn()).toBe(3);
    game.next(2);
    game.hit('left', 5, { flames: 2 });
    game.next(4);
    expect(game.car().isBurning).toBe(false);
    game.next(2);
    expect(game.car().isBurning).toBe(true);
  });

  test('an extinguisher that works spares that round’s damage', () => {
    const game = table({ db405: 30 });
    game.car().isBurning = true;
    game.next(6);
    expect([game.car().isBurning, game.car().extinguisherUses, hurt(game.car())]).toEqual([false, 3, {}]);
  });
});

describe('losing control', () => {
  test('a spin does 1d−6 to each wheel, and sheds 20 mph a round until the driver rolls 3 or less', () => {
    const game = table({ 'blue-fury': 75 });
    game.check('lost', 'none', 16, 1, 6, 7, 10);
    expect(hurt(game.car())).toEqual({ 'Back left wheel': 6, 'Back right wheel': 3 });
    game.next(4);
    expect([game.car().mph, game.turn()]).toEqual([55, 0]);
    game.next(3);
    expect(game.car()).toMatchObject({ mph: 55, motion: 'driving' });
  });

  test('a car rolling at 50 lands on half of 4d, then at 30 covers 9 yards and three more sides', () => {
    const game = table({ 'blue-fury': 50 });
    game.check('roll', 'none', 1, 20);
    game.next(8, 12, 4, 5, 6, 1);
    expect(yardsThisRound(game.car())).toBe(9);
    // prettier-ignore
    expect(hurt(game.car())).toEqual({ 'Left armor': 25, 'Top armor': 9, 'Right armor': 29, 'Front right wheel': 6, 'Back left wheel': 5 });
  });

  test('above 75 mph a rolling car vaults, and lands only on its ends', () => {
    const game = table({ hw4000: 100 });
    game.check('roll', 'none', 3, 10);
    game.next(8, 8, 8, 8);
    expect(hurt(game.car())).toEqual({ 'Front armor': 60 - 5 - 8, 'Back armor': 54 - 8 });
  });

  test('a Spinout stops a car at 30 mph, and spins one at 31', () => {
    const [slow, fast] = [30, 31].map((mph) => table({ igo: mph }));
    slow.check('kept', 'spinout');
    fast.check('kept', 'spinout', 1, 1, 1, 1);
    expect([slow.car().mph, fast.car().motion]).toEqual([0, 'spinning']);
  });
});

describe('a maneuver that fails its check', () => {
  test('a Spinout at 40 mph still spins, whatever Table Two brings, and wears the wheels once', () => {
    for (const dice of [2, 18]) {
      const game = table({ igo: 40 });
      game.check('lost', 'spinout', 7, 1, 1, 1, dice);
      expect([game.car().motion, hurt(game.car())]).toEqual(['spinning', { 'Front left wheel': 3 }]);
    }
  });

  test('a Roadblock at 30 mph still stops, and its Table Two roll adds 1 for the speed', () => {
    const game = table({ igo: 30 });
    game.check('lost', 'roadblock', 4);
    expect(game.car()).toMatchObject({ mph: 0, skid: -1 });
  });

  test('a car that is rolling does not get back on its wheels to spin', () => {
    const game = table({ 'blue-fury': 50 });
    game.check('roll', 'none', 1, 20);
    game.check('spin');
    expect(game.car().motion).toBe('rolling');
  });
});

describe('shooting', () => {
  test('a driver aims only while the car stands still, and a gunner at any speed', () => {
    const aimedBy = (id, mph) => {
      const game = table({ [id]: mph });
      game.do((_, car) => startAiming(car));
      for (let round = 0; round < 3; round++) game.next();
      const [volley] = volleysOf(game.car());
      return shootersOf(game.car()).map((shooter) => shotFrom(game.fight, game.car(), { volley, shooter }).aimed);
    };
    expect([aimedBy('igo', 0), aimedBy('igo', 10), aimedBy('jackhammer', 10)]).toEqual([
      [true],
      [false],
      [true, false],
    ]);
  });

  test('dropping spikes spoils a lone driver’s aim, but dropping a mine does not spoil a gunner’s', () => {
    const aimAfterDrop = (id) => {
      const game = table({ [id]: 0 });
      game.do((_, car) => startAiming(car));
      game.do((fight, car) => drop(fight, car, volleysOf(car).at(-1)));
      return game.car().aimRounds;
    };
    expect(['blue-fury', 'jackhammer'].map(aimAfterDrop)).toEqual([null, 0]);
  });

  test('a passenger fires only a hand weapon, and only from a bike', () => {
    const { fight } = table({ stiletto: 0, 'blue-fury': 0 });
    const counts = (isHandHeld) => fight.cars.map((car) => shootersOf(car, isHandHeld).length);
    expect([counts(true), counts(false)]).toEqual([
      [2, 1],
      [1, 1],
    ]);
  });

  test('a dead officer turns pistols and shotguns into rifles, and leaves a grenade alone', () => {
    const { fight } = table({ 'police-cruiser': 0 });
    handOut(fight.cars[0], 'grenade');
    rearmPolice(fight);
    expect(fight.cars[0].weapons.map(({ name }) => name)).toEqual(['Rifle 1', 'Rifle 2', 'Rifle 3', 'Grenade']);
  });

  test.each([
    ['urbone', '2× MG30 front, MG30 left, MG30 right, MG30 back'],
    ['jackhammer', 'C60 front, C60 AP front, MD back'],
    ['cupola', '2× R120 turret'],
    ['hw4000', 'HL front, SS back, 3× OJ ACFO, R120 OTRS turret'],
  ])('the %s can fire %s', (id, names) => {
    expect(
      volleysOf(table({ [id]: 0 }).car())
        .map(({ name }) => name)
        .join(', '),
    ).toBe(names);
  });

  test('linked guns each spend a shot and each roll their own damage, of at least 1', () => {
    const game = table({ urbone: 0, igo: 0 });
    game.shoot(2, 1, 9);
    expect(game.car().weapons.map(({ magazines }) => magazines[0].shots)).toEqual([14, 14, 10, 10, 10]);
    expect(hurt(game.car(1))).toEqual({ 'Left armor': 21 - 1 - 7 });
  });

  test('the Jackhammer’s gunner has its AI computer, and aims in three full rounds', () => {
    const game = table({ jackhammer: 0, igo: 0 });
    const shot = () =>
      shotFrom(game.fight, game.car(), { volley: volleysOf(game.car())[0], shooter: shootersOf(game.car())[0] });
    game.do((_, car) => startAiming(car));
    expect(Array.from({ length: 3 }, () => (game.next(), shot().aimed))).toEqual([false, false, true]);
    game.shoot(0);
    expect(shot()).toMatchObject({ aimed: false, computer: 'ai' });
  });

  test('smoke hangs for the 10 rounds after it is fired', () => {
    const game = table({ hw4000: 0 });
    game.do((fight, car) => drop(fight, car, volleysOf(car)[1]));
    for (let round = 0; round < 10; round++) game.next();
    expect(game.fight.clouds).toHaveLength(1);
    game.next();
    expect([game.fight.clouds, game.said]).toEqual([[], 'HW4000’s smoke is gone. ']);
  });

  test('killing an officer arms all police with rifles, and two more cruisers come five rounds after the shot', () => {
    const game = table({ 'blue-fury': 0, 'police-cruiser': 0 });
    game.shoot(1, 5, 2, 2);
    for (let round = 0; round < 4; round++) game.next();
    game.next(1);
    expect(game.fight.cars.slice(1).map(({ name, weapons }) => `${name}: ${weapons[0].id}`)).toEqual([
      'Police cruiser: assault-rifle',
      'Police cruiser 2: assault-rifle',
      'Police cruiser 3: assault-rifle',
    ]);
  });
});

test('With an Amount of Traffic of 4, a 3 and a 42 bring a small car at the limit, and a 4 brings nothing', () => {
  const game = table({ igo: 0, turtle: 0 }, { trafficAmount: 4, speedLimitMph: 55 });
  game.next(3, 42, 4);
  expect(game.fight.cars.slice(2)).toMatchObject([{ name: 'Small car', mph: 55 }]);
});

test('A thirty-first vehicle is left out, and a link names a car that it does not know', () => {
  const fightOf = (cars) => CARS_LINK.read(new URLSearchParams({ cars }));
  const { value } = fightOf(Array(30).fill(' Igo').join());
  const { fight, remarks } = perform(value, (full) => arrive(full, vehicle('igo')), READINGS);
  expect([fight.cars.length, remarks[0].text]).toEqual([30, 'Igo is left out: the tracker holds 30 vehicles.']);
  expect(fightOf(Array(31).fill('igo').join()).problem).toMatch(/more than 30/);
  expect(fightOf('igo,delorean').problem).toMatch(/“delorean”/);
});

test('Whatever happens to any vehicle, the fight can be saved and read back unchanged', () => {
  const tasks = fc.oneof(
    fc.record({
      kind: fc.constant('cross'),
      hazard: fc.constantFrom(...Object.keys(ROAD_HAZARDS)),
      side: fc.constant('top'),
    }),
    fc.record({ kind: fc.constant('crash'), side: fc.constantFrom('front', 'left'), points: fc.nat(80) }),
    fc.constant({ kind: 'lose-control', result: null }),
  );
  const vehicles = fc.constantFrom(...STOCK_IDS, ...TRAFFIC_IDS);
  fc.assert(
    fc.property(
      vehicles,
      fc.integer({ min: -40, max: 110 }),
      fc.array(tasks, { maxLength: 2 }),
      fc.infiniteStream(fc.noBias(fc.nat())),
      (id, mph, list, dice) => {
        let { fight } = table({ [id]: mph });
        for (const deed of [...list.map((task) => (latest) => interrupt(latest, [dueFor(1, task)])), nextRound]) {
          fight = perform(fight, deed, READINGS).fight;
          while (fight.due.length) {
            const { min, max } = answerRange(attempt(fight, READINGS).question);
            fight = perform(
              fight,
              (latest) => answer(latest, min + (dice.next().value % (max - min + 1)), READINGS),
              READINGS,
            ).fight;
          }
        }
        expect(FIGHT_FORMAT.schema.parse(JSON.parse(JSON.stringify(fight)))).toEqual(fight);
      },
    ),
    { numRuns: 60 },
  );
});

test('Through any run of shots, rams, skids and rounds, the fight can be saved and no figure goes below 0', () => {
  const pick = (list, n) => list[n % list.length];
  const moves = [
    () => nextRound,
    (n) => (fight) => collide(fight, pick(Object.keys(IMPACTS), n), null, pick(['opposed', 'averaged', 'opposed'], n)),
    (n) => (_, car) => void (car.mph = afterChange(car, (n % 61) - 30)),
    () => (_, car) => fireNitrous(car),
    () => (_, car) => startAiming(car),
    (n) => (fight, car) =>
      recordCheck(fight, car, { result: pick(['kept', 'lost', 'lost'], n), maneuver: pick(Object.keys(MANEUVERS), n) }),
    (n) => (fight, car) => {
      const strike = {
        place: pick([...SIDES, 'wheel'], n),
        damage: d10(3, n % 20),
        burst: n % 3 === 0,
        laser: n % 5 === 0,
        flames: n % 4,
      };
      return interrupt(fight, [dueFor(car.id, { kind: 'hit', ...strike })]);
    },
    (n) => (fight, car) => {
      const volley = pick(volleysOf(car), n);
      if (!volley) return undefined;
      const target = fight.cars.find((other) => other !== car);
      const known = shotFrom(fight, car, { volley, shooter: shootersOf(car)[0], target });
      if (!known) return drop(fight, car, volley);
      return fire(fight, car, {
        volley,
        shot: { ...known, yards: 20, side: 'left' },
        targetId: target.id,
        hits: volley.count,
      });
    },
  ];
  const car = fc.tuple(fc.constantFrom(...STOCK_IDS, ...TRAFFIC_IDS), fc.integer({ min: -30, max: 110 }));
  const any = fc.noBias(fc.nat());
  const steps = fc.array(fc.tuple(fc.constantFrom(...moves), fc.nat(1), any), { minLength: 10, maxLength: 20 });
  fc.assert(
    fc.property(car, car, steps, fc.infiniteStream(any), (a, b, list, dice) => {
      let fight = structuredClone(NO_FIGHT);
      for (const [id, mph] of [a, b]) join(fight, vehicle(id), mph);
      for (const [move, who, n] of list) {
        ({ fight } = perform(fight, (latest) => move(n)(latest, latest.cars[who]), READINGS));
        // The schema allows no NaN, and no hits or shots below 0.
        FIGHT_FORMAT.schema.parse(JSON.parse(JSON.stringify(fight)));
        while (fight.due.length) {
          const { min, max } = answerRange(attempt(fight, READINGS).question);
          const die = min + (dice.next().value % (max - min + 1));
          ({ fight } = perform(fight, (latest) => answer(latest, die, READINGS), READINGS));
        }
        expect(FIGHT_FORMAT.schema.parse(JSON.parse(JSON.stringify(fight)))).toEqual(fight);
      }
    }),
    { numRuns: 15 },
  );
});

test('Asking what a hit needs next leaves the fight as it was', () => {
  const { fight } = table({ igo: 0, 'police-cruiser': 0 });
  const hit = { kind: 'hit', place: 'left', damage: d10(0, 9), burst: false, laser: false, flames: 0 };
  fight.due = [{ ...dueFor(2, hit), answers: [1, 1] }];
  const before = structuredClone(fight);
  expect(attempt(fight, READINGS).after.isOfficerDown).toBe(true);
  expect(fight).toEqual(before);
});

test('A saved fight with a damaged car in it is not read', () => {
  const { fight } = table({ igo: 0 });
  const isRead = (car) => FIGHT_FORMAT.schema.safeParse({ ...fight, cars: [car] }).success;
  expect([fight.cars[0], { ...fight.cars[0], mph: 'fast' }, null].map(isRead)).toEqual([true, false, false]);
});
