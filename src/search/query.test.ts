import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseWordList } from '@/build/word-list';
import { searchForAddress } from './lost-address';
import { queryReader } from './query';
import { vocabularyOf } from './vocabulary';
import { keyMaker, keysOf, uninflected } from './words';

const wordList = parseWordList('tyre = tire # British\ncops, the fuzz > police\n\ngun, weapon\nlorry ~ plant');
const keyOf = keyMaker(wordList.spellings);
const page = (game, title) => ({ game, title, kind: 'rule', aliases: [], headings: [], questions: {} });
const catalog = {
  games: [
    { id: 'road', vocabulary: 'collision police power plant sideswipe side spoiler tire weapon'.split(' ') },
    { id: 'track', vocabulary: ['spoiled'] },
  ],
  pages: [page('road', 'Power plant'), page('road', 'Spoiler'), page('track', 'Spoiled')],
  wordList,
};
const read = queryReader(
  catalog,
  keyOf,
  vocabularyOf(catalog, keyOf, (word) => ['tower', 'polite'].includes(word)),
);

test.each([
  ['Turn IV', 'turn 4'],
  ['Turn V', 'turn five'],
  ['Table Three', 'table 3'],
  ['tyres', 'Tire'],
  ['$2,850', '2850'],
  ['What happens when I crash?', 'crashing'],
])('“%s” is the same search as “%s”', (one, other) => expect(keysOf(one, keyOf)).toEqual(keysOf(other, keyOf)));

test.each([
  ['.50', '50'],
  ['engineer', 'engine'],
  ['V-Harm', '5 harm'],
])('“%s” is not “%s”', (one, other) => expect(keysOf(one, keyOf)).not.toEqual(keysOf(other, keyOf)));

test.each([
  ['powerplant', 'power plant', undefined],
  ['side swipe', 'sideswipe', undefined],
  ['colli', 'collision', undefined],
  ['the fuzz', 'police', undefined],
  ['guns', 'weapon', undefined],
  ['colision', 'collision', 'collision'],
  ['spolier', 'spoiler', 'spoiler'],
  ['copps', 'police', 'cops'],
])('“%s” looks for “%s”', (typed, meant, corrected) => {
  const query = read(typed, 'road');
  expect(query.senses.flatMap(({ keys }) => keys)).toEqual(expect.arrayContaining(keysOf(meant, keyOf)));
  expect(query.corrected).toBe(corrected);
});

test('a typo becomes the word of the game that you are in', () => {
  expect(['road', 'track'].map((game) => read('spoilex', game).corrected)).toEqual(['spoiler', 'spoiled']);
});

test('an ordinary word is never corrected into one of ours', () => {
  expect(['tower', 'polite', 'pawer', 'polise'].map((word) => read(word, 'road').corrected)).toEqual([
    undefined,
    undefined,
    'power',
    'police',
  ]);
});

test('a word shares its entry in the dictionary with its plural and tenses, and not with a typo', () => {
  for (const forms of ['tag tags tagged tagging', 'bribe bribes bribed bribing', 'carry carries carried'])
    expect(new Set(forms.split(' ').map(uninflected)).size, forms).toBe(1);
  expect(uninflected('taggs')).not.toBe(uninflected('tagged'));
});

test('only a line with ~ gives a loose sense', () => {
  expect(['lorry', 'cops'].map((word) => read(word, 'road').senses.some(({ isLoose }) => isLoose))).toEqual([
    true,
    false,
  ]);
});

test('whatever is typed, only letters and digits reach Pagefind', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (typed) =>
      read(`tire ${typed}`).senses.every(({ keys }) => keys.every((key) => /^[a-z\d]+$/.test(key))),
    ),
  );
});

test.each(['cops >', 'lonely', 'a > b > c', '= tire'])('the word list refuses the line “%s”', (line) =>
  expect(() => parseWordList(line)).toThrow(line),
);

test.each([
  ['/road/rules/ram-plate/', 'q=ram+plate&game=road'],
  ['/Road/Oil%20Jet.html/', 'q=oil+jet&game=road'],
  ['/100%/', 'q=100%25&game='],
])('the lost address %s suggests %s', (path, query) => expect(String(searchForAddress(path, ['road']))).toBe(query));
