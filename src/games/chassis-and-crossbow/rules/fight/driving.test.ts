import { describe, expect, test } from 'vitest';
import { changedAt } from '@/core/lists';
import { bend, BRAKING, DRIFT, ROAD_HAZARDS, STEEP_DRIFT } from '@/games/car-wars/rules/maneuvers';
import { armorOf, carrying, crewOf, fightOf, OUTFIT, stock } from '../../../../../tests/support/chassis-and-crossbow';
import { shotPreset } from '../../tools/tracker/presets';
import { crewMember } from '../blank-design';
import { classLeft, damageMarks } from './condition';
import { playWipeout } from './crashing';
import { drive } from './driving';
import { takeHit } from './hits';
import { rematch } from './rematch';
import { nextTurn } from './turn';

function going(mph, entrant = 'roan', more = {}) {
  const table = fightOf(entrant, 'katydid');
  table.set(1, { mph, ...more });
  return table;
}
const hit = (dealt, harm = 0) => takeHit(1, 'front', { blow: 'machine-gun', dealt, lost: 0, harm });
const tires = ({ damageTaken }) => Object.values(damageTaken);
const ARMORED = { crew: [{ ...crewMember('driver'), hasBodyArmor: true }] };

/** A D3 from handling 0 at 60 mph needs 3, and its crash roll is at +1. */
function crashed(total, entrant, more) {
  const table = going(60, entrant, { handling: 0, ...more });
  table.change(drive(1, STEEP_DRIFT));
  [1, total - 1].forEach(table.answer);
  return table;
}

describe('maneuvers', () => {
  test('the book’s three maneuvers at 60 mph ask for no die, then a 2, then a 3 (pp. 10–11)', () => {
    const table = going(60, 'roan', { handlingClass: 2, handling: 2 });
    table.do(drive(1, DRIFT));
    for (const [upset, needed] of [
      [STEEP_DRIFT, 2],
      [DRIFT, 3],
    ]) {
      table.change(drive(1, upset));
      expect(table.question().prompt).toBe(`Control roll: ${needed} or more on 1d6`);
      table.answer(needed);
    }
    expect(table.a()).toMatchObject({ mph: 60, handling: -3 });
  });

  test('braking from 60 to 25 is a D7, rolled at 60 mph, and marks 2 on each tire', () => {
    const table = going(60);
    table.change(drive(1, BRAKING[4]));
    expect(table.question().prompt).toContain('5 or more');
    table.answer(5);
    expect([table.a().mph, table.a().handling, tires(table.a())]).toEqual([25, -6, [2, 2, 2, 2]]);
  });

  test('debris on ice is a D5, and each tire rolls 1d−3', () => {
    const table = going(20, 'roan', { road: 4 });
    table.do(drive(1, ROAD_HAZARDS[0]), 1, 3, 4, 6);
    expect([table.a().handling, table.a().damageTaken]).toEqual([-4, { 'back-left': 1, 'back-right': 3 }]);
  });

  test('a parked car cannot maneuver, nor a slow one shed more than it has', () => {
    expect(going(0).change(drive(1, DRIFT))).toBe('Roan is not moving.');
    expect(going(10).change(drive(1, BRAKING[0]))).toBe('Roan is doing only 10 mph.');
  });
});

