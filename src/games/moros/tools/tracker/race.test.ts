import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { skipping } from '@/core/answering';
import { tableOf } from '../../../../../tests/support/table';
import { fire } from '../../rules/race/firing';
import { takeHit } from '../../rules/race/hits';
import { drive } from '../../rules/race/moving';
import { nextSecond } from '../../rules/race/next-second';
import { joined, leave, NO_RACE } from '../../rules/race/race';
import { beginRepair, finishRepair } from '../../rules/race/repairs';
import { drop } from '../../rules/race/supplies';
import { TASKS } from '../../rules/race/tasks';
import { cardOf, figuresOf, isStalled } from '../../rules/vehicle/card';
import { SIDES } from '../../rules/vehicle/cars';
import { bareDesign } from '../../rules/vehicle/design';
import { RACE_FORMAT } from './race-format';

/** Armor 4 front, 3 back, 2 a side and on top, 3 under. Its driver has Driving 6, Aiming 4, Engineer 5, defense 1. */
const BOLIDE = {
  ...bareDesign('bolide'),
  driver: 'gang-driver',
  weapons: [
    { weapon: 'recoilless-gun', side: 'front' },
    { weapon: 'flame-thrower', side: 'back' },
  ],
  upgrades: ['smoke-system', 'nitroglycerine'],
};

function raceOf(card = {}, design = {}, choices = {}) {
  const race = joined(NO_RACE, { ...cardOf('Bolide', { ...BOLIDE, ...design }), ...card });
  const table = tableOf({ tasks: TASKS, format: RACE_FORMAT }, race, choices);
  return Object.assign(table, { card: () => table.state.racers[0].card });
}

const hit = (side, damage, rolled, attack = 'shot') => takeHit(1, side, { attack, damage, rolled, wet: false });
const move = (more = {}) =>
  drive(1, {
    ...{ change: 0, tilesSideways: 0, maximumKmh: null, slope: 'level', wantedHazard: 0 },
    ...{ wet: false, oil: false, rough: false, downhill: false, nitro: false },
    ...{ successes: null, slideDie: null, ...more },
  });
const shoot = (place, successes) =>
  fire(1, place, {
    ...{ tiles: 16, targetKmh: 0, course: 'across', target: 'car' },
    ...{ hazard: 0, aimed: 0, cover: false, lessExposed: false, successes },
  });
const endOf = (second) => (race, choices) => nextSecond(race, choices, second);
const wait = (table, seconds) => Array.from({ length: seconds }, () => table.do(endOf(1)));

test('Twins are numbered', () => {
  const van = cardOf('Van', bareDesign('van'));
  const { racers } = [van, van, van].reduce(joined, NO_RACE);
  expect(racers.map(({ id, card }) => `${id} ${card.name}`)).toEqual(['1 Van', '2 Van 2', '3 Van 3']);
});

describe('hits', () => {
  test('A hit is refused until its dice are in', () => {
    expect(raceOf().change(hit('front', 8, {}))).toBe('Roll the location die first.');
  });

  test('Damage 8 at location 6 asks which weapon, and only then says that it malfunctions', () => {
    const table = raceOf();
    table.change(hit('front', 8, { location: 6, 'weapons-defence': 1 }));
    expect(table.said).not.toContain('malfunctions');
    table.answer(2);
    expect(table.card().weapons.map(({ hits }) => hits)).toEqual([0, 3]);
    expect(table.said).toContain('Flame thrower, back takes 3 hits, and malfunctions.');
    expect(table.change(shoot(1, 4))).toBe('Flame thrower: malfunction, 3 hits.');
  });

  test('Location 6 on an unarmed car finds nothing', () => {
    const table = raceOf({}, { weapons: [] });
    table.do(hit('front', 8, { location: 6 }));
    expect(table.said).toContain('Weapons: none there to hit.');
  });

  test('Two points on the tires cost 2 of each handling and 20 km/h', () => {
    const table = raceOf();
    table.do(hit('front', 7, { location: 4, 'tires-defence': 1 }));
    expect(table.card()).toMatchObject({ tireDamage: 2, impact: 4, armour: { front: 2 } });
    expect(figuresOf(table.card())).toMatchObject({ curveHandling: 0, impactHandling: 1, cruiseKmh: 150 });
  });

  test('The Armor location strips the side hit, then the opposite side, then the rest evenly', () => {
    const table = raceOf();
    table.do(hit('front', 13, { location: 5 }));
    expect(table.card().armour).toEqual({ front: 0, back: 0, left: 1, right: 1, top: 1, underside: 2 });
  });

  test('The Armor location removes exactly the damage inside, while any armor is left', () => {
    const property = fc.property(fc.constantFrom(...SIDES), fc.integer({ min: 1, max: 30 }), (side, inside) => {
      const table = raceOf();
      table.do(hit(side, table.card().armour[side] + inside, { location: 5 }));
      const left = Object.values(table.card().armour).reduce((all, points) => all + points);
      expect(left).toBe(Math.max(0, 16 - 2 - inside));
    });
    fc.assert(property, { seed: 11 });
  });

  test.each([
    [1, { unreliable: true }],
    [2, { cruiseKmh: 120 }],
    [3, { acceleration: 10 }],
    [4, { dead: true }],
    [5, { burning: true }],
  ])('A %i on the engine table leaves %j', (engine, change) => {
    const table = raceOf();
    table.do(hit('left', 5, { location: 3, 'engine-defence': 1, engine }));
    expect({ ...table.card(), ...figuresOf(table.card()) }).toMatchObject(change);
  });

  test('An explosion attacks the tires and everyone aboard with 8 dice, and not the engine again', () => {
    const table = raceOf({}, { weapons: [], passengers: ['gang-gunslinger'] });
    // 2 successes; the tires stop 1; the driver stops none and is hit in the torso; the passenger stops both.
    table.do(hit('left', 5, { location: 3, 'engine-defence': 1, engine: 6 }), 2, 1, 0, 2, 2);
    expect(table.card()).toMatchObject({ exploded: true, tireDamage: 1, crew: [{ wounds: 2 }, { wounds: 0 }] });
  });

  test('A collision strikes the fixed weapons on its side, and spares a driver who is away from it', () => {
    const table = raceOf();
    table.do(hit('back', 5, { 'tires-defence': 2, 'engine-defence': 2, 'weapons-defence': 0 }, 'collision'), 2);
    expect(table.card()).toMatchObject({ weapons: [{ hits: 0 }, { hits: 2 }], crew: [{ wounds: 0 }] });
  });
});

