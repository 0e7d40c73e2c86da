// Each calculator is filled in from a link, and the tracker is played from its cards.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { afterEdit } from '@/core/questions';
import { collide, fightTable } from '../../../../tests/support/qcarz-fight';
import { hurt } from '../../../../tests/support/qcarz-vehicles';
import { inputsOf } from '../../../../tests/support/table';
import { FIREARM_IDS, payloadOf } from '../rules/combat/firearms';
import { toHit } from '../rules/combat/to-hit';
import { collisionDice, IMPACTS, whyNoCollision } from '../rules/driving/collisions';
import { outlookOf } from '../rules/fight/collision-outlook';
import { setSpeed } from '../rules/fight/pedals';
import { shootersOf, shotFrom, volleysOf } from '../rules/fight/shooting';
import { roundOf as roundOnCard } from '../rules/fight/speed';
import { befall } from '../rules/fight/tasks';
import { tried } from '../rules/fight/trial';
import { BOOK_VEHICLES } from '../rules/vehicle/book-vehicles';
import { SIDES } from '../rules/vehicle/sides';
import { STOCK_IDS } from '../rules/vehicle/stock-cars';
import { COLLISION, crashOf } from './collision/collision-inputs';
import { checkOf, CONTROL, controlPreset, roundOf } from './control/control-fields';
import { DAMAGE, strikeOf, targetOf } from './damage/damage-inputs';
import { shotOf, swapped, TO_HIT } from './to-hit/shot-inputs';

const anyVehicle = fc.constantFrom(...BOOK_VEHICLES.map(({ id }) => id));
const anyDice = fc.infiniteStream(fc.noBias(fc.nat()));
const edited = (tool, query, ...edits) =>
  edits.reduce((values, edit) => afterEdit(tool, values, edit), inputsOf(tool, query));

/** What Collision says of A and B, once every die is in. */
function collisionFates(query) {
  const { endings } = outlookOf(crashOf(inputsOf(COLLISION, query)), {});
  const fates = endings.map(({ a, b }) => [a, b].map((fate) => ({ ...fate, turn: fate.turn?.value })));
  for (const each of fates) expect(each).toEqual(fates[0]);
  return fates[0];
}

const cardFates = (game) =>
  [0, 1].map((i) => {
    const { mph, isDestroyed, size } = game.car(i);
    return { mph: Math.abs(mph), isDestroyed, turn: isDestroyed || size === 'person' ? undefined : game.turn(i) };
  });

function damageDone(query) {
  const values = inputsOf(DAMAGE, query);
  const change = befall(1, { kind: 'hit', ...strikeOf(values) });
  return tried({ vehicles: [targetOf(values).value], change, choices: {} }, values.rolls);
}