describe('crashes', () => {
  test.each([
    [3, 55, [], 'bad'],
    [5, 50, [1, 1, 1, 1], 'bad'],
    [7, 40, [2, 2, 2, 2], 'wild'],
  ])('a total of %i leaves %i mph, tires at %j and a %s aim, until next turn', (total, mph, marks, aim) => {
    const table = crashed(total);
    const crashOf = () => shotPreset(table.a(), table.a().arms[0]).crash;
    expect([table.a().mph, tires(table.a()), crashOf()]).toEqual([mph, marks, aim]);
    table.do(nextTurn);
    expect([table.a().mph, crashOf()]).toEqual([mph, 'none']);
  });

  test('a spinout rolls for each tire, slows 20 mph a turn, and ends on a control roll at −6', () => {
    const table = crashed(9);
    [1, 2, 3, 1].forEach(table.answer);
    expect([tires(table.a()), table.change(drive(1, DRIFT))]).toEqual([[1, 2, 3, 1], 'Roan is out of control.']);
    table.do(nextTurn);
    table.do(playWipeout(1), 3);
    expect(damageMarks(table.a())).toEqual(expect.arrayContaining(['Spinning', 'Slows 20 mph a turn']));
    table.do(playWipeout(1), 4);
    table.do(nextTurn);
    expect(table.a().mph).toBe(40);
  });

  test('a spinout that bursts two tires goes back to table 1, sheds 30 mph a turn and cannot be ended', () => {
    const table = crashed(9);
    [4, 5, 1, 1, 2].forEach(table.answer);
    table.do(nextTurn);
    expect([table.a().mph, table.change(playWipeout(1))]).toEqual([30, 'Roan: it cannot be steered.']);
  });

  test('a spinning car that is hit, fails its roll and gets a lesser result just keeps spinning (p. 17)', () => {
    const table = crashed(9);
    [1, 1, 1, 1].forEach(table.answer);
    // A D1 at 60 mph is −1: 9 on table 2, and then a minor skid.
    table.do(hit(3), 1, 10, 4);
    expect(table.said).toContain('Minor skid');
    expect(table.a()).toMatchObject({ mph: 60, wipeout: { result: 'spinout' } });
  });

  // The Roan's sides have 4 points and its top 2, which stops 6.
  test('a roll takes a die on the right, the top, the left and then each tire, and ends upright', () => {
    const table = crashed(11);
    table.do(playWipeout(1), 2, 4);
    table.do(playWipeout(1), 6);
    expect(damageMarks(table.a())).toContain('Rolling, top down');
    table.do(playWipeout(1), 1);
    table.do(playWipeout(1), 1, 1, 2, 3);
    expect([armorOf(table.a()), tires(table.a())]).toMatchObject([{ right: 2, top: 1, left: 3 }, [1, 1, 2, 3]]);
    [0, 1, 2].forEach(() => table.do(nextTurn));
    expect([table.a().mph, table.a().wipeout]).toEqual([0, undefined]);
  });

  test('a car that stops on its side stays wrecked, and a 4 sets it alight', () => {
    const table = crashed(13);
    table.answer(4);
    table.do(playWipeout(1), 1, 1);
    [0, 1, 2].forEach(() => table.do(nextTurn));
    expect([damageMarks(table.a()), table.said]).toEqual([
      ['Wrecked, left down', 'On fire'],
      expect.stringContaining('is on fire'),
    ]);
  });

  test('a roll cage keeps the ground out, and halves what a ram lets in, rounding up', () => {
    const bare = stock('roan', { hasRollCage: true, armor: { ...stock('roan').design.armor, left: 0, front: 0 } });
    const rolled = crashed(11, bare);
    rolled.do(playWipeout(1), 1, 6);
    expect(rolled.said).toContain('no damage inside');
    const rammed = going(20, bare);
    rammed.change(rammed.crash({ 'b-mph': 30 }, 11));
    expect(rammed.said).toContain('Roan takes 7');
    expect(rammed.question().prompt).toContain('for 4 damage');
  });

  test('a vault of 3 inches lands on its top, with the ram dice for its speed, and hurts even an armored driver', () => {
    const table = going(60, stock('roan', ARMORED));
    table.change(drive(1, bend(90)));
    // 11 at +4; the left tires; 3 inches; two thirds of 9 on 7d, which the top's 2 points stop.
    [1, 11, 1, 3, 3, 3].forEach(table.answer);
    expect(table.question().prompt).toBe('It lands top down: roll 7d6');
    table.answer(9);
    expect(table.a()).toMatchObject({
      damageTaken: { 'front-left': 3, 'back-left': 3 },
      crew: [{ damagePoints: 2, bodyArmor: 3 }],
      wipeout: { result: 'vault', quarterTurns: 6 },
    });
    table.answer(6);
    table.do(playWipeout(1), 2, 3);
    expect(damageMarks(table.a())[0]).toBe('Rolling, right down');
  });
});

describe('collisions', () => {
  const intoWall = (table, shown, changes) =>
    table.crash({ b: 'object', 'b-dp': 20, ...changes }, shown, { id: undefined });

  test('a Katydid at 40 mph that rolls 12 against 20 DP stops dead, with a D4 and handling −3', () => {
    const table = going(40, 'katydid');
    table.do(intoWall(table, 12));
    expect([table.a().mph, table.a().handling, table.said]).toEqual([0, -3, expect.stringContaining('D4')]);
  });

  test('the control roll is at the speed from before, on table 2', () => {
    const table = going(50);
    table.change(intoWall(table, 12));
    expect([table.a().mph, table.question().prompt]).toEqual([0, 'Control roll: 3 or more on 1d6']);
    table.answer(2);
    expect(table.question().prompt).toBe('Crash table 2: roll 2d6 at +3');
  });

  test('a head-on names the car that is pushed', () => {
    const table = going(30);
    table.do(table.crash({ 'b-mph': 20 }, 18));
    expect(table.said).toContain('Katydid is pushed');
  });

  test('a Darter’s driver in body armor who takes 3 in a collision is dead, but shrugs off 3 from a gun', () => {
    const [rammed, shot] = [0, 1].map(() => fightOf(stock('darter', ARMORED), 'katydid'));
    rammed.do(rammed.crash({ 'b-mph': 20 }, 5), 3, 1);
    expect([rammed.a().crew, damageMarks(rammed.a())]).toMatchObject([
      [{ damagePoints: 0, bodyArmor: 3 }],
      ['Driver is dead'],
    ]);
    shot.do(hit(3, 3), 1);
    expect([shot.a().crew, shot.a().handling]).toMatchObject([[{ damagePoints: 3, bodyArmor: 0 }], 0]);
  });

  test('two front guns share 3 points of a collision, 2 and 1 (p. 29)', () => {
    const { mounted, armor } = stock('roan').design;
    const twin = stock('roan', { mounted: [...mounted, ...mounted], armor: { ...armor, front: 0 } });
    const table = fightOf(twin, 'katydid');
    table.change(table.crash({ 'b-mph': 20 }, 5));
    table.answer(3);
    table.answer(table.question().options.indexOf('The front weapons, evenly') + 1);
    expect(table.a().arms.map(({ damagePoints }) => damagePoints)).toEqual([1, 2]);
  });
});

