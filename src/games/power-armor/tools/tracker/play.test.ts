import { describe, expect, test } from 'vitest';
import { skipping } from '@/core/answering';
import { controlSheet, damageOf, fightOf, TIN } from '../../../../../tests/support/power-armor';
import { inputsOf } from '../../../../../tests/support/table';
import { suitToHit } from '../../rules/combat/to-hit';
import { phaseLostTo, setbacks, whyCannotAttack } from '../../rules/fight/able';
import { attack, incomingFrom } from '../../rules/fight/attacks';
import { leave } from '../../rules/fight/fight';
import { takeHit } from '../../rules/fight/harm';
import { setSpeed, takeHazard, takePosture } from '../../rules/fight/moves';
import { nextTurn } from '../../rules/fight/next-turn';
import { brakedMph, mphAtHazard } from '../../rules/fight/suit-in-play';
import { TASKS } from '../../rules/fight/tasks';
import { damagePreset } from '../damage/damage-fields';
import { shotFrom, TO_HIT, toHitPreset } from '../to-hit/to-hit-fields';

const going = (mph, more = {}) => fightOf({ mph, checkedMph: mph, ...more });
const control = (table, entered) => takeHazard(1, controlSheet(table.suit, entered).handled);
const reasons = ({ suit }) => [...suit.guns, undefined].map((gun) => whyCannotAttack(suit, gun, false));
const HIT = { isHit: true, from: 'rear', isAtWeapon: false, inches: 2 };

function wait(table, turns) {
  for (let turn = 0; turn < turns; turn++) table.do(nextTurn);
  return table.suit;
}

describe('attacks', () => {
  test('a gun spends a shot and a laser spends power', () => {
    const table = fightOf({});
    table.do(attack(1, 'front', HIT));
    table.do(attack(1, 'left-arm', HIT));
    expect([table.suit.charge, table.suit.guns[1].shots]).toEqual([49, 9]);
  });

  test('a gun fired twice in a turn gets a warning and goes through', () => {
    const table = fightOf({});
    table.do(attack(1, 'left-arm', HIT));
    table.do(attack(1, 'left-arm', HIT));
    expect([table.said, table.suit.guns[1].shots]).toEqual([expect.stringContaining('already made'), 8]);
    wait(table, 1);
    table.do(attack(1, 'left-arm', HIT));
    expect(table.said).not.toContain('already');
  });

  test('so does a second weapon, since the operator has one attack a turn', () => {
    const table = fightOf({});
    table.do(attack(1, 'front', HIT));
    table.do(attack(1, 'left-arm', HIT));
    expect(table.said).toContain('already made an attack');
  });

  test.each([
    ['Plant destroyed', { left: { ...TIN.left, plant: 0 } }],
    ['Operator dead', { left: { ...TIN.left, operator: 0 } }],
    ['Operator unconscious', { left: { ...TIN.left, operator: 1 } }],
    ['Jammed', { isJammed: true }],
    ['Out of power', { charge: 0 }],
    ['Stunned', { stunnedPhases: 5 }],
  ])('a suit can neither punch, fire nor move: %s', (why, state) => {
    const table = fightOf(state);
    for (const change of [attack(1, undefined, HIT), attack(1, 'left-arm', HIT), setSpeed(1, 2.5), setSpeed(1, -2.5)])
      expect(table.change(change)).toContain(why);
  });

  test('nobody can aim at a weapon on a suit that shows none', () => {
    const table = fightOf({}, { name: 'Bare', left: { ...TIN.left, 'left-arm': 0 } });
    expect(table.change(attack(1, 'front', { ...HIT, isAtWeapon: true }, 2))).toContain('Bare has no arm');
  });

  test('a hit hands on its side and its dice, or the weapon aimed at', () => {
    expect(damagePreset(TIN, incomingFrom(HIT, TIN.guns[1], TIN))).toMatchObject({
      attack: 'vehicular',
      from: 'rear',
      'damage-dice': 1,
      damage: null,
    });
    expect(incomingFrom({ ...HIT, isAtWeapon: true }, undefined, TIN)).toMatchObject({
      cause: 'punch',
      from: 'left-arm',
    });
  });
});

