import { expect, test } from 'vitest';
import { contendersIn as chassisContenders } from '@/games/chassis-and-crossbow/rules/fight/ending';
import { rematch as chassisRematch } from '@/games/chassis-and-crossbow/rules/fight/rematch';
import { admit as admitVehicles, startFight } from '@/games/chassis-and-crossbow/rules/fight/vehicle';
import { STOCK_DESIGNS as CHASSIS_STOCK } from '@/games/chassis-and-crossbow/rules/samples';
import { contendersIn as trackContenders, raceWinners } from '@/games/heist/rules/ending';
import { contendersIn as morosContenders } from '@/games/moros/rules/race/ending';
import { admit as admitCars, joined, NO_RACE } from '@/games/moros/rules/race/race';
import { rematch as morosRematch } from '@/games/moros/rules/race/rematch';
import { cardOf } from '@/games/moros/rules/vehicle/card';
import { STOCK_DESIGNS as MOROS_STOCK } from '@/games/moros/rules/vehicle/design';
import { SAMPLES } from '@/games/power-armor/rules/design/samples';
import { contendersIn as suitContenders } from '@/games/power-armor/rules/fight/ending';
import { admit as admitSuits, NO_FIGHT, withNewSuit } from '@/games/power-armor/rules/fight/fight';
import { rematch as suitRematch } from '@/games/power-armor/rules/fight/rematch';
import { admit as admitQCars } from '@/games/qcarz/rules/fight/admitting';
import { contendersIn as qcarzContenders } from '@/games/qcarz/rules/ending/scenarios';
import { rematch as qcarzRematch } from '@/games/qcarz/rules/ending/rematch';
import { fightOf } from '@/games/qcarz/rules/fight/fight';
import { allParts } from '@/games/qcarz/rules/vehicle/vehicle';
import { placings } from '@/core/ending/standings';
import { vehicle } from './support/qcarz-vehicles';

const set = (items, figures) => items.forEach((item) => Object.assign(item, figures));
const ARMED = {
  driver: 'soldier',
  weapons: [{ weapon: 'light-machine-gun', side: 'front' }],
  upgrades: ['nitroglycerine'],
};

/** Each game's two vehicles, and how to wreck the first. */
const GAMES = [
  {
    game: 'QCarz',
    ...{ contenders: qcarzContenders, rematch: qcarzRematch, admit: admitQCars },
    start: fightOf(['hw4000', 'igo'].map(vehicle)),
    wreck({ cars: [car] }) {
      set(allParts(car), { hits: 0 });
      set(
        car.weapons.flatMap(({ magazines }) => magazines),
        { shots: 0 },
      );
      Object.assign(car, { extinguisherUses: 0, isBurning: true, isPainted: true, isDestroyed: true });
    },
  },
  {
    game: 'Chassis & Crossbow',
    ...{ contenders: chassisContenders, rematch: chassisRematch, admit: admitVehicles },
    start: startFight(CHASSIS_STOCK.filter(({ id }) => id === 'battlewagon' || id === 'roan')),
    wreck({ vehicles: [car] }) {
      set(car.plates, { points: 0, hasSkin: false });
      set(car.crew, { damagePoints: 0 });
      set(car.arms, { shots: 0, hasFired: true, reloadLeft: 2, damagePoints: 0 });
      Object.assign(car, {
        mph: 40,
        handling: -5,
        damageTaken: { engine: 4 },
        isBurning: true,
        wipeout: { result: 'spinout' },
      });
    },
  },
  {
    game: 'Power Armor',
    ...{ contenders: suitContenders, rematch: suitRematch, admit: admitSuits },
    start: SAMPLES.slice(0, 2).reduce((fight, sample) => withNewSuit(fight, sample, {}), NO_FIGHT),
    wreck({ suits: [suit] }) {
      set(suit.guns, { shots: 0 });
      Object.assign(suit, {
        left: { armor: 0, operator: 0, plant: 2 },
        mph: 5,
        charge: 3,
        status: -6,
        posture: 'prone',
        isJammed: true,
      });
    },
  },
  {
    game: 'Moros',
    ...{ contenders: morosContenders, rematch: morosRematch, admit: admitCars },
    start: MOROS_STOCK.slice(0, 2).reduce(
      (race, { name, design }) => joined(race, cardOf(name, { ...design, ...ARMED })),
      NO_RACE,
    ),
    wreck({ racers: [{ card }] }) {
      set(card.crew, { wounds: 9, armWounds: 1, killed: true });
      set(card.weapons, { ammo: 0, hits: 2 });
      set(card.supplies, { uses: 0 });
      set([card.armour], { front: 0 });
      Object.assign(card, { kmh: 90, tireDamage: 2, burning: true });
    },
  },
];

function wrecked({ start, wreck }) {
  const state = JSON.parse(JSON.stringify(start));
  wreck(state);
  return state;
}

test.each(GAMES)('in $game a wreck is out, and a rematch makes it as new', (game) => {
  const { contenders, rematch, start } = game;
  expect(contenders(start).map(({ fate }) => fate)).toEqual(['in', 'in']);
  expect(contenders(wrecked(game)).map(({ fate }) => fate)).toEqual(['out', 'in']);
  expect(rematch(wrecked(game))).toEqual({ state: start, remarks: [] });
});

test.each(GAMES)('in $game another game’s vehicles join as they stand, until there are 30', (game) => {
  const { contenders, admit, start } = game;
  const [first, second] = contenders(start).map(({ name }) => name);
  let { state } = admit(wrecked(game))(start, {});
  expect(contenders(state).slice(2)).toMatchObject([
    { id: 3, name: `${first} 2`, fate: 'out' },
    { id: 4, name: `${second} 2`, fate: 'in' },
  ]);
  while (contenders(state).length < 30) ({ state } = admit(start)(state, {}));
  expect(admit(start)(state, {}).refusal).toMatch(/at most 30/);
});

test('a heist’s race is won by every track that is full', () => {
  const winners = (...marks) =>
    raceWinners(
      placings(trackContenders({ tracks: marks.map((marked, i) => ({ name: 'AB'[i], segments: 4, marked })) })),
    )?.map(({ name }) => name);
  expect([winners(3, 3), winners(3, 4), winners(4, 4)]).toEqual([undefined, ['B'], ['A', 'B']]);
});