describe('wounds', () => {
  // The hit is a D1, and the wound a D2. Inside are the gun, the driver and the gunner.
  test('a wounded driver is a D2, and then recovers handling, crashes and shoots at −2', () => {
    const table = going(60, 'roan', { driverSkill: 2 });
    table.do(hit(5, 1), 2, 2);
    expect([crewOf(table.a()), table.a().handling]).toEqual([[2, 3], -2]);
    table.do(nextTurn);
    expect(table.a().handling).toBe(-1);
    table.change(drive(1, STEEP_DRIFT));
    table.answer(1);
    expect(table.question().prompt).toBe('Crash table 1: roll 2d6 at +1');
    const wounded = () => shotPreset(table.a(), table.a().arms[0]).wounded;
    expect(wounded()).toBe(false);
    table.putOut(1);
    expect(wounded()).toBe(true);
  });

  test('at 1 DP a gunner is unconscious, and cannot fire', () => {
    const table = going(0);
    table.do(hit(2, 2), 3);
    expect(damageMarks(table.a())).toEqual(['Gunner is unconscious']);
    expect(table.change(table.shot({ role: 'gunner' }))).toBe('Roan has no gunner able to fire.');
  });

  test('a cycle whose rider is knocked out goes straight to table 1, at +4', () => {
    const table = going(40, 'darter');
    table.change(hit(2, 2));
    table.answer(1);
    expect(table.question().prompt).toBe('Crash table 1: roll 2d6 at +3');
  });

  test('a gunner steers at +D2, and a vehicle with nobody to drive slows by 5 a turn', () => {
    const [car, outfit] = [going(30), going(30, OUTFIT)];
    for (const table of [car, outfit]) {
      table.set(1, { crew: changedAt(table.a().crew, 0, { damagePoints: 1 }) });
      table.do(nextTurn);
    }
    car.do(drive(1, DRIFT));
    expect([car.a().mph, car.a().handling, outfit.a().mph]).toEqual([30, -2, 25]);
    expect(outfit.change(drive(1, DRIFT))).toBe('Nobody can steer Hummingbird.');
  });
});

describe('tires', () => {
  test('a tire shot off sets −6, costs 3 HC and is a D6; a second cripples the car', () => {
    const table = fightOf(carrying('submachine-gun'), 'roan');
    table.set(2, { mph: 40 });
    const shot = () => table.change(table.shot({ target: 'compact-tire', inches: 0.5 }));
    shot();
    [1, 4, 3].forEach(table.answer);
    expect([table.b().handling, classLeft(table.b())]).toEqual([-6, -2]);
    expect(table.question().prompt).toBe('Crash table 2: roll 2d6 at +3');
    table.answer(2);
    shot();
    [2, 4, 4].forEach(table.answer);
    expect(table.question().prompt).toBe('Crash table 1: roll 2d6 at +3');
    table.answer(2);
    table.do(nextTurn);
    expect([table.b().mph, classLeft(table.b())]).toEqual([0, -2]);
    expect(table.said).toContain('comes to rest');
  });

  test('a tire worn through by debris costs 2 HC, until a rematch', () => {
    const table = going(10, 'roan', { damageTaken: { 'front-left': 3 } });
    table.do(drive(1, ROAD_HAZARDS[0]), 4, 1, 1, 1, 2);
    expect([classLeft(table.a()), damageMarks(table.a())]).toEqual([-1, ['Front left tire: lost']]);
    table.do(rematch);
    expect([classLeft(table.a()), table.a().handling]).toEqual([1, 1]);
  });
});

test('a shot at the side can be moved to the top, which has only its own armor', () => {
  const table = fightOf('roan', 'katydid');
  table.change(table.shot({ side: 'side' }));
  expect(table.question().options).toEqual(['Left', 'Right', 'Top', 'Underbody']);
  [3, 3].forEach(table.answer);
  expect(table.said).toContain('top: no armor lost, and 2 damage inside');
});