describe('wounds', () => {
  test.each([
    ['4 in the vital organs kills', 0, 1, { wounds: 4, killed: true }],
    ['3 in the vital organs does not', 1, 1, { wounds: 3, killed: false }],
    ['the torso takes only the damage', 1, 3, { wounds: 3, armWounds: 0, legWounds: 0 }],
    ['the legs keep their own tally', 1, 6, { wounds: 3, legWounds: 3 }],
  ])('%s', (_, defended, die, member) => {
    const table = raceOf();
    table.do(hit('front', 8, { location: 1 }), defended, die);
    expect(table.card().crew[0]).toMatchObject(member);
  });

  test('2 in an arm leaves a gang driver 2 Driving dice', () => {
    const table = raceOf({ kmh: 50 });
    table.do(hit('front', 6, { location: 1 }), 0, 4);
    expect(table.change(move({ successes: 3 }))).toBe('2 dice cannot give 3 successes.');
  });

  test('Armor 2 stops 2 without a roll', () => {
    const table = raceOf({}, { driver: 'body-guard' });
    table.do(hit('front', 6, { location: 1 }));
    expect(table.said).toContain('Body guard (driver) is unhurt.');
  });

  test('A defense can be rolled for the player only once the table has chosen what a success is', () => {
    const lowest = (choices) => {
      const table = raceOf({}, {}, choices);
      table.change(hit('front', 8, { location: 1 }));
      return table.question().lowestSuccess;
    };
    expect([lowest({}), lowest({ 'moros/success': '5-up' })]).toEqual([null, 5]);
  });

  test('A wound waits through a new second, is logged if skipped, and leaves with its car', () => {
    const table = raceOf();
    table.change(hit('front', 8, { location: 1 }));
    table.change(hit('back', 8, { location: 1 }));
    table.change(endOf(1));
    table.change(skipping(TASKS));
    expect(table.said).toContain('Skipped for Bolide: Gang driver (driver) defends against 4.');
    expect(table.question().prompt).toBe('Gang driver (driver) defends against 5.');
    table.do(leave(1));
  });
});

