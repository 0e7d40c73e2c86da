// Each calculator is filled in from a link, as a player would from the record sheet. The tracker works from its card.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterEdit } from '@/core/questions';
import { sum } from '@/core/round';
import { controlSheet, damageOf, fightOf } from '../../../../tests/support/power-armor';
import { inputsOf } from '../../../../tests/support/table';
import { hazardsOf } from '../rules/combat/blow';
import { shotResults, suitToHit } from '../rules/combat/to-hit';
import { SAMPLES } from '../rules/design/samples';
import { attack, incomingFrom } from '../rules/fight/attacks';
import { takeHit } from '../rules/fight/harm';
import { setSpeed, takeHazard } from '../rules/fight/moves';
import { suitUp } from '../rules/fight/suit-up';
import { controlFrom, CRASH } from './crash/crash-fields';
import { DAMAGE, damagePreset } from './damage/damage-fields';
import { shotFrom, TO_HIT, toHitPreset } from './to-hit/to-hit-fields';

const between = (min, max) => fc.integer({ min, max });
const DIE = between(1, 6);
const link = (values) => String(new URLSearchParams(values));
const speedsOf = ({ reverseMph, topMph }) => between(-reverseMph / 2.5, topMph / 2.5).map((steps) => steps * 2.5);

const SUITS = fc.constantFrom(...SAMPLES).chain(({ name, design }) => {
  const suit = suitUp(1, name, design, {});
  return fc
    .record({
      armor: between(0, 3),
      operator: between(2, 3),
      mph: speedsOf(suit),
      status: between(-6, -1),
      skill: between(0, 3),
    })
    .map(({ armor, operator, ...rest }) => ({
      ...suit,
      ...rest,
      checkedMph: rest.mph,
      left: { ...suit.left, armor, operator },
    }));
});

test('a shot needs the same roll, and does the same damage and hazards', () => {
  const shots = fc.record({
    firer: SUITS,
    target: SUITS,
    place: fc.nat(2),
    arc: fc.constantFrom('front', 'side', 'back'),
    inches: fc.nat(8),
    roll: between(2, 12),
    die: DIE,
    exposed: DIE,
  });
  let hits = 0;
  fc.assert(
    fc.property(shots, ({ firer, target, place, arc, inches, roll, die, exposed }) => {
      const gun = firer.guns[place];
      const weapon = gun ? { weapon: gun.name } : { attack: 'punch', skill: firer.skill };
      const speeds = { 'own-mph': Math.abs(firer.mph), backward: firer.mph < 0, 'target-mph': Math.abs(target.mph) };
      const aim = { 'target-arc': arc, inches };
      const typed = shotFrom(
        inputsOf(
          TO_HIT,
          link({ ...weapon, ...speeds, ...aim, wounded: firer.left.operator < 3, target: `${target.frame}-suit` }),
        ),
      );
      const needed = suitToHit(typed).needed.value;
      const { hit, miss } = shotResults(shotFrom(inputsOf(TO_HIT, link(aim), toHitPreset(firer, gun, target))), roll);
      const lands = roll > 2 && roll >= needed;
      expect([!!hit, !!miss]).toEqual([lands, !lands]);
      const table = fightOf(firer, target);
      table.do(attack(1, gun?.mount, hit ?? miss, 2));
      if (!hit) return;

      hits++;
      const dice = { damage: die * (gun?.damage.count ?? 1), rolls: exposed };
      const cause = { attack: gun ? 'vehicular' : 'punch', from: arc === 'back' ? 'rear' : arc };
      const { allocation, hit: landed } = damageOf(link({ ...target.left, ...cause, ...dice }));
      const preset = damagePreset(target, incomingFrom(hit, gun, target));
      table.change(takeHit(2, damageOf(link(dice), { ...preset, damage: dice.damage }).hit));
      expect(allocation.after).toMatchObject(table.state.suits[1].left);
      while (table.question()?.id === 'control') table.answer(6);
      const difficulty = sum(hazardsOf(landed, allocation).map((each) => each.difficulty));
      expect(table.state.suits[1]).toMatchObject({
        posture: allocation.locksUp ? 'prone' : 'standing',
        status: Math.max(-6, target.status - difficulty),
      });
    }),
    { numRuns: 150 },
  );
  expect(hits).toBeGreaterThan(25);
});

