import { stemmer } from 'stemmer';
import type { WordList } from './catalog';

const FILLERS = new Set(
  `a about also am an and another any are as at be been being but by calculate can cant could determine did do does doesnt doing dont explain for from get gets
  getting got had happen happens has have how i if im in into is it its just many me mean means much my need of on onto
  or our please possible rule rules s should so some someone something than that the their them then there these they this to try us want was we were
  what whats when where which while who whos why will with work works would you your`.split(/\s+/),
);

const NUMBER_WORDS = 'one two three four five six seven eight nine ten'.split(' ');
// I, V and X are also a pronoun and letters of codes. `wordsOf` reads them as numbers only after "Turn" or "Table".
const ROMAN = 'i ii iii iv v vi vii viii ix x'.split(' ');
const NUMBERS = new Map(
  [NUMBER_WORDS, ROMAN].flatMap((list) => list.map((word, i): [string, string] => [word, String(i + 1)])),
);

/** A text's words, in lower case and without accents or punctuation. */
export function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|['’]|(?<=\d),(?=\d{3})/gu, '')
    .replace(/\b(turn|table) ([ivx])\b/g, (_, name: string, numeral: string) => `${name} ${NUMBERS.get(numeral)}`)
    // Pagefind drops a decimal point, and would read .50 as 50.
    .replace(/(?<![a-z.])\.(?=\d)/g, 'p');
  return plain.match(/[a-z\d]+/g) ?? [];
}

export const isFiller = (word: string): boolean => FILLERS.has(word);

/** Turns a word into the key that all its forms share: "tyres" and "tire", "IV" and "4". */
export type KeyOf = (word: string) => string;

export function keyMaker(spellings: WordList['spellings']): KeyOf {
  const standard = new Map(spellings.map(([variant, usual]) => [stemmer(variant), stemmer(usual)]));
  const keys = new Map([...NUMBERS].filter(([word]) => word.length > 1));
  return (word) => {
    let key = keys.get(word);
    if (!key) {
      // The stemmer would make an engineer an engine.
      const stem = /^.+eer(?=(s|ing)?$)/.exec(word)?.[0] ?? stemmer(word);
      keys.set(word, (key = standard.get(stem) ?? stem));
    }
    return key;
  };
}

/** The keys of the words that carry a text's meaning. */
export const keysOf = (text: string, keyOf: KeyOf): string[] =>
  wordsOf(text)
    .filter((word) => !isFiller(word))
    .map(keyOf);

/** What a word shares with its plural and tenses. Unlike a key, it tells "weekness" from "week". */
export const uninflected = (word: string): string =>
  word.replace(/(.)\1(?=(ed|ing)$)/, '$1').replace(/(?<=...)(ie[sd]|e[sd]|ings?|ys|[sey])$/, '');