describe('nothing to apply until the dice are in', () => {
  test('a control roll, and then the crash roll that a failure calls for', () => {
    const sheet = (dice) => controlSheet({ ...TIN, mph: 15, checkedMph: 15 }, { other: 5, ...dice }).handled;
    expect([{}, { roll: 8 }, { control: 2 }].map(sheet)).toEqual([undefined, undefined, undefined]);
    expect(sheet({ control: 3, roll: 8 })).toMatchObject({ newStatus: -6, crash: undefined });
    expect(sheet({ control: 2, roll: 8 }).crash.id).toBe('fall');
  });

  test('damage that is blank, left at 0 or more than the dice can show', () => {
    const hit = (damage, dice) => damageOf('', { ...damagePreset(TIN), from: 'rear', damage, ...dice }).hit;
    expect([hit(null), hit(0), hit(7, { 'damage-dice': 1 })]).toEqual([undefined, undefined, undefined]);
    expect(hit(0, { 'damage-dice': 1, 'damage-plus': -2 }).points).toBe(0);
    expect(hit(6, { 'damage-dice': 1 }).points).toBe(6);
  });

  test('the 1 in 6 for an arm weapon, which only fire from the front or side needs', () => {
    const struck = (query) => damageOf(`left-arm=3&${query}`).hit?.struck;
    expect(['from=front', 'from=side&rolls=1', 'from=side&rolls=2', 'from=rear', 'attack=punch'].map(struck)).toEqual([
      undefined,
      'left-arm',
      'side',
      'rear',
      'front',
    ]);
  });
});

describe('speed', () => {
  test('a D4 takes handling from −1 to −5, and it then recovers by 1 a turn', () => {
    const table = going(10);
    table.do(control(table, { other: 4 }));
    expect([table.suit.status, wait(table, 1).status, wait(table, 9).status]).toEqual([-5, -4, -1]);
  });

  test('braking is measured from the start of the turn, and counted once', () => {
    const table = going(12.5);
    expect([15, 5, -2.5].map((mph) => brakedMph({ ...table.suit, mph }))).toEqual([0, 7.5, 12.5]);
    table.do(setSpeed(1, 5));
    table.do(control(table));
    expect([table.suit.status, table.suit.mph, brakedMph(table.suit)]).toEqual([-3, 5, 0]);
  });

  test('a suit that goes from 10 mph forward to 5 backward rolls for control at 10 mph', () =>
    expect([12.5, 5, -5].map((mph) => mphAtHazard({ ...TIN, checkedMph: 10, mph }))).toEqual([12.5, 10, 10]));

  test.each([
    [-5, -5],
    [-7.5, -2.5],
    [10, -5],
    [-5, 5],
    [-5, 0],
  ])('Control leaves alone a speed that went from %d to %d', (from, to) => {
    const table = going(from);
    table.do(setSpeed(1, to));
    table.do(control(table));
    expect(table.suit.mph).toBe(to);
  });

  test.each([
    ['Next turn', nextTurn],
    ['going prone', takePosture(1, 'lying-down')],
  ])('%s warns of a braking hazard that was never taken', (_, change) => {
    const table = going(10);
    table.do(setSpeed(1, 0));
    table.do(change);
    expect(table.said).toContain('never took the D3 for braking by 10 mph');
  });

  test('top speed cannot be passed, on the card or through Control, and hard acceleration gets a warning', () => {
    const table = going(0);
    for (const change of [setSpeed(1, 17.5), setSpeed(1, -10), control(table, { mph: 20 })])
      expect(table.change(change)).toContain('Too fast');
    table.do(setSpeed(1, 7.5));
    expect(table.said).toContain('its acceleration is 5');
  });

  test('a mile at top speed uses a thirtieth of the charge, and a blinding searchlight 1 PU a turn', () => {
    expect(wait(going(15), 240).charge).toBeCloseTo(50 - 50 / 30, 5);
    expect(wait(fightOf({ isBlinding: true }), 3).charge).toBe(47);
  });

  test('a suit that runs out of power stops as the turn ends', () =>
    expect(wait(going(10, { charge: 1, isBlinding: true }), 1)).toMatchObject({ mph: 0, posture: 'standing' }));
});