describe('Collision', () => {
  test.each([
    [
      'military armor leaves the APC only the Turn II for an obstacle',
      'jackhammer',
      60,
      'armored-personnel-carrier',
      't-bone',
      28,
      { turn: 2 },
    ],
    ['a crushed Stiletto goes nowhere', 'cowboy', 30, 'stiletto', 't-bone', 16, { mph: 0, isDestroyed: true }],
  ])('%s', (_, a, mph, b, type, roll, fate) => {
    const entered = `type=${type}&roll=${roll}&a-spike-roll=1&b-spike-roll=1&overrun-roll=1`;
    const game = fightTable({ [a]: mph, [b]: 0 });
    game.change(collide(entered));
    const rolls = game.rollAll(Array(20).fill(9).values()).join(' ');
    expect(cardFates(game)[1]).toMatchObject(fate);
    expect(collisionFates(`a=${a}&b=${b}&a-mph=${mph}&b-mph=0&${entered}&rolls=${rolls}`)[1]).toMatchObject(fate);
  });

  test('a sideswipe by the Urbone is the same hazard to a Stiletto in both', () => {
    const entered = 'type=sideswipe&roll=5&a-spike-roll=1&overrun-roll=1';
    const game = fightTable({ urbone: 15, stiletto: 0 });
    game.change(collide(entered));
    const rolls = game.rollAll(Array(20).fill(9).values()).join(' ');
    // Turn II for the obstacle, and II more because the blow knocks the rider out.
    expect(game.turn(1)).toBe(4);
    expect(collisionFates(`a=urbone&b=stiletto&a-mph=15&b-mph=0&${entered}&rolls=${rolls}`)[1].turn).toBe(4);
  });

  test('a rear-end by the slower car is refused, with the reason', () => {
    const { collision } = crashOf(inputsOf(COLLISION, 'type=rear&a-mph=30&b-mph=50'));
    const game = fightTable({ igo: 30, turtle: 50 });
    expect(whyNoCollision(collision)).toMatch(/B is the faster/);
    expect(game.change(collide('type=rear'))).toBe(whyNoCollision(collision));
  });

  test('a head-on names the car that is pushed back', () => {
    const game = fightTable({ 'jackal-qf': 60, 'blue-fury': 40 });
    game.do(collide('type=head-on&roll=9'));
    expect(game.said).toContain('with Blue Fury pushed back');
  });

  test('a 3d10 total is cleared by a tap on Head-on, and kept when only a weight changes', () => {
    const query = 'a-mph=75&b-mph=40&roll=16';
    expect([{ type: 'head-on' }, { 'a-lb': 5000 }].map((edit) => edited(COLLISION, query, edit).roll)).toEqual([
      null,
      16,
    ]);
  });

  test('any two vehicles end at the same speeds and hazards as on their cards', () => {
    const mph = fc.nat(90);
    const impact = fc.record({
      type: fc.constantFrom(...Object.keys(IMPACTS)),
      flank: fc.constantFrom('left', 'right'),
      opposed: fc.nat(1),
      ...Object.fromEntries(
        ['a-spike', 'b-spike', 'overrun'].map((die) => [`${die}-roll`, fc.integer({ min: 1, max: 10 })]),
      ),
    });
    fc.assert(
      fc.property(anyVehicle, mph, anyVehicle, mph, impact, anyDice, (a, aMph, b, bMph, keys, dice) => {
        const vehicles = `a=${a}&b=${b}&a-mph=${aMph}&b-mph=${bMph}`;
        const { collision } = crashOf(inputsOf(COLLISION, `${vehicles}&${new URLSearchParams(keys)}`));
        fc.pre(!whyNoCollision(collision));
        const roll = collisionDice(collision).count * (1 + (dice.next().value % 10));
        const entered = new URLSearchParams({ ...keys, roll });
        const game = fightTable([
          [a, aMph],
          [b, bMph],
        ]);
        game.change(collide(entered));
        const rolls = game.rollAll(dice).join(' ');
        expect(collisionFates(`${vehicles}&${entered}&rolls=${rolls}`)).toEqual(cardFates(game));
      }),
      { numRuns: 60 },
    );
  });
});

describe('Damage', () => {
  test('a hit on the Cupola’s turret asks about the linked twin’s ammunition', () => {
    expect(damageDone('target=cupola&side=top&damage=13').question.prompt).toMatch(/ammunition/i);
  });

  test('65 on the HW4000’s right leaves its left armor at 39', () => {
    const { result } = damageDone('target=hw4000&side=right&damage=65&rolls=7 7 7');
    expect(hurt(result.cars[0])).toMatchObject({ 'Left armor': 39 });
  });

  test('ammunition that cooks off in a Zemon F1 takes both its GMG30s', () => {
    const { result } = damageDone('target=zemon-f1&side=left&damage=17&rolls=7 1 1');
    expect(hurt(result.cars[0])).toMatchObject({ 'GMG30 front 1': 0, 'GMG30 front 2': 0 });
  });

  test('a figure edited for the front does not follow a tap on Back', () => {
    const values = edited(DAMAGE, 'target=blue-fury', { armor: 30 }, { side: 'back' }, { damage: 24 });
    const { result } = damageDone(`target=blue-fury&side=back&damage=24&armor=${values.armor}&facing=${values.facing}`);
    expect(hurt(result.cars[0])).toEqual({ 'Back armor': 21 });
  });

  test('a car that explodes has no flame hit counted', () => {
    const { result, remarks } = damageDone('target=jackal-qf&weapon=ft&side=top&damage=10&rolls=6 1');
    expect(result.cars[0].isDestroyed).toBe(true);
    expect(remarks.filter(({ text }) => text.includes('fire number'))).toEqual([]);
  });

  test('any hit on any vehicle does what it does on the card, and is told in the same words', () => {
    const hit = fc.record({
      target: anyVehicle,
      weapon: fc.constantFrom(...FIREARM_IDS),
      side: fc.constantFrom(...SIDES),
      damage: fc.integer({ min: 1, max: 90 }),
    });
    fc.assert(
      fc.property(hit, anyDice, (keys, dice) => {
        const game = fightTable({ [keys.target]: 0 });
        const { burst, laser, flames } = payloadOf(keys.weapon, 'regular');
        const damage = { count: 0, sides: 10, plus: keys.damage };
        game.change(befall(1, { kind: 'hit', place: keys.side, damage, burst, laser, flames }));
        const { result, remarks } = damageDone(new URLSearchParams({ ...keys, rolls: game.rollAll(dice).join(' ') }));
        expect(result.cars[0]).toEqual(game.car());
        expect(remarks.map(({ text }) => text).join(' ')).toBe(game.said);
      }),
    );
  });
});

