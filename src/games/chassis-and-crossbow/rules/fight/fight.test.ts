import { describe, expect, test } from 'vitest';
import { skipping } from '@/core/answering';
import { armorOf, carrying, crewOf, fightOf, OUTFIT, stock } from '../../../../../tests/support/chassis-and-crossbow';
import { shotPreset } from '../../tools/tracker/presets';
import { damageMarks } from './condition';
import { dropSpikes, swing, troubleWith, usualFirer, warningsFor } from './firing';
import { takeHit } from './hits';
import { TASKS } from './tasks';
import { nextTurn } from './turn';
import { leave } from './vehicle';

const MISS = { isHit: false };

describe('joining', () => {
  test('a second Roan gets its own name and id', () =>
    expect(fightOf('roan', 'roan').b()).toMatchObject({ id: 2, name: 'Roan 2' }));

  test('cycles, sidecars and a ring mount’s roof have no skin', () => {
    const { vehicles } = fightOf('roan', 'rat-patrol-special', OUTFIT).state;
    const bare = vehicles.map(({ plates }) => plates.filter(({ hasSkin }) => !hasSkin).map(({ face }) => face));
    expect(bare).toEqual([[], ['top'], ['front', 'back', 'sidecar']]);
  });

  test('the Ferret weighs 1,280 lb as printed, and 50 more once it is changed and its mount counts', () =>
    expect(fightOf('ferret', stock('ferret', {})).state.vehicles).toMatchObject([
      { weightLb: 1280 },
      { weightLb: 1330 },
    ]));
});

describe('firing', () => {
  test('a crossbow shot in turn 1 reloads through turns 2 and 3, and is loaded in turn 4', () => {
    const table = fightOf(carrying('crossbow'), 'roan');
    table.do(table.shot({}, MISS));
    for (const left of ['2 turns', '1 turn']) {
      table.do(nextTurn);
      expect(table.change(table.shot({}, MISS))).toBe(`Crossbow: reloading, ${left}.`);
    }
    table.do(nextTurn);
    expect(table.said).toBe('Katydid: Crossbow is loaded.');
    expect(table.a().arms[0]).toMatchObject({ shots: 9, reloadLeft: 0 });
  });

  test('two people reload an AV crossbow in two turns, but one survivor needs four', () => {
    const [two, one] = [0, 1].map(() => fightOf(carrying('av-crossbow'), 'roan'));
    two.do(two.shot({}, { ...MISS, hasTwoLoaders: true }));
    one.putOut(0);
    expect(one.change(one.shot({}, { ...MISS, hasTwoLoaders: true }))).toMatch(/only one person/);
    one.do(one.shot({}, MISS));
    expect([two, one].map(({ a }) => a().arms[0].reloadLeft)).toEqual([2, 4]);
  });

  test('a gun fired twice in a turn warns and goes through, and is free again next turn', () => {
    const table = fightOf('roan', 'katydid');
    const warns = () => (table.do(table.shot({}, MISS)), table.said.includes('already been used this turn'));
    expect([warns(), warns()]).toEqual([false, true]);
    table.do(nextTurn);
    expect([warns(), table.a().arms[0].shots]).toEqual([false, 17]);
  });

  test('a lone rider who has fired one weapon is warned off a second', () => {
    const weapons = ['rifle', 'shotgun'].map((weapon) => ({ weapon, shots: 5 }));
    const { crew } = stock('darter').design;
    const table = fightOf(stock('darter', { crew: [{ ...crew[0], weapons }] }), 'roan');
    table.do(table.shot({}, MISS));
    expect(warningsFor(table.a(), table.a().arms[1])).toMatchObject([{ text: expect.stringContaining('Everyone') }]);
  });

  test('a gunner at 0 DP is not preselected and cannot fire, so the driver takes over', () => {
    const table = fightOf('roan', 'katydid');
    expect(usualFirer(table.a(), table.a().arms[0])).toBe('gunner');
    table.putOut(1);
    expect(shotPreset(table.a(), table.a().arms[0]).role).toBe('driver');
    expect(table.change(table.shot({ role: 'gunner' }, MISS))).toBe('Roan has no gunner able to fire.');
    table.do(table.shot({}, MISS));
  });

  test('nobody can take over a ring mount, or work a spikedropper once the whole crew is out', () => {
    const truck = fightOf('rat-patrol-special', 'roan');
    truck.putOut(1);
    expect(troubleWith(truck.a(), truck.a().arms[0])).toBe('Nobody can use it');
    const wagon = fightOf('battlewagon');
    [0, 1].forEach(wagon.putOut);
    expect(wagon.change(dropSpikes(1, 1))).toMatch(/nobody can use it/);
  });

  test('a shot that is out of range, or that no roll could make, is refused and costs nothing', () => {
    const table = fightOf(carrying('rifle'), 'roan');
    expect(table.change(table.shot({ inches: 21 }, MISS))).toMatch(/Out of range/);
    expect(table.change(table.shot({ other: -10 }))).toMatch(/cannot hit/);
    expect(table.a().arms[0].shots).toBe(10);
  });

  test('a ring mount needs two turns to go from front to back', () => {
    const table = fightOf('rat-patrol-special');
    table.do(swing(1, 0, 'back'));
    expect(table.said).toContain('only 90 degrees');
    table.do(swing(1, 0, 'left'));
    table.do(nextTurn);
    table.do(swing(1, 0, 'back'));
    expect(table.said).not.toContain('only 90 degrees');
  });

  test('a pike that charges home at 55 mph does two dice and breaks', () => {
    const table = fightOf(carrying('pike'), 'roan');
    // 1 and 2 are stopped by 6 armor and 2 skin.
    table.do(table.shot({ pike: 'charge', 'collision-mph': 55, side: 'front' }), 1, 2);
    expect(troubleWith(table.a(), table.a().arms[0])).toBe('Destroyed');
  });
});