describe('driving and firing', () => {
  test('A car with no driver has no Driving dice, and nobody to fire', () => {
    const table = raceOf({ kmh: 50, impact: 1 }, { driver: null });
    expect(table.change(move({ successes: 1 }))).toBe('0 dice cannot give 1 success.');
    expect(table.change(shoot(0, 0))).toBe('Bolide has no gunner or driver to fire.');
    table.do(move());
    expect(table.card().kmh).toBe(40);
  });

  test('Neither a second nor a shot goes through unrolled, or with more successes than dice', () => {
    const table = raceOf({ kmh: 50, impact: 1 });
    expect([move(), move({ successes: 20 }), shoot(0, null), shoot(0, 5)].map(table.change)).toEqual([
      'Bolide still has a die to roll.',
      '6 dice cannot give 20 successes.',
      'Bolide still has to roll Aiming.',
      '4 dice cannot give 5 successes.',
    ]);
  });

  test.each([
    ['driven', move({ change: 10 }), { kmh: 20 }],
    ['fired', shoot(0, 1), { weapons: [{ ammo: 13 }, {}] }],
  ])('A car that has already %s this second is warned, and goes through', (word, change, after) => {
    const table = raceOf();
    table.do(change);
    expect(table.said).not.toContain('already');
    table.do(change);
    expect(table.said).toContain(`already ${word} this second`);
    expect(table.card()).toMatchObject(after);
    wait(table, 1);
    table.do(change);
    expect(table.said).not.toContain('already');
  });

  test('Nitroglycerine adds 20 km/h and attacks the engine, and does nothing for the engine that it kills', () => {
    const table = raceOf({ kmh: 50 });
    table.do(move({ nitro: true }), 2, 1, 4);
    expect(table.card()).toMatchObject({ kmh: 70, dead: true, supplies: [{ uses: 3 }, { uses: 4 }] });
    expect(table.change(move({ nitro: true }))).toBe('Nitroglycerine does nothing for a dead engine.');
  });

  test('Hazard 5 attacks the tires with 2d+1', () => {
    const table = raceOf({ kmh: 50, impact: 5 });
    table.do(move({ successes: 0 }), 2, 1);
    expect(table.card().tireDamage).toBe(2);
  });
});

describe('the next second', () => {
  test('A dead engine loses 5 km/h a second until the car stops', () => {
    const table = raceOf({ kmh: 12, dead: true });
    expect([1, 2, 3, 4].map(() => wait(table, 1) && table.card().kmh)).toEqual([7, 2, 0, 0]);
  });

  test('Smoke and flame each use a shot and last five seconds', () => {
    const table = raceOf();
    table.do(drop(1, 'smoke-system'));
    table.do(shoot(1, 4));
    expect(table.card()).toMatchObject({ weapons: [{}, { ammo: 4 }], supplies: [{ uses: 2 }, { uses: 5 }] });
    wait(table, 4);
    expect(table.card().timers).toMatchObject({ smoke: 1, flame: 1 });
    wait(table, 1);
    expect(table.card().timers).toMatchObject({ smoke: 0, flame: 0 });
  });

  test('A hazard that was never rolled against still stands, with a warning', () => {
    const table = raceOf({ kmh: 50, impact: 3 });
    wait(table, 1);
    expect(table.said).toBe('Bolide did not drive, so its hazard of 3 still stands.');
    expect(table.card().impact).toBe(3);
  });

  test('A fire attacks with 3 dice after every tenth second', () => {
    const table = raceOf({ burning: true });
    table.do(endOf(9));
    table.change(endOf(10));
    expect(table.question()).toMatchObject({ id: 'fire', dice: { count: 3 } });
  });
});

describe('repairs', () => {
  const broken = [{ weapon: 'gun-turret', side: 'front', ammo: 20, hits: 3, hasFired: false }];

  test.each([
    ['weapon', 40, { weapons: broken }, { weapons: [{ hits: 1 }] }],
    ['top-speed', 50, { topSpeedLostKmh: 50 }, { topSpeedLostKmh: 30 }],
    ['handling', 60, { tireDamage: 3 }, { tireDamage: 1 }],
    ['handling', 60, { tireDamage: 1 }, { tireDamage: 0 }],
  ])('A %s repair takes %i seconds, and 2 successes turn %j into %j', (job, seconds, before, after) => {
    const table = raceOf(before);
    table.do(beginRepair(1, { job, place: 0 }));
    wait(table, seconds - 1);
    table.do(endOf(1), 2);
    expect(table.card()).toMatchObject({ ...after, repair: null });
  });

  test('An unreliable engine stalls under 30 km/h, and a restart lasts two rounds', () => {
    const table = raceOf({ unreliable: true });
    expect([30, 29].map((kmh) => isStalled({ ...table.card(), kmh }))).toEqual([false, true]);
    table.do(beginRepair(1, { job: 'start', place: 0 }));
    table.do(finishRepair(1));
    wait(table, 19);
    expect(isStalled(table.card())).toBe(false);
    wait(table, 1);
    expect(isStalled(table.card())).toBe(true);
  });

  test.each([
    ['Bolide has to stop before anyone can climb out.', { weapons: broken, kmh: 5 }, {}],
    ['Nobody in Bolide has Engineer dice to roll.', { weapons: broken }, { driver: 'soldier' }],
    ['Gun turret: there is nothing that a repair could mend.', { weapons: [{ ...broken[0], hits: 4 }] }, {}],
  ])('Refused: %s', (refusal, card, design) => {
    expect(raceOf(card, design).change(beginRepair(1, { job: 'weapon', place: 0 }))).toBe(refusal);
  });

  test('Driving off abandons a repair', () => {
    const table = raceOf({ tireDamage: 1 });
    table.do(beginRepair(1, { job: 'handling', place: 0 }));
    table.do(move({ change: 10 }));
    wait(table, 1);
    expect(table.card()).toMatchObject({ repair: null, tireDamage: 1 });
  });
});
