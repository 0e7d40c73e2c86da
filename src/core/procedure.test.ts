import { expect, test } from 'vitest';
import { answersField } from './answers-field';
import { say } from './change';
import { d10, d6 } from './dice';
import { attempt, dueFor, settled } from './due';
import { answering, skipping } from './answering';
import { choose, roll, rollPool, run } from './procedure';

function* hit(crew, dice = d10(1)) {
  yield say('A hit.');
  const points = yield* roll('damage', 'Damage', 'rule:damage', dice);
  return `${crew[yield* choose('who', 'Who?', 'rule:damage', crew)]} takes ${points}`;
}
const CREW = ['Driver', 'Gunner'];
const FIELD = answersField('Rolls');
const { used } = run(hit(CREW), [{ value: 7 }, { value: 2 }]);

test('bare numbers, as in old links and saves, are taken in turn and then know their questions', () => {
  const { result, used } = run(hit(CREW), FIELD.parse('7, 2').value);
  expect([result, FIELD.print(used)]).toEqual(['Gunner takes 7', 'damage.1d10:7 who.gunner:2']);
  expect(FIELD.parse(FIELD.print(used)).value).toEqual(used);
});

test('a total is not taken for other dice, nor a pick for another option in its place', () => {
  expect(run(hit(CREW, d10(2)), used).question.id).toBe('damage');
  expect(run(hit(['Driver', 'Passenger']), used).question.id).toBe('who');
});

test('answers keep their questions when a new one comes first', () => {
  function* guarded() {
    yield* roll('guard', 'Guard', 'rule:damage', d10(1));
    return yield* hit(CREW);
  }
  expect(run(guarded(), used).question.id).toBe('guard');
  expect(run(guarded(), [...used, { to: 'guard.1d10', value: 1 }]).result).toBe('Gunner takes 7');
});

test('an answer that the dice cannot show settles nothing, and text that is no number is named', () => {
  expect(run(hit(CREW), [{ value: 11 }]).question.id).toBe('damage');
  expect(FIELD.parse('7 x').problem).toMatch(/Rolls/);
  expect(FIELD.parse('1 '.repeat(3000)).problem).toMatch(/at most 4000/);
});

const TASKS = {
  *carryOut(state) {
    return { ...state, last: yield* hit(CREW) };
  },
  whose: () => 'Igo',
};
const WAITING = { due: [dueFor(1, 'hit'), dueFor(2, 'hit')] };
const after = (state, change) => settled(change(state, {}), TASKS, {});

test('a task changes nothing until its last die is in, and then the next one asks', () => {
  const first = after(WAITING, answering(TASKS, 7));
  expect([first.state.last, first.remarks]).toEqual([undefined, []]);
  const { state, remarks } = after(first.state, answering(TASKS, 1));
  expect([state.last, state.due.length, remarks.map(({ text }) => text)]).toEqual(['Driver takes 7', 1, ['A hit.']]);
  expect(attempt(state, TASKS, {}).question.id).toBe('damage');
});

test('a skipped task is dropped with a line for the log', () => {
  const { state, remarks } = after(WAITING, skipping(TASKS));
  expect([state.due.length, remarks[0].text, remarks[0].tone]).toEqual([1, 'Cancelled: A hit.', 'warning']);
});

const pool = (dice, ...answers) => run(rollPool('defence', 'Defend.', 'rule:defence', dice, null), answers);

test('a pool takes from no successes to one a die, and adds its modifier', () => {
  const results = [-1, 0, 2, 3].map((value) => pool(d6(2, 1), { value }).result);
  expect(results).toEqual([undefined, 1, 3, undefined]);
});

test('a pool of no dice asks nothing', () => {
  expect(pool(d6(0))).toMatchObject({ used: [], result: 0 });
});

test('successes rolled on one pool do not answer a pool of another size', () => {
  const [answer] = pool(d6(3), { value: 2 }).used;
  expect(pool(d6(3), answer).result).toBe(2);
  expect(pool(d6(5), answer).question).toMatchObject({ kind: 'pool', dice: { count: 5 } });
});