describe('posture', () => {
  test('lying down takes 2 turns with no attacks, and then only arms are used', () => {
    const table = fightOf({});
    table.do(takePosture(1, 'lying-down'));
    wait(table, 1);
    expect(reasons(table)).toEqual(['Going prone', 'Going prone', 'Going prone']);
    wait(table, 1);
    expect(reasons(table)).toEqual(['Prone: arms only', undefined, undefined]);
  });

  test('getting up takes 5 turns', () => {
    const table = fightOf({ posture: 'prone' });
    table.do(takePosture(1, 'getting-up'));
    expect([wait(table, 4).posture, wait(table, 1).posture]).toEqual(['getting-up', 'standing']);
  });

  test.each([
    ['from phase 3', {}, 3],
    ['after a stun that ends in phase 2', { stunnedPhases: 2 }, 1],
  ])('a suit that gets up %s is on its feet for phase 3, five turns on', (_, state, phase) => {
    const table = fightOf({ posture: 'prone', ...state });
    table.do(takePosture(1, 'getting-up', phase));
    expect([wait(table, 4).posture, wait(table, 1).posture]).toEqual(['getting-up', 'standing']);
    expect(table.said).toBe('Tin is standing from phase 3.');
    expect([2, 3].map((each) => phaseLostTo(table.suit, each))).toEqual(['rise', undefined]);
    table.do(attack(1, 'front', HIT));
    expect(table.said).toContain('getting up through phase 2 of this turn');
    expect(setbacks(wait(table, 1))).toEqual([]);
  });
});

describe('hits and wounds', () => {
  const struck = (points) => takeHit(1, { points, struck: 'side', isAttack: true });

  test('a hit for 4 on armor is a D1, and one that also wounds the operator a further D2', () => {
    const [dented, wounded] = [going(10), going(10)];
    dented.do(struck(4));
    wounded.do(struck(5));
    expect([dented.suit.status, wounded.suit.status]).toEqual([-2, -4]);
    expect(wounded.said).toContain('Operator loses 1, 2 left: wounded.');
  });

  // At 15 mph, −6 needs 3. The crash roll is −1 for the D2, −2 for the speed and +2 for the wound.
  test('the wound’s hazard asks for its dice, and the crash roll feels the wound', () => {
    const table = going(15, { status: -3 });
    table.change(struck(5));
    expect(table.question().prompt).toBe('Control roll: 3 or more on 1d6');
    table.answer(2);
    expect(table.question().prompt).toBe('Crash table: roll 2d6, before −1');
    table.answer(7);
    expect([table.suit.posture, table.question().id]).toEqual(['prone', 'fall']);
  });

  test('a hit leaves braking still to be taken, and a prone suit has no control to lose', () => {
    const [braking, prone] = [going(15), fightOf({ posture: 'prone' })];
    braking.do(setSpeed(1, 5));
    for (const table of [braking, prone]) table.do(struck(1));
    expect([brakedMph(braking.suit), prone.suit.status]).toEqual([10, -1]);
  });

  test('a wounded operator shoots at −2 and punches at −1', () => {
    const hurt = { ...TIN, left: { ...TIN.left, operator: 2 } };
    const needed = (suit, gun) => suitToHit(shotFrom(inputsOf(TO_HIT, '', toHitPreset(suit, gun)))).needed.value;
    expect([TIN.guns[1], undefined].map((gun) => needed(hurt, gun) - needed(TIN, gun))).toEqual([2, 1]);
  });

  test('a machine gun at a cycle’s tire at night needs 10 (Car Wars Classic, p. 27)', () => {
    const link = 'weapon=machine-gun&inches=0.5&target=cycle-tire&visibility=night&other=1';
    expect(suitToHit(shotFrom(inputsOf(TO_HIT, link))).needed.value).toBe(10);
  });

  test('a suit that is flung to 90 mph at −6 loses control with no die to save it', () =>
    expect(controlSheet({ ...TIN, mph: 90, checkedMph: 90 }, { other: 5, roll: 2 }).handled.crash.id).toBe('fall'));
});

