import * as v from 'valibot';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { d10 } from '@/core/dice';
import { collide, fightTable as table, shoot } from '../../../../../tests/support/qcarz-fight';
import { hurt, vehicle } from '../../../../../tests/support/qcarz-vehicles';
import { statusOf } from '../../tools/tracker/card/car-status';
import { FIGHT_FORMAT } from '../../tools/tracker/fight-format';
import { SETUP } from '../../tools/tracker/set-up';
import { IMPACTS } from '../driving/collisions';
import { MANEUVERS } from '../driving/maneuvers';
import { BOOK_VEHICLES } from '../vehicle/book-vehicles';
import { SIDES } from '../vehicle/sides';
import { arrive } from './arrivals';
import { openCheck, recordCheck } from './checking';
import { inMovingOrder, rearmed, ROAD_HAZARDS } from './fight';
import { drop, fire, fireNitrous, startAiming } from './firing';
import { nextRound } from './next-round';
import { pressPedal, setSpeed } from './pedals';
import { ram } from './ramming';
import { handOut, shootersOf, shotFrom, volleysOf } from './shooting';
import { acceleration, afterChange, afterSafeBraking, roundOf, yardsThisRound } from './speed';
import { befall } from './tasks';

const throttle = pressPedal(1, (car) => afterChange(car, acceleration(car)));

describe('speed', () => {
  test('players move before traffic, and the faster first', () => {
    const { state: fight } = table({ 'small-car': 90, igo: 30, 'blue-fury': 45 });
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
    game.do(fireNitrous(1));
    const byRound = Array.from({ length: 4 }, () => [acceleration(game.car()), game.next()][0]);
    expect(byRound).toEqual([7, 10, 10, 7]);
  });

  test('a second Throttle in a round goes through with a warning, and the first of the next round has none', () => {
    const game = table({ 'blue-fury': 0 });
    const said = () => (game.do(throttle), game.said);
    expect([said(), said()]).toEqual(['', 'Blue Fury has gained 14 mph this round, and its acceleration is 7.']);
    game.next();
    expect([said(), game.car().mph]).toEqual(['', 21]);
  });

  test('a car with a dead engine cannot speed up, but it can brake, and a typed speed overrules', () => {
    const game = table({ 'blue-fury': 40 });
    game.car().engines[0].hits = 0;
    expect(game.change(pressPedal(1, () => 45))).toMatch(/has no power/);
    game.do(pressPedal(1, () => 35));
    game.do(setSpeed(1, 50));
    expect(game.car().mph).toBe(50);
  });

  test('reversing in the round of the stop is warned of, and in the next is not', () => {
    const warnsAfter = (rounds) => {
      const game = table({ igo: 5 });
      game.do(setSpeed(1, 0));
      if (rounds) game.next();
      game.do(setSpeed(1, -5));
      return game.said.includes('must stand still');
    };
    expect([0, 1].map(warnsAfter)).toEqual([true, false]);
  });

  // An Igo at 50 has Rating 6.75, so by the house rule Turn III needs 8 or less, and Turn I needs 12.
  test('Next round warns of a control check that was left unmade, and only logs one that could not fail', () => {
    const game = table({ igo: 50 });
    game.cross('oil');
    game.next();
    expect(game.shown).toEqual(['Igo’s Turn III (oil) control check was not made last round.']);
    game.cross('debris');
    game.next();
    expect(game.shown).toEqual([]);
    expect(game.said).toContain('Igo’s Turn I (debris) control check was skipped last round: it could not fail.');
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
    const collision = { impact: 't-bone', flank: 'right', a: { mph: 80, lb: 8000 }, b: { mph: 0, lb: 2000 } };
    game.do(ram({ a: 1, b: 2 }, { collision, rolls: { total: 10 } }));
    expect([hurt(game.car(0)), hurt(game.car(1))]).toEqual([{ 'Front armor': 39 }, { 'Right armor': 1 }]);
    expect([game.turn(0), game.turn(1)]).toEqual([0, 3]);
    game.next();
    expect([game.turn(0), game.turn(1)]).toEqual([2, 0]);
  });
});

