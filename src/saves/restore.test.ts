import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { useFakeStorage } from '../../tests/support/fake-storage';
import { everythingSaved, makeBackup } from './backup-file';
import { readBackup } from './read-backup';
import { restore } from './restore';

const read = (...parts) => readBackup(new Blob(parts));
const outcomes = (saves) => restore(saves).map(({ outcome }) => outcome);
const DESIGN = 'glovebox:design:demo/a';

let storage, quota;
beforeEach(() => void ({ storage, quota } = useFakeStorage()));

const key = fc.constantFrom(DESIGN, `${DESIGN}~2`, 'glovebox:game:demo/b', 'glovebox:rulings', 'glovebox:last:a/b');
const saves = fc.dictionary(key, fc.string({ unit: 'binary' }));

test('export, clear, import gives the same data, readable or not, and nothing of other sites', async () => {
  await fc.assert(
    fc.asyncProperty(saves, async (before) => {
      Object.assign(useFakeStorage().storage, before, { neighbor: 'not ours' });
      const file = makeBackup(everythingSaved());
      const cleared = useFakeStorage().storage;
      restore((await read(file)).value);
      expect({ ...cleared }).toEqual(before);
    }),
  );
});

test('an import keeps what is here, brings every design and game, and adds nothing the second time', () => {
  fc.assert(
    fc.property(saves, saves, (here, incoming) => {
      const device = Object.assign(useFakeStorage().storage, here);
      restore(incoming);
      const once = { ...device };
      expect(once).toMatchObject(here);
      for (const [name, text] of Object.entries(incoming))
        if (/design|game/.test(name)) expect(Object.values(once)).toContain(text);
      restore(incoming);
      expect({ ...device }).toEqual(once);
    }),
  );
});

test("rulings and pins are merged, and this device's choice wins", () => {
  const rulings = (choices) => JSON.stringify({ version: 1, choices });
  const pins = (...paths) => JSON.stringify({ version: 1, pages: paths.map((path) => ({ path, title: path })) });
  Object.assign(storage, { 'glovebox:rulings': rulings({ a: 'here' }), 'glovebox:pinned': pins('/a', '/b') });
  const file = { 'glovebox:rulings': rulings({ b: 'file', a: 'file' }), 'glovebox:pinned': pins('/c', '/a') };
  expect(outcomes(file)).toEqual(['merged', 'merged']);
  expect(Object.values(storage)).toEqual([rulings({ a: 'here', b: 'file' }), pins('/a', '/b', '/c')]);
  expect(outcomes(file)).toEqual(['kept', 'kept']);
});

test('a backup mends damaged rulings, and the damaged text is kept', () => {
  const good = '{"version":1,"choices":{"a":"b"}}';
  storage['glovebox:rulings'] = '{"vers';
  restore({ 'glovebox:rulings': good });
  expect(Object.values(storage)).toEqual([good, '{"vers']);
});

test('what does not fit is reported, and the rest is imported', () => {
  quota.characters = 10;
  expect(outcomes({ [DESIGN]: 'x'.repeat(11), [`${DESIGN}b`]: 'fits' })).toEqual(['refused', 'added']);
});

const BACKUP = makeBackup({ [DESIGN]: 'Zoë' });

test('a backup saved again on Windows reads the same', async () => {
  expect(await read('\uFEFF', BACKUP.replaceAll('\n', '\r\n'))).toEqual({ value: { [DESIGN]: 'Zoë' } });
});

test.each([
  ['empty', '', /is empty/],
  ['cut short', BACKUP.slice(0, -9), /cut short/],
  ['of another kind', '{"name":"package"}', /not a Glovebox backup/],
  ['newer', '{"format":"glovebox-backup","version":2}', /newer version/],
  ["after another site's keys", makeBackup({ token: 'x' }), /damaged/],
  ['in Latin-1', Buffer.from(BACKUP, 'latin1'), /UTF-8/],
  ['oversized', new Uint8Array(20e6 + 1), /over 20 MB/],
  ['overfull', makeBackup(Object.fromEntries(Array.from({ length: 20_001 }, (_, i) => [DESIGN + i, '']))), /20,000/],
])('a file that is %s is refused with the cause', async (_, content, problem) => {
  expect((await read(content)).problem).toMatch(problem);
});