// Braking from 15 mph to 0 is a D5, and the crash roll is then at +0. The fall does a third of 1d6−1.
describe('crashes', () => {
  function crashed(roll, state) {
    const table = going(15, state);
    table.do(setSpeed(1, 0));
    table.change(control(table, { control: 1, roll }));
    return table;
  }

  test('a skid spoils aim for one turn', () => {
    const table = crashed(4);
    expect([table.suit.isSkidding, wait(table, 1).isSkidding]).toEqual([true, false]);
  });

  test('a fall after braking to 0 does the damage for 15 mph, even after Next turn', () => {
    const table = crashed(7, { left: { ...TIN.left, armor: 0 } });
    expect(table.change(attack(1, 'left-arm', HIT))).toContain('Fall not settled');
    table.change(nextTurn);
    expect(table.question().prompt).toBe('Roll 1d6−1 for the fall at 15 mph');
    // A 6, on its back, in phase 4.
    [6, 2, 4].forEach(table.answer);
    expect(table.suit).toMatchObject({ posture: 'prone', left: { plant: 1 } });
    expect(setbacks(table.suit)).toEqual(['Sliding through phase 2 of this turn']);
  });

  test('a fall in phase 4 slides for 3 phases, and a stun of 7 then ends two turns on', () => {
    const table = crashed(9);
    [1, 4, 7].forEach(table.answer);
    expect(setbacks(table.suit)).toEqual([
      'Sliding through phase 2 of next turn',
      'Stunned through phase 4, 2 turns from now',
    ]);
    wait(table, 1);
    expect(table.change(attack(1, 'left-arm', HIT))).toContain('Stunned');
    expect(setbacks(wait(table, 1))).toEqual(['Stunned through phase 4 of this turn']);
    table.do(attack(1, 'left-arm', HIT));
    expect(table.said).toContain('can attack only after that');
    expect([setbacks(wait(table, 1)), table.said]).toEqual([[], 'Tin is no longer stunned.']);
  });

  test('a 12 jams the suit for good', () => {
    const table = crashed(12);
    [1, 1, 2].forEach(table.answer);
    wait(table, 9);
    expect(reasons(table)).toEqual(['Jammed', 'Jammed', 'Jammed']);
  });

  test('skipping a fall is logged, and removing the suit drops it', () => {
    const [skipped, left] = [crashed(7), crashed(7)];
    skipped.do(skipping(TASKS));
    expect(skipped.said).toBe('Skipped for Tin: Roll 1d6−1 for the fall at 15 mph.');
    left.do(leave(1));
    expect(left.state).toEqual({ suits: [], due: [] });
  });

  test.each([
    [12.5, { front: TIN.left.front - 1, operator: 3 }],
    [-7.5, { front: TIN.left.front, operator: 2 }],
  ])('losing the plant at %d mph drops the suit the way it was going', (mph, left) => {
    const table = going(mph);
    table.do(takeHit(1, { points: 6, struck: 'rear' }), 6);
    expect(table.suit).toMatchObject({ mph: 0, posture: 'prone', left: { armor: 0, plant: 0, ...left } });
  });
});