describe('hits', () => {
  test('damage inside destroys the machine gun, and the rest goes on to the driver', () => {
    const table = fightOf('roan');
    table.do(takeHit(1, 'front', { blow: 'vulcan', dealt: 12, lost: 1, harm: 5 }), 1, 1);
    expect([armorOf(table.a()).front, table.a().arms[0].damagePoints, crewOf(table.a())]).toEqual([5, 0, [1, 3]]);
  });

  test('a rifle’s 3 through the window puts the gunner out, with no armor and no referee’s die', () => {
    const table = fightOf(carrying('rifle'), 'roan');
    table.do(table.shot({ occupant: true }), 2);
    expect([crewOf(table.b()), damageMarks(table.b())]).toEqual([[3, 0], ['Gunner is dead']]);
  });

  test.each([
    ['submachine-gun', 3],
    ['grenade', 1],
  ])('a %s’s 3 on a tire marks %i on the card', (weapon, damage) => {
    const table = fightOf(carrying(weapon), 'roan');
    table.do(table.shot({ target: 'tire' }), 3, 3);
    expect(damageMarks(table.b())).toEqual([`Back left tire: ${damage} damage`]);
  });

  test('a shotgun at point blank does 4 on a 6, and otherwise 2', () => {
    const table = fightOf(carrying('shotgun'), 'roan');
    table.do(table.shot({ target: 'tire', inches: 0.5 }), 1, 6);
    table.do(table.shot({ target: 'tire', inches: 0.5 }), 2, 5);
    expect(table.b().damageTaken).toEqual({ 'front-left': 4, 'front-right': 2 });
  });

  // 6 less 4 armor and 1 skin is 1.
  test('a VLAW that reaches the driver gives the gunner half a die, and one that stops at the engine does not', () => {
    const [crew, engine] = [0, 1].map(() => fightOf(carrying('vlaw'), 'katydid'));
    crew.do(crew.shot({ side: 'front' }), 6, 3, 1, 3);
    engine.do(engine.shot({ side: 'front' }), 6, 3, 3);
    expect(crewOf(crew.b())).toEqual([2, 1]);
    expect([crewOf(engine.b()), damageMarks(engine.b())]).toEqual([[3, 3], ['Engine or other: 1 damage']]);
  });

  test('a sidecar’s 3 points stop 3 of a machine gun’s 6, and wear to 2', () => {
    const table = fightOf('roan', OUTFIT);
    table.do(table.shot({ side: 'back' }), 2, 6, 1);
    expect(armorOf(table.b())).toEqual({ front: 4, back: 3, sidecar: 2 });
    expect(table.said).toContain('3 damage inside');
  });

  test('a sidecar that is taken off takes its damaged tire with it', () => {
    const table = fightOf(carrying('rifle'), OUTFIT);
    table.do(table.shot({ target: 'tire' }), 3);
    expect(damageMarks(table.b())).toEqual(['Sidecar tire: 3 damage']);
    table.set(2, { plates: table.b().plates.slice(0, -1) });
    expect(damageMarks(table.b())).toEqual([]);
  });

  test('a hit waits through a new turn, says so when skipped, and leaves with its vehicle', () => {
    const table = fightOf('roan', 'katydid');
    table.change(table.shot({ side: 'front' }));
    table.change(nextTurn);
    expect(table.question().prompt).toBe('Machine gun: damage die');
    table.do(skipping(TASKS));
    expect(table.said).toBe('Skipped for Katydid: Machine gun: damage die.');
    table.change(table.shot({ side: 'front' }));
    table.do(leave(2));
    expect(table.state.due).toEqual([]);
  });
});

describe('ramming', () => {
  const HEAD_ON = { 'a-mph': 30, 'b-mph': 20 };

  // Two thirds of 24 is 16 each. The Roan's 6 points stop 18, and the Katydid's 4 stop 12.
  test.each([
    [[1], [3, 3]],
    [[2], [3, 3]],
    [
      [3, 1, 1],
      [0, 2],
    ],
  ])('a ram that puts 4 inside asks for the referee’s die: %j leaves the crew at %j', (dice, crew) => {
    const table = fightOf('roan', 'katydid');
    table.change(table.crash(HEAD_ON, 24));
    expect(table.question()).toMatchObject({ cite: 'ruling:breach-in-collisions', dice: { count: 1 } });
    dice.forEach(table.answer);
    expect([crewOf(table.b()), table.state.due]).toEqual([crew, []]);
  });

  test('a Roan that meets a Katydid head-on loses half its front, takes a D3, and regains a point a turn', () => {
    const table = fightOf('roan', 'katydid');
    table.do(table.crash(HEAD_ON, 18));
    expect([table.a(), table.b()]).toMatchObject([
      { mph: 5, handling: -2 },
      { mph: 0, handling: -1 },
    ]);
    expect([table.a(), table.b()].map((each) => armorOf(each).front)).toEqual([3, 2]);
    table.do(nextTurn);
    expect(table.a().handling).toBe(-1);
  });

  test('a rear-end on a faster car is refused', () => {
    const table = fightOf('roan', 'katydid');
    expect(table.change(table.crash({ type: 'rear', 'a-mph': 20, 'b-mph': 30 }, 0))).toMatch(/going faster/);
  });

  test('a sidecar’s 3 points stop a T-bone’s 4, and wear to 1', () => {
    const table = fightOf('roan', OUTFIT);
    table.do(table.crash({ type: 't-bone', 'a-mph': 30 }, 6, { isOnSidecar: true }));
    expect(armorOf(table.b())).toEqual({ front: 4, back: 3, sidecar: 1 });
  });
});