describe('ramming', () => {
  test('a Jackal that backs into a Blue Fury does so without its ramplate, and takes the blow on its back', () => {
    const game = table({ 'jackal-qf': -20, 'blue-fury': 0 });
    game.do(collide('type=rear&roll=8'));
    // Both have modifier 1.25, and the Fury is XLT.
    const lost = (i, side) => game.car(i).armor[side].full - game.car(i).armor[side].hits;
    expect([lost(0, 'front'), lost(0, 'back'), lost(1, 'back')]).toEqual([0, 10, 15]);
    expect([game.car(0).mph, game.car(1).mph]).toEqual([-10, 10]);
  });

  test.each([
    ['opposed', [10, -10]],
    ['averaged', [50, 50]],
  ])('60 into 40 head-on, with the speeds %s, leaves %j and is not braking', (reading, speeds) => {
    const game = table({ 'jackal-qf': 60, 'blue-fury': 40 }, {}, { 'qcarz/head-on-speeds': reading });
    game.do(collide('type=head-on&roll=9'));
    expect(game.state.cars.map(({ mph }) => mph)).toEqual(speeds);
    expect(roundOf(game.car(1)).brakingMph).toBe(0);
  });

  test('a pedestrian who is run into has no control check to make', () => {
    const game = table({ igo: 6, pedestrian: 0 });
    game.do(collide('type=rear&roll=1&overrun-roll=1'));
    expect(game.state.cars.map((car) => openCheck(car, 0, {})?.text)).toEqual(['Turn II (impact)', undefined]);
  });

  test('a ram is shown as a line for each car, and its hazard once, as a sum', () => {
    const game = table({ 'jackal-qf': 64, 'blue-fury': 55 });
    game.do(collide('type=rear&roll=8'));
    // Both have modifier 1.25. The ramplate halves 10 to 5, and with XLT makes the Fury's 22.5.
    expect(game.shown).toEqual([
      'Jackal QF takes 5 on the front.',
      'Front armor 39.',
      'Blue Fury takes 23 on the back.',
      'Back armor 22.',
    ]);
    const fury = game.car(1);
    expect(statusOf(fury, openCheck(fury, 0, {}))).toEqual(['Check Turn III (damage I + impact II)']);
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
  test('a gun fired twice in a round warns and goes through, and a car with nobody conscious cannot fire', () => {
    const game = table({ 'blue-fury': 0, igo: 0 });
    const shots = game.car().weapons[0].magazines[0].shots;
    game.shoot(0);
    expect(game.said).not.toMatch(/already/);
    game.shoot(0);
    expect([game.said.includes('already fired'), game.car().weapons[0].magazines[0].shots]).toEqual([true, shots - 2]);
    game.car().crew[0].hits = 0;
    expect(game.change(shoot(1))).toBe('Nobody in Blue Fury is able to fire.');
  });

  test('a driver aims only while the car stands still, and a gunner at any speed', () => {
    const aimedBy = (id, mph) => {
      const game = table({ [id]: mph });
      game.do(startAiming(1));
      for (let round = 0; round < 3; round++) game.next();
      const [volley] = volleysOf(game.car());
      return shootersOf(game.car()).map((shooter) => shotFrom(game.state, game.car(), { volley, shooter }).aimed);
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
      game.do(startAiming(1));
      game.do(drop(1, volleysOf(game.car()).at(-1)));
      return game.car().aimRounds;
    };
    expect(['blue-fury', 'jackhammer'].map(aimAfterDrop)).toEqual([null, 0]);
  });

  test('a passenger fires only a hand weapon, and only from a bike', () => {
    const { state: fight } = table({ stiletto: 0, 'blue-fury': 0 });
    const counts = (isHandHeld) => fight.cars.map((car) => shootersOf(car, isHandHeld).length);
    expect([counts(true), counts(false)]).toEqual([
      [2, 1],
      [1, 1],
    ]);
  });

  test('a dead officer turns pistols and shotguns into rifles, and leaves a grenade alone', () => {
    const { state: fight } = table({ 'police-cruiser': 0 });
    handOut(fight.cars[0], 'grenade');
    expect(rearmed(fight.cars[0]).weapons.map(({ name }) => name)).toEqual([
      'Rifle 1',
      'Rifle 2',
      'Rifle 3',
      'Grenade',
    ]);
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
      shotFrom(game.state, game.car(), { volley: volleysOf(game.car())[0], shooter: shootersOf(game.car())[0] });
    game.do(startAiming(1));
    expect(Array.from({ length: 3 }, () => (game.next(), shot().aimed))).toEqual([false, false, true]);
    game.shoot(0);
    expect(shot()).toMatchObject({ aimed: false, computer: 'ai' });
  });

  test('smoke hangs for the 10 rounds after it is fired', () => {
    const game = table({ hw4000: 0 });
    game.do(drop(1, volleysOf(game.car())[1]));
    for (let round = 0; round < 10; round++) game.next();
    expect(game.state.clouds).toHaveLength(1);
    game.next();
    expect([game.state.clouds, game.said]).toEqual([[], 'HW4000’s smoke is gone.']);
  });

  test('killing an officer arms all police with rifles, and two more cruisers come five rounds after the shot', () => {
    const game = table({ 'blue-fury': 0, 'police-cruiser': 0 });
    game.shoot(1, 5, 2, 2);
    for (let round = 0; round < 4; round++) game.next();
    game.next(1);
    expect(game.state.cars.slice(1).map(({ name, weapons }) => `${name}: ${weapons[0].id}`)).toEqual([
      'Police cruiser: assault-rifle',
      'Police cruiser 2: assault-rifle',
      'Police cruiser 3: assault-rifle',
    ]);
  });
});

test('With an Amount of Traffic of 4, a 3 and a 42 bring a small car at the limit, and a 4 brings nothing', () => {
  const game = table({ igo: 0, turtle: 0 }, { trafficAmount: 4, speedLimitMph: 55 });
  game.next(3, 42, 4);
  expect(game.state.cars.slice(2)).toMatchObject([{ name: 'Small car', mph: 55 }]);
});

test('A thirty-first vehicle is left out, and a link names a car that it does not know', () => {
  const fightOf = (cars) => SETUP.setUp.read(new URLSearchParams({ cars }));
  const { state, remarks } = arrive({ id: 'igo', vehicle: vehicle('igo') })(
    fightOf(Array(30).fill(' Igo').join()).value,
  );
  expect([state.cars.length, remarks[0].text]).toEqual([30, 'Igo is left out: the tracker holds 30 vehicles.']);
  expect(fightOf(Array(31).fill('igo').join()).problem).toMatch(/more than 30/);
  expect(fightOf('igo,delorean').problem).toMatch(/“delorean”/);
});

// The table checks every state against the save format, which allows no NaN, and no hits or shots below 0.
test('Through any run of shots, rams, hazards, skids and rounds, the fight can be saved and read back unchanged', () => {
  const pick = (list, n) => list[n % list.length];
  const moves = [
    () => nextRound,
    ([a, b], n) => {
      const collider = (car) => ({ mph: Math.abs(car.mph), lb: car.lb, isReversing: car.mph < 0 });
      const collision = { impact: pick(Object.keys(IMPACTS), n), a: collider(a), b: collider(b) };
      return ram({ a: a.id, b: b.id }, { collision, rolls: { total: n % 60, overrun: 1 + (n % 10) } });
    },
    ([{ id }], n) => pressPedal(id, (car) => afterChange(car, (n % 61) - 30)),
    ([{ id }]) => fireNitrous(id),
    ([{ id }]) => startAiming(id),
    ([{ id }], n) => befall(id, { kind: 'cross', hazard: pick(Object.keys(ROAD_HAZARDS), n), side: 'top' }),
    ([{ id, mph }], n) =>
      recordCheck(id, {
        result: pick(['kept', 'lost', 'lost'], n),
        maneuver: pick(Object.keys(MANEUVERS), n),
        mph: Math.abs(mph),
      }),
    ([{ id }], n) => {
      const effects = { burst: n % 3 === 0, laser: n % 5 === 0, flames: n % 4 };
      return befall(id, { kind: 'hit', place: pick([...SIDES, 'wheel'], n), damage: d10(3, n % 20), ...effects });
    },
    ([car, target], n, fight) => {
      const volley = pick(volleysOf(car), n);
      if (!volley) return nextRound;
      const known = shotFrom(fight, car, { volley, shooter: shootersOf(car)[0], target });
      const shot = { ...known, yards: 20, side: 'left' };
      return known ? fire(car.id, { volley, shot, targetId: target.id, hits: volley.count }) : drop(car.id, volley);
    },
  ];
  const car = fc.tuple(fc.constantFrom(...BOOK_VEHICLES.map(({ id }) => id)), fc.integer({ min: -30, max: 110 }));
  const any = fc.noBias(fc.nat());
  const steps = fc.array(fc.tuple(fc.constantFrom(...moves), fc.nat(1), any), { minLength: 8, maxLength: 14 });
  fc.assert(
    fc.property(car, car, steps, fc.infiniteStream(any), (a, b, list, dice) => {
      const game = table([a, b]);
      for (const [move, who, n] of list) {
        game.change(move([game.car(who), game.car(1 - who)], n, game.state));
        game.rollAll(dice);
      }
      expect(v.parse(FIGHT_FORMAT.schema, JSON.parse(JSON.stringify(game.state)))).toEqual(game.state);
    }),
    { numRuns: 30 },
  );
});

test('A saved fight with a damaged car in it is not read', () => {
  const { state: fight } = table({ igo: 0 });
  const isRead = (car) => v.is(FIGHT_FORMAT.schema, { ...fight, cars: [car] });
  expect([fight.cars[0], { ...fight.cars[0], mph: 'fast' }, null].map(isRead)).toEqual([true, false, false]);
});
