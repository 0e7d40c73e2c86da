import fc from 'fast-check';
import { expect, test } from 'vitest';
import { percent } from '@/core/odds';
import { hurt, play, vehicle } from '../../../../../tests/support/qcarz-vehicles';
import { aftermath } from './aftermath';
import { breachChance, takeHit, takeWheelHit } from './damage';
import { armorOf, mounted } from '../design/design';
import { payloadOf } from './firearms';
import { answerRange, run } from '@/core/procedure';
import { SIDES } from '../vehicle/sides';
import { STOCK_IDS } from '../vehicle/stock-cars';
import { damageOdds } from './to-hit';
import { allParts } from '../vehicle/vehicle';

function struck(vehicle, hit, dice = [], reading = 'engine') {
  play(takeHit(vehicle, hit, reading), ...dice);
  return hurt(vehicle);
}

const jill = () =>
  vehicle('jackal-qf', { armor: armorOf(0, 0, 0, 10), weapons: [mounted('oj', 'back', 5, { count: 2, link: 'all' })] });

test('Harry’s 14 breaches Jill’s 10, destroys one oil jet and leaves the other 2, until a 2 cooks it off', () => {
  const hit = { side: 'back', points: 14 };
  expect(struck(jill(), hit, [4, 4])).toEqual({ 'Back armor': 0, 'OJ back 1': 0, 'OJ back 2': 2 });
  expect(struck(jill(), hit, [2])).toEqual({ 'Back armor': 0, 'OJ back 1': 0, 'OJ back 2': 0 });
});

test('A grenade’s 18 on George’s 12 does 3 to everything inside', () => {
  const george = vehicle('jackal-qf', {
    armor: armorOf(0, 0, 12),
    passengers: 0,
    weapons: [mounted('mg50', 'front', 5)],
  });
  // prettier-ignore
  expect(struck(george, { side: 'right', points: 18, burst: true }, [9])).toEqual({ 'Right armor': 0, Driver: 1, Engine: 18, 'Gas tank': 1, 'MG50 front': 1 });
});

// The Jackal has 25 on each flank, a 21-hit engine, a 4-hit tank, two people and a 3-hit gun.
// prettier-ignore
test.each([
  ['a 2 hits someone at random, and the rest goes on', [2, 2], { Passenger: 0, 'Right armor': 22 }],
  ['a 3 hits the engine', [3], { Engine: 14 }],
  ['a 4 hits the engine', [4], { Engine: 14 }],
  ['a 5 hits the engine', [5], { Engine: 14 }],
  ['a 6 hits the tank', [6], { 'Gas tank': 0, 'Right armor': 22 }],
  ['an 8 hits a weapon', [8], { 'GMG30 front': 0, 'Right armor': 21 }],
  ['a 9 passes through empty cargo', [9], { 'Right armor': 18 }],
  ['a 10 splits it 4 and 3', [10, 3, 6], { Engine: 17, 'Gas tank': 1 }],
])('With 7 points inside a Jackal, %s', (_, dice, inside) => {
  expect(struck(vehicle('jackal-qf'), { side: 'left', points: 32 }, dice)).toEqual({ 'Left armor': 0, ...inside });
});

test('A table that rolls a 4 again can hit the tank with it', () => {
  const parts = struck(vehicle('jackal-qf'), { side: 'left', points: 27 }, [4, 6], 'reroll');
  expect(parts).toEqual({ 'Left armor': 0, 'Gas tank': 2 });
});

test('The Igo’s external spare takes damage before the armor, and an inside one is cargo', () => {
  expect(struck(vehicle('igo'), { side: 'back', points: 10 })).toEqual({ 'Spare tire': 0, 'Back armor': 21 });
  expect(struck(vehicle('cowboy'), { side: 'left', points: 40 }, [9])).toEqual({ 'Left armor': 0, 'Spare tire': 2 });
});

test('An external spare holds on through 3 hits in a round, and falls off at the fourth', () => {
  const cowboy = vehicle('cowboy', { spares: ['back'] });
  expect(struck(cowboy, { side: 'back', points: 3 })).toEqual({ 'Spare tire': 4 });
  expect(struck(cowboy, { side: 'back', points: 1 })).toEqual({ 'Spare tire': 0 });
});

test('Laser-reflective armor halves a laser, but not a gun, and not once the side is breached', () => {
  expect(struck(vehicle('turtle'), { side: 'left', points: 15, laser: true })).toEqual({ 'Left armor': 43 });
  expect(struck(vehicle('turtle'), { side: 'left', points: 15 })).toEqual({ 'Left armor': 35 });
  const open = vehicle('turtle', { armor: armorOf(9) });
  expect(struck(open, { side: 'left', points: 8, laser: true }, [3])).toEqual({ Engine: 1 });
});

