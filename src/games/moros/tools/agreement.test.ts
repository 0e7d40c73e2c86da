// The calculators' inputs are built here from the design and the book's tables, as a player would type them, and not
// from the tracker's presets. The tracker is handed only what a player enters in its sheet.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterEdit } from '@/core/questions';
import { inputsOf, tableOf } from '../../../../tests/support/table';
import { settledDice, shotLine, TARGETS } from '../rules/combat/aiming';
import { damageAt } from '../rules/combat/hit';
import { driveOneSecond } from '../rules/driving/drive';
import { fire } from '../rules/race/firing';
import { takeHit } from '../rules/race/hits';
import { drive } from '../rules/race/moving';
import { joined, NO_RACE } from '../rules/race/race';
import { TASKS } from '../rules/race/tasks';
import { tooManySuccesses } from '../rules/successes';
import { cardOf } from '../rules/vehicle/card';
import { CARS, SIDES } from '../rules/vehicle/cars';
import { bareDesign, fittedCar, hasTargeting } from '../rules/vehicle/design';
import { PEOPLE } from '../rules/vehicle/people';
import { WEAPONS } from '../rules/vehicle/weapons';
import { COLLISION } from './collision/collision-fields';
import { DAMAGE, damagePreset, driveLink, hitOf, outcomeOf, targetValues } from './damage/damage-fields';
import { DRIVE, drivePreset, planOf } from './drive/drive-fields';
import { damageLink, poolOf, shotOf, TO_HIT, toHitPreset } from './to-hit/to-hit-fields';
import { RACE_FORMAT } from './tracker/race-format';

const RUNS = { seed: 11, numRuns: 400 };
const upTo = (max, min = 0) => fc.integer({ min, max });
const oneOf = (...values) => fc.constantFrom(...values);
const keyOf = (rows) => oneOf(...Object.keys(rows));
const seldom = oneOf(false, false, false, true);

const DESIGNS = fc
  .record({
    car: keyOf(CARS),
    driver: fc.option(keyOf(PEOPLE)),
    gunner: fc.option(keyOf(PEOPLE), { freq: 2 }),
    weapons: fc.array(fc.record({ weapon: keyOf(WEAPONS), side: oneOf(...SIDES) }), { maxLength: 2 }),
    upgrades: fc.subarray(['armour-1', 'nitroglycerine', 'gyro-stabilisers', 'targeting-system', 'engine-upgrade']),
  })
  .map((parts) => ({ ...bareDesign(parts.car), ...parts }));

const raceOf = (card) => tableOf({ tasks: TASKS, format: RACE_FORMAT }, joined(NO_RACE, card));
const cardOn = (table) => table.state.racers[0].card;

test('Drive and the tracker agree on a second, and on what is impossible', () => {
  const entered = fc.record({
    pedal: oneOf('accelerate', 'hold', 'brake'),
    braking: upTo(60, 1),
    sideways: oneOf(0, 0, 2, 4, 8),
    slope: oneOf('level', 'level', 'medium'),
    successes: upTo(4),
    'slide-die': upTo(6, 1),
    ...{ wet: seldom, oil: seldom, rough: seldom, nitro: seldom },
  });
  const state = fc.record({ kmh: upTo(220), carried: upTo(3), impact: upTo(3), tireDamage: upTo(2), dead: seldom });
  const property = fc.property(DESIGNS, state, entered, (design, { tireDamage, ...now }, move) => {
    const car = fittedCar(design);
    const typed = inputsOf(DRIVE, '', {
      ...move,
      ...now,
      acceleration: car.acceleration,
      cruise: car.cruiseKmh - 10 * tireDamage,
      handling: car.curveHandling - tireDamage,
      'slope-bonus': car.slopeBonus,
      gyro: design.upgrades.includes('gyro-stabilisers'),
      'nitro-left': design.upgrades.includes('nitroglycerine') ? 5 : 0,
      ...(design.driver ? { driving: PEOPLE[design.driver].driving } : { driverless: true }),
    });
    const second = driveOneSecond(planOf(typed), '30-below');
    const card = { ...cardOf('Car', design), ...now, tireDamage };
    const plan = planOf(inputsOf(DRIVE, '', { ...drivePreset(card), ...move }));
    expect(driveOneSecond(plan, '30-below')).toEqual(second);
    const table = raceOf(card);
    expect(table.change(drive(1, plan))).toBe(second.refusal);
    if (second.refusal) return;
    const { speedAfter, hazard, raw } = second;
    expect(cardOn(table)).toMatchObject({ kmh: speedAfter.value, carried: hazard.value, steering: raw });
  });
  fc.assert(property, RUNS);
});

test('To-hit and the tracker agree on a shot', () => {
  const entered = fc.record({
    tiles: upTo(50),
    'target-kmh': upTo(160),
    target: keyOf(TARGETS),
    aimed: upTo(2),
    cover: seldom,
    successes: upTo(8),
  });
  const crewed = DESIGNS.filter(({ weapons, driver, gunner }) => weapons.length && (gunner ?? driver));
  const property = fc.property(crewed, upTo(8), entered, (design, steering, shot) => {
    const [{ weapon }] = design.weapons;
    const shooter = PEOPLE[design.gunner ?? design.driver];
    const skill = WEAPONS[weapon].mount === 'hand' ? shooter.weapon.skill : shooter.aiming;
    const typed = inputsOf(TO_HIT, '', { ...shot, weapon, skill, hazard: steering, targeting: hasTargeting(design) });
    const card = { ...cardOf('Car', design), steering };
    const inSheet = inputsOf(TO_HIT, '', { ...toHitPreset(card, weapon), ...shot });
    expect(poolOf(inSheet)).toBe(poolOf(typed));
    const table = raceOf(card);
    const refusal = table.change(fire(1, 0, shotOf(inSheet)));
    const dice = settledDice(shotOf(typed), poolOf(typed), shot.successes).value;
    expect(refusal ?? table.said).toBe(
      tooManySuccesses(shot.successes, poolOf(typed)) || `Car: ${shotLine(shotOf(typed), dice)}`,
    );
  });
  fc.assert(property, RUNS);
});