describe('Control', () => {
  test('a sharper bend clears the control roll and Table Two, and a new control roll clears Table Two', () => {
    const dice = (...edits) => {
      const values = edited(CONTROL, 'turn=4&roll=7&table-two=12', ...edits);
      return [values.roll, values['table-two']];
    };
    expect([dice({ turn: 5 }), dice({ turn: 5 }, { roll: 9 }), dice({ roll: 9 })]).toEqual([
      [null, null],
      [9, null],
      [9, null],
    ]);
  });

  test('after any braking, hits and road hazards, the sheet asks for the check that the card shows', () => {
    const hazards = fc.array(fc.constantFrom('oil', 'debris', 'obstacle', 'mine', 'spikes'), { maxLength: 4 });
    fc.assert(
      fc.property(
        fc.constantFrom(...STOCK_IDS),
        fc.nat(100),
        fc.nat(100),
        hazards,
        anyDice,
        (id, from, to, met, dice) => {
          const game = fightTable({ [id]: from });
          game.do(setSpeed(1, to));
          for (const hazard of met) {
            game.change(befall(1, { kind: 'cross', hazard, side: 'left' }));
            game.rollAll(dice);
          }
          const answer = (round) => {
            const { rating, turn, chance } = checkOf(round, {});
            return [rating.value, turn.value, chance];
          };
          expect(answer(roundOf(inputsOf(CONTROL, '', controlPreset(game.car()))))).toEqual(
            answer(roundOnCard(game.car())),
          );
        },
      ),
    );
  });
});

describe('To-hit', () => {
  test('“Bike” goes with the Stiletto, and a lob with the weapon that could make it', () => {
    expect(edited(TO_HIT, 'target=stiletto', { target: '' }).at).toBe('car');
    expect(edited(TO_HIT, 'weapon=gl&lobbed=1', { weapon: 'mg50' }).lobbed).toBe(false);
  });

  test('Swap keeps what was set for the return shot', () => {
    const values = inputsOf(TO_HIT, 'shooter=igo&target=stiletto&return-wounded=1');
    expect(afterEdit(TO_HIT, values, swapped(values))).toMatchObject({ wounded: true, at: 'car', 'return-at': 'bike' });
  });

  test('any stock car needs the same roll against any other as on its card', () => {
    const car = fc.tuple(fc.constantFrom(...STOCK_IDS), fc.nat(110));
    fc.assert(
      fc.property(car, car, fc.nat(120), fc.nat(), (a, b, yards, n) => {
        const { state } = fightTable([a, b]);
        const [shooter, target] = state.cars;
        const volleys = volleysOf(shooter);
        const volley = volleys[n % volleys.length];
        const known = volley && shotFrom(state, shooter, { volley, shooter: shootersOf(shooter)[0], target });
        fc.pre(!!known);
        const link = `shooter=${a[0]}&own-mph=${a[1]}&target=${b[0]}&target-mph=${b[1]}&yards=${yards}&side=left`;
        const shot = shotOf(inputsOf(TO_HIT, `${link}&weapon=${volley.id}&load=${volley.load}`));
        const readings = { calledShots: 'replace', aiming: 'lenient' };
        expect(toHit(shot, readings).needed).toEqual(toHit({ ...known, yards, side: 'left' }, readings).needed);
      }),
    );
  });
});