test('a hazard leaves the same handling and crash, and a fall the same damage', () => {
  const hazards = fc.record({
    suit: SUITS,
    steps: fc.nat(6),
    maneuver: fc.nat(6),
    control: between(1, 3),
    roll: between(2, 12),
    die: DIE,
    from: fc.constantFrom('front', 'rear'),
  });
  let falls = 0;
  fc.assert(
    fc.property(hazards, ({ suit, steps, die, from, ...entered }) => {
      const mph = Math.abs(suit.mph);
      const braking = Math.min(mph, steps * 2.5);
      const card = {
        mph,
        braking,
        backward: suit.mph < 0,
        status: suit.status,
        skill: suit.skill,
        wounded: suit.left.operator < 3,
      };
      const { status, handled } = controlFrom(inputsOf(CRASH, link({ ...card, ...entered })));
      const slowed = suit.mph - Math.sign(suit.mph) * braking;
      const table = fightOf(suit);
      table.do(setSpeed(1, slowed));
      table.change(takeHazard(1, controlSheet(table.suit, entered).handled));
      const { isFall, id } = handled.crash ?? {};
      expect(table.suit).toMatchObject({
        status: status.value,
        mph: isFall ? 0 : slowed,
        posture: isFall ? 'prone' : 'standing',
        isSkidding: isFall === false,
        isJammed: id === 'jammed',
      });
      if (!isFall) return;

      falls++;
      const answers = { fall: die, landing: from === 'front' ? 1 : 2, phase: 1, stun: 7 };
      while (table.question()) table.answer(answers[table.question().id]);
      const { allocation } = damageOf(link({ ...suit.left, attack: 'fall', mph, from, roll: die }));
      expect(allocation.after).toMatchObject(table.suit.left);
      expect(table.suit.stunnedPhases > 0).toBe(id !== 'fall');
    }),
    { numRuns: 200 },
  );
  expect(falls).toBeGreaterThan(15);
});

test.each([
  ['another hazard', CRASH, 'other=5&control=1&roll=12', { other: 6 }, { control: null, roll: null }],
  ['another control roll', CRASH, 'other=5&control=1&roll=12', { control: 2 }, { control: 2, roll: null }],
  ['another skill', CRASH, 'other=5&control=1&roll=12', { skill: 1 }, { control: 1, roll: null }],
  ['other ram dice', DAMAGE, 'attack=collision&mph=40&roll=16', { mph: 60 }, { roll: null }],
  ['other armor', DAMAGE, 'attack=collision&mph=40&roll=16', { armor: 3 }, { roll: 16 }],
  ['other damage dice', DAMAGE, 'damage-dice=1&damage=4', { 'damage-dice': 2 }, { damage: null }],
  ['another cause', DAMAGE, 'left-arm=3&rolls=1', { attack: 'hand' }, { rolls: [] }],
  ['another hit', DAMAGE, 'left-arm=3&rolls=1', { damage: 9 }, { rolls: [] }],
  ['another range', TO_HIT, 'roll=9', { inches: 9 }, { roll: null }],
  ['another target', TO_HIT, 'sustained=third-shot', { target: 'tire' }, { sustained: 'first-shot' }],
  ['a punch', TO_HIT, 'skill=2', { attack: 'punch' }, { skill: 0 }],
])('%s clears what answered the old question, and no more', (_, tool, query, edit, left) =>
  expect(afterEdit(tool, inputsOf(tool, query), edit)).toMatchObject(left),
);
