import fc from 'fast-check';
import { expect, test } from 'vitest';
import { percent } from '@/core/odds';
import { hurt, play, vehicle } from '../../../../../tests/support/qcarz-vehicles';
import { burn, canIgnite, explodesInFire, tryExtinguisher } from './burning';
import { blazeOdds, extinguisherChance, fireRounds } from './fire';

// prettier-ignore
test.each([[[1, 2, 0], [1, 3, 2, 1]], [[1, 0], [1, 0]], [[3, 0, 0, 0], [3, 2, 1, 0]], [[2, 0, 2], [2, 1, 3, 2, 1]], [[0, 0, 1], [0, 0, 1]]])(
  'Flame hits of %j give fire numbers of %j', (flames, numbers) => {
    expect(fireRounds(flames).map(({ number }) => number)).toEqual(numbers);
  });

test('The fire number stops at 10, and Johnny had a 49.6% chance of burning by his third round', () => {
  expect(fireRounds([9, 9])[1].number).toBe(10);
  expect(percent(fireRounds([1, 2, 0])[2].byNow)).toBe(49.6);
});

test('An extinguisher works 60% of the time, or 20% on a 1 or a 6, and a try spends one of four uses', () => {
  expect(['span', 'pair'].map((reading) => percent(extinguisherChance(reading)))).toEqual([60, 20]);
  const db405 = vehicle('db405');
  expect(play(tryExtinguisher(db405, 'span'), 4)).toMatch(/out/);
  expect(play(tryExtinguisher(db405, 'pair'), 4)).toMatch(/fails/);
  expect(db405.extinguisherUses).toBe(2);
});

test('With one use left, two rounds of fire end 60% out, 7.6% exploded and 32.4% still burning', () => {
  const { out, exploded, burning } = blazeOdds({ extinguisherUses: 1, canExplode: true }, 2, 'span');
  expect([out, exploded, burning].map(percent)).toEqual([60, 7.6, 32.4]);
});

test('The ways that a fire can stand add up to certainty', () => {
  fc.assert(
    fc.property(fc.nat(4), fc.boolean(), fc.nat(6), (extinguisherUses, canExplode, rounds) => {
      const odds = Object.values(blazeOdds({ extinguisherUses, canExplode }, rounds, 'pair'));
      expect(odds.reduce((total, chance) => total + percent(chance), 0)).toBeCloseTo(100, 6);
    }),
  );
});

test('A fire spares the Dragon’s fireproof armor and wheels, and takes 1 from the rest', () => {
  const dragon = vehicle('dragon');
  play(burn(dragon, 'always'), 9, 9);
  expect(hurt(dragon)).toEqual({ Driver: 3, Passenger: 3, Engine: 27, 'Gas tank': 7, 'FT front': 2, 'GL front': 2 });
});

test('A table may spare the crew until a side is breached', () => {
  const jackal = vehicle('jackal-qf');
  play(burn(jackal, 'breached'), 9);
  expect([jackal.crew[0].hits, jackal.armor.front.hits, jackal.wheels[0].hits]).toEqual([4, 43, 7]);
  jackal.armor.top.hits = 0;
  play(burn(jackal, 'breached'), 9);
  expect(jackal.crew[0].hits).toBe(3);
});

test('Fireproof armor keeps flames off every side but a breached one, and does nothing for ordinary wheels', () => {
  const cowboy = vehicle('cowboy');
  cowboy.armor.left.hits = 0;
  expect(['front', 'left', 'wheel'].map((place) => canIgnite(cowboy, place))).toEqual([false, true, true]);
});

test('A fire can explode a self-sealing tank, but not a self-sealing armored one or a bicycle', () => {
  expect(['blue-fury', 'small-car', 'turtle', 'bicycle'].map((id) => explodesInFire(vehicle(id)))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});