test('An APC’s 80 side armor takes 80 off every hit and never wears', () => {
  const apc = vehicle('armored-personnel-carrier');
  expect(struck(apc, { side: 'left', points: 80 })).toEqual({});
  expect(struck(apc, { side: 'left', points: 90 }, [3])).toEqual({ Engine: 25 });
});

test('Weapons in a turret are behind the top armor', () => {
  expect(struck(vehicle('cupola'), { side: 'top', points: 14 })).toEqual({
    'Top armor': 0,
    'R120 turret 1': 0,
    'R120 turret 2': 0,
  });
});

test('A hit on a bike’s back slips past the armor on a 2, but not on a 3', () => {
  expect(struck(vehicle('stiletto'), { side: 'back', points: 3 }, [2, 6])).toEqual({ 'Gas tank': 1 });
  expect(struck(vehicle('stiletto'), { side: 'back', points: 3 }, [3])).toEqual({ 'Back armor': 9 });
});

test('A hit on a small car strikes its driver on a 3, and its 28 hits on a 4', () => {
  expect(struck(vehicle('small-car'), { side: 'left', points: 9 }, [3])).toEqual({ Driver: 0 });
  expect(struck(vehicle('small-car'), { side: 'left', points: 9 }, [4])).toEqual({ Body: 19 });
});

// prettier-ignore
test.each([
  ['an aimed shot on a 7', true, [7], { 'Front left guard': 0, 'Front left wheel': 4 }],
  ['no aimed shot on an 8', true, [8], { 'Front left wheel': 0 }],
  ['no mine', false, [], { 'Front left wheel': 0 }],
])('A wheel guard stops %s', (_, isAimed, dice, parts) => {
  const db405 = vehicle('db405');
  play(takeWheelHit(db405, 0, { points: 7 }, isAimed), ...dice);
  expect(hurt(db405)).toEqual(parts);
});

test('45 on the Blue Fury’s back costs its spoiler, leaves an obstacle and is a Turn II', () => {
  const fury = vehicle('blue-fury');
  struck(fury, { side: 'back', points: 45 });
  const said = aftermath(vehicle('blue-fury'), fury, { weaponPoints: 45, roundPoints: 45 }).map(({ text }) => text);
  expect(said.join(' ')).toMatch(/spoiler is lost.*an obstacle.*Turn II hazard/);
});

test('A GMG30 breaches the Igo’s 21 on 10 rolls in 100, and a laser the Zemon’s reflective 10 on none', () => {
  const chance = (id, side, weapon) => {
    const payload = payloadOf(weapon, 'regular');
    return percent(breachChance(vehicle(id), { ...payload, side }, damageOdds(payload)));
  };
  expect([chance('igo', 'left', 'gmg30'), chance('zemon-f1', 'top', 'l'), chance('zemon-f1', 'top', 'cg5')]).toEqual([
    10, 0, 72,
  ]);
});

test('2d+1 makes the Stiletto’s 12 on 55%, and breaches its back only if it does not slip past on 1–2', () => {
  const odds = damageOdds(payloadOf('cg5', 'regular'));
  const chance = (side) => percent(breachChance(vehicle('stiletto'), { side }, odds));
  expect([chance('front'), chance('back')]).toEqual([55, 44]);
});

test('A laser-reflective wheel guard halves a laser’s 9 to 4, but not if the shot gets past it', () => {
  const shot = (face) => {
    const car = vehicle('jackal-qf', { armorOption: 'lr', wheelGuards: [10, 10, 10, 10] });
    play(takeWheelHit(car, 0, { points: 9, laser: true }, true), face);
    return [car.guards[0].hits, car.wheels[0].hits];
  };
  expect([shot(7), shot(8)]).toEqual([
    [6, 8],
    [10, 0],
  ]);
});

test('A hit that is not a burst never takes a part below 0, and always marks the car', () => {
  const hits = fc.record({ side: fc.constantFrom(...SIDES), points: fc.integer({ min: 1, max: 150 }) });
  fc.assert(
    fc.property(fc.constantFrom(...STOCK_IDS), hits, fc.infiniteStream(fc.nat()), (id, hit, dice) => {
      const answers = [];
      for (;;) {
        const car = vehicle(id);
        const { question } = run(takeHit(car, hit, 'engine'), answers);
        if (question) {
          answers.push({ value: 1 + (dice.next().value % answerRange(question).max) });
          continue;
        }
        expect(allParts(car).filter((part) => part.hits < 0 || part.hits > part.full)).toEqual([]);
        // A bike has no armor on either flank, so a shot through its empty cargo space can touch nothing.
        return id === 'stiletto' || Object.keys(hurt(car)).length > 0;
      }
    }),
  );
});
