import { expect, test } from 'vitest';
import { percentText } from '@/core/odds';
import { run } from '@/core/procedure';
import { played } from '../../../../tests/support/table';
import { controlNeeded, statusAfter } from './control';
import { FISHTAILS, isWorseThan, SKIDS_AND_ROLLS } from './crash-tables';
import { controlCheck, crashChance, keepControl } from './keep-control';
import { bend, BRAKING, difficultyOf, DRIFT, enemyFire, hazard, STEEP_DRIFT, swerve } from './maneuvers';

const check = (changes, driver = {}) =>
  controlCheck(
    { cause: 'maneuver', mph: 60, status: -3, difficulty: 3, ...changes },
    { skill: 0, isWounded: false, ...driver },
  );
const names = (changes, ...dice) => played(keepControl(check(changes)), ...dice).result.map(({ name }) => name);

test('at 60 mph from a status of 2, a drift is safe, a steep drift then needs 2, and a drift 3 (pp. 10–11)', () => {
  let status = 2;
  const needed = [DRIFT, STEEP_DRIFT, DRIFT].map(({ difficulty }) =>
    controlNeeded(60, (status = statusAfter(status, difficulty).value)),
  );
  expect(needed).toEqual([undefined, 2, 3]);
});

test('at 60 mph and −3 it needs 3, keeps control two times in three, and crashes at +1', () => {
  const { needed, keeps, modifier } = check();
  expect([needed, percentText(keeps), modifier.value]).toEqual([3, '66.7%', 1]);
});

test.each([
  ['a D4 (p. 17)', { mph: 40, difficulty: 4 }, {}, 1],
  ['a D1 (p. 17)', { mph: 40, difficulty: 1 }, {}, -2],
  ['20 mph (p. 17)', { mph: 20 }, {}, -2],
  ['a Driver +2', { mph: 40 }, { skill: 2 }, -2],
  ['a wounded driver', { mph: 40 }, { isWounded: true }, 2],
  ['a rider who is out, for a D2', { mph: 40, difficulty: 2, cause: 'rider-out' }, {}, 3],
])('the crash roll for %s', (_, changes, driver, modifier) =>
  expect(check(changes, driver).modifier.value).toBe(modifier),
);

test('the number or better keeps control, and less goes to table 1 after a maneuver and table 2 after a hazard', () => {
  expect([names({}, 3), names({}, 2, 6), names({ cause: 'hazard' }, 2, 6)]).toEqual([
    [],
    ['Severe skid'],
    ['Major fishtail'],
  ]);
});

test('a fishtail of 9 or more goes on to table 1', () =>
  expect(names({ cause: 'hazard' }, 1, 8, 2)).toEqual(['Minor fishtail, then worse', 'Minor skid']));

test('a safe status asks nothing, and XX or a crippled car only for the crash roll', () => {
  expect(names({ status: -1 })).toEqual([]);
  for (const changes of [{ mph: 90, status: -6 }, { cause: 'wheels-lost' }])
    expect(run(keepControl(check(changes)), []).question.id).toBe('crash-1');
});

// At +1 the rows take dice of 2–3, 4–5, 6–7, 8–9, 10–11 and 12. On table 2, 8 or more goes on: 15 ways in 36.
test('each result’s odds are counted from the 36 rolls', () => {
  const ways = (changes, rows) => rows.map((row) => Number(crashChance(check(changes), row).ways));
  expect(ways({}, SKIDS_AND_ROLLS)).toEqual([0, 3, 7, 11, 9, 5, 1, 0]);
  expect(ways({ cause: 'hazard' }, FISHTAILS)).toEqual([3, 18, 9, 6, 0]);
  expect(crashChance(check({ cause: 'hazard' }), SKIDS_AND_ROLLS[3])).toEqual({ ways: 15n * 11n, outOf: 1296n });
});

test('a car that is spinning ignores a minor skid (p. 17), but not a roll', () => {
  const named = (name) => SKIDS_AND_ROLLS.find((row) => row.name === name);
  expect(['Minor skid', 'Spinout', 'Rollover'].map((name) => isWorseThan(named(name), 'spinout'))).toEqual([
    false,
    false,
    true,
  ]);
});

test('bends, swerves, braking and enemy fire have the book’s difficulties', () => {
  const difficulties = (upsets) => upsets.map(({ difficulty }) => difficulty);
  expect(difficulties([bend(15), bend(45), bend(90), swerve(30)])).toEqual([1, 3, 6, 3]);
  expect(difficulties(BRAKING)).toEqual([1, 2, 3, 5, 7, 9, 11]);
  expect(difficulties([0, 1, 5, 6, 9, 10, 30].map(enemyFire))).toEqual([0, 1, 1, 2, 2, 3, 3]);
});

test('the road adds to everything, but reverse and a stand-in driver only to a maneuver', () => {
  const conditions = { road: 2, isReversing: true, hasStandIn: true };
  expect([DRIFT, hazard('Curb', 3)].map((upset) => difficultyOf(upset, conditions).value)).toEqual([6, 5]);
});

test('in a spin, a lesser result gets one line and no orders, and a worse one still counts', () => {
  // With no control roll, and nothing added to the crash roll.
  const lost = { needed: 7, table: FISHTAILS, modifier: { value: 0 } };
  const after = (...dice) =>
    run(
      keepControl(lost, 'spinout'),
      dice.map((value) => ({ value })),
    );
  expect(after(11, 7).result).toEqual([]);
  expect(after(11, 7).remarks.map(({ text }) => text)).toEqual([
    'Control lost.',
    'Major fishtail, then worse, on 11. Only table 1 counts.',
    'Severe skid, on 7. Ignored: it is no worse than the crash under way.',
  ]);
  expect(after(11, 11).result.map(({ name }) => name)).toEqual(['Rollover']);
});
