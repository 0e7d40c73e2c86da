import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import * as v from 'valibot';
import { useFakeStorage } from '../../tests/support/fake-storage';
import { whole } from './bounds';
import { LARGEST_UNDO_CHARACTERS, logged, LOGGED_ROUNDS, MOST_UNDOS, opening, playFormat, stepBack } from './play';
import { applyRewind, rewindOf } from './rewind';
import { record, syncGame, undoPlay } from './tracked-game';
import { listSaves } from './store';

const schema = v.array(v.object({ name: v.string(), mph: whole(0, 999) }));
const store = { kind: 'game', format: playFormat({ game: 'demo', version: 1, schema }) };
const load = () =>
  syncGame({ store, open: { name: '', data: opening([]) }, describe: (cars) => `${cars.length} cars` });
const change = (tracked, next, line) =>
  record(tracked, (position) => logged({ ...position, state: next(position.state) }, line ? [line] : []));
const join = (tracked, name) => change(tracked, (cars) => [...cars, { name, mph: 0 }], `${name} joins`);

let storage;
beforeEach(() => void ({ storage } = useFakeStorage()));

test('a stored rewind turns any state back into the one before', () => {
  const key = fc.constantFrom('a', 'b', 'constructor', '0');
  const { state } = fc.letrec((tie) => ({
    state: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, 'x', null, false),
      fc.array(tie('state'), { maxLength: 4 }),
      fc.dictionary(key, tie('state'), { noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(state, state, (before, after) => {
      const rewind = JSON.parse(JSON.stringify(rewindOf(before, after)));
      expect(applyRewind(after, rewind)).toEqual(before);
    }),
    { numRuns: 2000 },
  );
});

test('taking one car out of many records that car alone', () => {
  const cars = ['a', 'b', 'c', 'd'].map((name) => ({ name }));
  expect(rewindOf(cars, structuredClone(cars.toSpliced(1, 1)))).toEqual([
    { path: [], splice: { at: 1, remove: 0, insert: [{ name: 'b' }] } },
  ]);
});

test('a change and its log line are undone together, after a reload too', () => {
  join(join(load(), 'Rat'), 'Fox');
  expect(load().open).toMatchObject({ name: '2 cars', data: { log: { 1: ['Rat joins', 'Fox joins'] } } });
  undoPlay(load());
  expect(load().open.data).toMatchObject({ state: [{ name: 'Rat' }], log: { 1: ['Rat joins'] } });
  expect(undoPlay(undoPlay(load())).open.data).toEqual(opening([]));
});

test('a new game can be undone', () => {
  const before = record(join(load(), 'Rat'), (position) => ({ ...position, round: 4 }));
  record(before, () => opening([]));
  expect(undoPlay(load()).open.data).toEqual(before.open.data);
});

test('two tabs play one game, even when both were opened before it began', () => {
  const [first, second] = [load(), load()];
  const later = join(first, 'Rat');
  join(second, 'Fox');
  join(later, 'Owl');
  expect(listSaves(store).saves.map(({ data }) => data.state.map(({ name }) => name))).toEqual([['Rat', 'Fox', 'Owl']]);
});

test('a change of nothing is no step to undo, and an unreadable one is refused', () => {
  const tracked = join(load(), 'Rat');
  expect(change(tracked, structuredClone).open.data.undo).toHaveLength(1);
  expect(change(tracked, () => [{ name: 'Rat', mph: -5 }]).refusal).toMatch(/mph is under the limit of 0/);
  expect(load().open.data.state).toEqual([{ name: 'Rat', mph: 0 }]);
});

test('the undo history and the log are bounded', () => {
  let tracked = load();
  for (let i = 0; i < MOST_UNDOS + 20; i++)
    tracked = record(tracked, (position) => logged({ ...position, round: position.round + 1 }, ['A lap']));
  expect(tracked.open.data.undo).toHaveLength(MOST_UNDOS);
  expect(Object.keys(tracked.open.data.log)).toHaveLength(LOGGED_ROUNDS);
  for (let i = 0; i < 20; i++) tracked = change(tracked, () => [{ name: String(i).repeat(20_000), mph: 0 }]);
  expect(JSON.stringify(tracked.open.data.undo).length).toBeLessThan(LARGEST_UNDO_CHARACTERS);
  expect(undoPlay(tracked).open.data.state[0].name).toMatch(/^1818/);
});

test('an unreadable game is kept while a new one is played', () => {
  storage['glovebox:game:demo/a'] = '{"version":1,';
  join(load(), 'Rat');
  expect(storage['glovebox:game:demo/a']).toBe('{"version":1,');
  expect(listSaves(store)).toMatchObject({ saves: [{ name: '1 cars' }], unreadable: [{ problem: 'is damaged' }] });
});

test('a damaged undo step is refused and the game stands', () => {
  const { key } = join(load(), 'Rat').open;
  const save = JSON.parse(storage[key]);
  save.data.undo = [[{ path: ['state', 0, 'mph'], value: 'fast' }]];
  storage[key] = JSON.stringify(save);
  expect(undoPlay(load())).toMatchObject({
    refusal: expect.stringMatching(/damaged/),
    open: { data: { state: [{ mph: 0 }] } },
  });
});

test('an upgrade keeps the round, the log and the undo history', () => {
  join(load(), 'Rat');
  const upgrades = { 1: (cars) => cars.map(({ name }) => name) };
  const format = playFormat({ game: 'demo', version: 2, schema: v.array(v.string()), upgrades });
  const [{ data }] = listSaves({ kind: 'game', format }).saves;
  expect(data).toMatchObject({ round: 1, state: ['Rat'], log: { 1: ['Rat joins'] } });
  expect(stepBack(data)).toEqual({ round: 1, state: [], log: {}, undo: [] });
});
