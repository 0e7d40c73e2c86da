import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBackup } from '@/saves/read-backup';
import { likenessTo } from '@/saves/likeness';
import { unpack } from '@/saves/packed-link';
import { playFormat } from '@/saves/play';
import { undoPlay } from '@/saves/tracked-game';
import { readSave } from '@/saves/store';
import { useFakeStorage } from './support/fake-storage';

const FOLDER = new URL('samples/', import.meta.url);
const samples = (ending) =>
  readdirSync(FOLDER)
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(new URL(name, FOLDER), 'utf8'));

const backups = await Promise.all(samples('.json').map((text) => readBackup(new Blob([text]))));
const saves = backups.flatMap(({ value }) => Object.entries(value));
const links = samples('.txt').flatMap((text) => text.trim().split('\n'));

const modules = import.meta.glob(['../src/games/*/tools/**/*.ts', '!**/*.test.ts'], { eager: true });
const PATTERNS = import.meta.glob('../src/games/*/tools/tracker/link-patterns.json', {
  eager: true,
  import: 'default',
});
const stores = Object.values(modules)
  .flatMap((exports) => Object.entries(exports))
  .filter(([name]) => name.endsWith('_FORMAT'))
  .map(([name, format]) =>
    name === 'DESIGN_FORMAT'
      ? { game: format.game, kind: 'design', format }
      : { game: format.game, kind: 'game', format: playFormat(format) },
  );
const savesOn = ({ kind, game }) => saves.filter(([key]) => key.startsWith(`glovebox:${kind}:${game}/`));

test('every sample design and game belongs to a format that is still here', () => {
  const expected = saves.filter(([key]) => /^glovebox:(design|game):/.test(key));
  expect(expected.length).toBeGreaterThan(0);
  expect(stores.flatMap(savesOn)).toHaveLength(expected.length);
});

test.each(stores)('a $game $kind saved in any version still opens', (store) => {
  const versions = new Set(savesOn(store).map(([, text]) => JSON.parse(text).version));
  expect([...versions].sort((a, b) => a - b)).toEqual(Array.from({ length: store.format.version }, (_, i) => i + 1));
  for (const [key, text] of savesOn(store)) expect(readSave(store.format, key, text).problem).toBeUndefined();
});

test.each(stores.filter(({ kind }) => kind === 'game'))('a saved $game game can be undone to round 1', (store) => {
  useFakeStorage();
  const [key, text] = savesOn(store).find(([, each]) => JSON.parse(each).version === store.format.version);
  let tracked = { store, open: readSave(store.format, key, text), describe: () => '' };
  expect(tracked.open.data.round).toBeGreaterThan(1);
  while (tracked.open.data.undo.length && !tracked.refusal) tracked = undoPlay(tracked);
  expect([tracked.refusal, tracked.open.data.round]).toEqual([undefined, 1]);
});

test.each(stores)('a shared link to a $game $kind still opens', async ({ game, kind, format }) => {
  const own = links.filter((link) => link.startsWith(`/${game}/`) && link.includes(`${kind}=`));
  expect(own.length).toBeGreaterThan(0);
  const patterns = kind === 'game' && PATTERNS[`../src/games/${game}/tools/tracker/link-patterns.json`];
  const shorthand = patterns ? likenessTo(patterns) : undefined;
  const packed = own.map((link) => link.split('=')[1]);
  expect([...new Set(packed.map((text) => text[0]))]).toEqual(patterns ? ['1', '2'] : ['1']);
  for (const text of packed) expect((await unpack(format, text, shorthand)).problem).toBeUndefined();
});
