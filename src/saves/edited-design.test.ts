import { beforeEach, expect, test, vi } from 'vitest';
import * as v from 'valibot';
import { useFakeStorage } from '../../tests/support/fake-storage';
import { whole } from './bounds';
import { binOf, bringBack } from './bin';
import { labelsOf, lastOpen, listSaves } from './store';
import { addDesign, deleteDesign, editDesign, renameDesign, showDesign, syncDesign, undoDesign } from './edited-design';

const schema = v.object({ armor: whole(0, 999), guns: v.number() });
const store = { kind: 'design', format: { game: 'demo', version: 1, schema } };
const BLANK = { name: 'New design', data: { armor: 0, guns: 0 } };
const fresh = (open = BLANK) => ({ store, open, earlier: [] });
const set = (edited, part) => editDesign(edited, (design) => ({ ...design, ...part }));
const stored = () => listSaves(store).saves.map(({ name, data }) => ({ name, ...data }));
const reload = () => fresh(lastOpen(store, listSaves(store)));

let storage, quota;
beforeEach(() => void ({ storage, quota } = useFakeStorage()));

test('looking at a design saves nothing, and the first edit saves it', () => {
  const edited = showDesign(fresh(), { name: 'Stock', data: { armor: 5, guns: 1 } });
  expect({ ...storage }).toEqual({});
  set(edited, { guns: 2 });
  expect(reload().open).toMatchObject({ name: 'Stock', data: { armor: 5, guns: 2 } });
});

test('undo takes back an edit, a whole rename, a copy and a delete in turn', () => {
  let edited = set(set(fresh(), { armor: 1 }), { armor: 2 });
  const entry = {};
  edited = renameDesign(renameDesign(edited, 'Ra', entry), 'Rat', entry);
  edited = addDesign(edited, { ...edited.open, name: 'Rat copy' });
  edited = deleteDesign(edited, BLANK);
  const names = () => stored().map(({ name, armor }) => `${name} ${armor}`);
  const seen = [names()];
  while (edited.earlier.length) {
    edited = undoDesign(edited);
    seen.push(names().sort());
  }
  expect(seen).toEqual([['Rat 2'], ['Rat 2', 'Rat copy 2'], ['Rat 2'], ['New design 2'], ['New design 1'], []]);
});

test('a delete can still be undone after another design is opened', () => {
  const deleted = deleteDesign(set(fresh(), { armor: 7 }), BLANK);
  undoDesign(showDesign(deleted, BLANK));
  expect(stored()).toEqual([{ name: 'New design', armor: 7, guns: 0 }]);
});

test('two tabs that edit one design both keep their change, with no storage event between', () => {
  const first = set(fresh(), { armor: 1 });
  const second = reload();
  set(first, { armor: 9 });
  set(second, { guns: 3 });
  expect(stored()).toEqual([{ name: 'New design', armor: 9, guns: 3 }]);
});

test("undo in one tab does not take back another tab's work", () => {
  const first = set(set(fresh(), { armor: 1 }), { armor: 2 });
  set(reload(), { guns: 3 });
  undoDesign(first);
  undoDesign(syncDesign(first));
  expect(stored()).toEqual([{ name: 'New design', armor: 2, guns: 3 }]);
});

test.each([
  ['{"version":1,"na', /damaged/],
  ['{"version":1,"name":"A","data":{"armor":"x","guns":0}}', /damaged \(armor is missing or not understood\)/],
  ['{"version":2,"shape":"unknown"}', /newer version/],
  ['null', /damaged/],
])('the save %s is reported and never overwritten', (text, problem) => {
  const edited = set(fresh(), { armor: 1 });
  storage[edited.open.key] = text;
  set(edited, { armor: 2 });
  expect(storage[edited.open.key]).toBe(text);
  expect(listSaves(store).unreadable).toEqual([{ key: edited.open.key, problem: expect.stringMatching(problem) }]);
  expect(stored()).toMatchObject([{ armor: 2 }]);
});

test('an old save is upgraded on reading, one version at a time, and left as it is', () => {
  const text = (storage['glovebox:design:demo/a'] = '{"version":1,"name":"Old","data":{"plates":2}}');
  const upgrades = { 1: ({ plates }) => ({ armor: plates * 5 }), 2: (old) => ({ ...old, guns: 0 }) };
  const { saves } = listSaves({ kind: 'design', format: { game: 'demo', version: 3, schema, upgrades } });
  expect(saves).toMatchObject([{ data: { armor: 10, guns: 0 }, text }]);
});

test('a change that could not be read back is refused, with the limit', () => {
  const edited = set(set(fresh(), { armor: 1 }), { armor: 1000 });
  expect(edited.refusal).toBe('That change was not made: armor is past the limit of 999.');
  expect(stored()).toMatchObject([{ armor: 1 }]);
});

test('with storage full the work goes on, and is saved once there is room', () => {
  quota.characters = 0;
  const edited = set(set(fresh(), { armor: 1 }), { guns: 2 });
  expect(edited.open).toMatchObject({ isUnsaved: true, data: { armor: 1, guns: 2 } });
  expect(undoDesign(showDesign(edited, BLANK)).open.data).toEqual({ armor: 1, guns: 2 });
  quota.characters = Infinity;
  expect(set(edited, { guns: 3 }).open.isUnsaved).toBeUndefined();
  expect(stored()).toMatchObject([{ armor: 1, guns: 3 }]);
});

test('with storage blocked there are no saves, and editing still works', () => {
  vi.stubGlobal('localStorage', undefined);
  expect(stored()).toEqual([]);
  expect(deleteDesign(set(fresh(), { armor: 1 }), BLANK).earlier).toHaveLength(2);
});

test('a deleted design waits in the bin, and leaves it by Undo or by being brought back', () => {
  const binned = () => listSaves(binOf(store)).saves;
  const deleted = deleteDesign(set(fresh(), { armor: 7 }), BLANK);
  expect([stored(), binned().map(({ data }) => data.armor)]).toEqual([[], [7]]);
  const again = deleteDesign(undoDesign(deleted), BLANK);
  expect(binned()).toHaveLength(1);
  expect(showDesign(again, bringBack(store, binned()[0])).earlier).toEqual([]);
  expect([stored(), binned()]).toEqual([[{ name: 'New design', armor: 7, guns: 0 }], []]);
});

test('a design can be deleted from storage that is full', () => {
  const edited = set(fresh(), { armor: 7 });
  quota.characters = Object.values(storage).join('').length;
  expect([deleteDesign(edited, BLANK).refusal, listSaves(binOf(store)).saves.length]).toEqual([undefined, 1]);
});

test('a tab no longer shows a design as saved once another has deleted it', () => {
  const first = set(fresh(), { armor: 7 });
  deleteDesign(reload(), BLANK);
  const { open, refusal } = syncDesign(first);
  expect([open, refusal]).toEqual([
    { name: 'New design', data: { armor: 7, guns: 0 } },
    expect.stringMatching(/another tab/),
  ]);
});

test('designs of one name are numbered, whatever their order', () => {
  const saves = [
    { key: 'b', name: 'Rat' },
    { key: 'c', name: ' ' },
    { key: 'a', name: 'Rat ' },
  ];
  expect(Object.fromEntries(labelsOf(saves))).toEqual({ a: 'Rat', b: 'Rat (2)', c: 'Unnamed' });
});