test('Damage and the tracker agree on a hit', () => {
  const entered = fc.record({
    attack: oneOf('shot', 'shot', 'rocket', 'collision', 'blades', 'tires', 'engine'),
    damage: upTo(10),
    wet: seldom,
    ...{ location: upTo(6, 1), engine: upTo(6, 1) },
    ...{ 'engine-defence': upTo(3), 'tires-defence': upTo(3), 'weapons-defence': upTo(3) },
  });
  const property = fc.property(DESIGNS, oneOf(...SIDES), entered, (design, side, hit) => {
    const car = fittedCar(design);
    const outcome = outcomeOf(
      inputsOf(DAMAGE, '', {
        ...hit,
        armour: car.armour[side],
        handling: car.impactHandling,
        vehicle: car.bike ? 'bike' : design.gunner ? 'car' : 'solo',
        'no-driver': !design.driver,
        'no-weapons': !design.weapons.length,
      }),
    );
    const card = cardOf('Car', design);
    const inSheet = inputsOf(DAMAGE, '', { ...damagePreset(card, side), ...hit });
    expect(outcomeOf(inSheet)).toEqual(outcome);
    const { racers, due } = takeHit(1, side, hitOf(inSheet))(joined(NO_RACE, card), {}).state;
    const engine = outcome.engine?.id;
    expect(racers[0].card).toMatchObject({
      armour: { [side]: outcome.armourLeft.value },
      impact: outcome.hazard.value,
      tireDamage: damageAt(outcome.harms, 'tires'),
      ...{ unreliable: engine === 'unreliable', dead: engine === 'dead', burning: engine === 'burning' },
      ...{ topSpeedLostKmh: engine === 'top-speed' ? 50 : 0, accelerationLost: engine === 'slower' ? 10 : 0 },
      exploded: engine === 'explosion',
    });
    const passedOn = due.flatMap(({ task }) => task.damage ?? task.hits ?? []);
    expect(passedOn).toEqual(['driver', 'gunner', 'weapons'].flatMap((at) => damageAt(outcome.harms, at) || []));
  });
  fc.assert(property, RUNS);
});

test.each([
  ['Drive', 'sideways=4&successes=2&slide-die=5', { sideways: 6 }, { successes: null, 'slide-die': null }, DRIVE],
  ['Drive', 'sideways=4&successes=2&slide-die=5', { successes: 1 }, { 'slide-die': null }, DRIVE],
  ['Drive', 'sideways=4&successes=2', { rough: true }, { successes: 2 }, DRIVE],
  ['Damage', 'damage=8&location=3&engine-defence=1&engine=5', { damage: 7 }, { location: null, engine: null }, DAMAGE],
  ['Damage', 'damage=8&location=3&engine-defence=1', { location: 4 }, { 'engine-defence': null }, DAMAGE],
  ['Damage', 'damage=8&location=3', { wet: true }, { damage: 8, location: 3 }, DAMAGE],
  [
    'To-hit',
    'weapon=gun-turret&aimed=2&successes=3',
    { weapon: 'flame-thrower' },
    { aimed: 0, successes: null },
    TO_HIT,
  ],
  ['To-hit', 'target=person&part=legs', { target: 'car' }, { part: 'any' }, TO_HIT],
  ['Collision', 'heavier=1&successes=3', { into: 'streetlight' }, { heavier: false, successes: null }, COLLISION],
])('In %s at %s, the edit %j leaves %j', (_, query, edit, after, tool) => {
  expect(afterEdit(tool, inputsOf(tool, query), edit)).toMatchObject(after);
});

test('A rocket at a bike goes on to Damage as a rocket at a bike, with its damage still to roll', () => {
  const link = damageLink(inputsOf(TO_HIT, 'weapon=rocket-launcher&target=bike-end'), 3);
  expect(inputsOf(DAMAGE, link.split('?')[1])).toMatchObject({
    attack: 'rocket',
    vehicle: 'bike',
    dice: 3,
    damage: null,
  });
});

test('A hit that kills the engine goes on to Drive with its hazard, the wet road and the dead engine', () => {
  const values = inputsOf(DAMAGE, 'damage=6&location=3&engine-defence=0&engine=4&wet=1');
  const next = inputsOf(DRIVE, driveLink(values, outcomeOf(values)).split('?')[1]);
  expect(next).toMatchObject({ impact: 6, wet: true, dead: true, pedal: 'hold' });
});

test('Filling in Damage from a design says what it lacks, and a row of the car table lacks nothing', () => {
  const lacks = (parts) => targetValues(cardOf('Van', { ...bareDesign('van'), ...parts }))['no-weapons'];
  expect([lacks({ driver: 'soldier' }), lacks({})]).toEqual([true, false]);
});
