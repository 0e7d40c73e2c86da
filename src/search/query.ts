import type { Catalog } from './catalog';
import type { Vocabulary } from './vocabulary';
import { isFiller, keysOf, wordsOf, type KeyOf } from './words';

export const LONGEST_QUERY = 200;
const MOST_WORDS = 16;
const LONGEST_WORD = 30;
/** Before the last word, anything shorter is an abbreviation and not the start of a longer one. */
const SHORTEST_STUMP = 4;

/** How far each way of reading a word is believed. */
const TRUST = {
  typed: 1,
  respaced: 0.95,
  phrase: 0.95,
  completed: 0.9,
  synonym: 0.8,
  loose: 0.75,
  secondGuess: 0.7,
  extended: 0.55,
};

/** One thing that some of the query's words may mean. */
export interface Sense {
  /** The places in the query of the words that it stands for. */
  readonly places: readonly number[];
  readonly keys: readonly string[];
  readonly trust: number;
  /** It is only something near what was typed, so a page that holds it does not mention the word. */
  readonly isLoose?: boolean;
}

export interface Query {
  readonly senses: readonly Sense[];
  readonly words: readonly string[];
  /** The query as it was understood, if a word had to be changed. */
  readonly corrected?: string;
}

/** A word after correction, with what else it might have been. */
interface Word {
  readonly text: string;
  readonly guesses?: readonly string[];
  readonly isCorrected?: boolean;
}

/** What the next `count` words may also mean. */
interface Synonym {
  readonly count: number;
  readonly meant: readonly string[];
  readonly isLoose?: boolean;
}

const splitsOf = (word: string): [string, string][] =>
  [...word].slice(1).map((_, i) => [word.slice(0, i + 1), word.slice(i + 1)]);

export function queryReader(
  catalog: Catalog,
  keyOf: KeyOf,
  vocabulary: Vocabulary,
): (typed: string, game?: string) => Query {
  const { has, uses, isEnglish, complete, correct } = vocabulary;
  const synonyms = catalog.wordList.synonyms.map(({ typed, meant, ...rest }) => ({
    typed: typed.map((phrase) => wordsOf(phrase).map(keyOf)),
    meant: meant.map((phrase) => keysOf(phrase, keyOf)),
    ...rest,
  }));
  const names = catalog.pages.flatMap(({ title, aliases, headings }) => [title, ...aliases, ...headings]);
  const namedPairs = new Set(
    names.flatMap((name) => wordsOf(name).map((word, i, all) => `${all[i - 1]} ${keyOf(word)}`)),
  );
  const namedSplit = (word: string): string[] | undefined =>
    splitsOf(word).find(([left, right]) => namedPairs.has(`${left} ${keyOf(right)}`));
  const anySplit = (word: string, game?: string): string[] | undefined =>
    splitsOf(word).find(
      (halves) =>
        halves.every((half) => uses(half, game)) &&
        (halves.every(({ length }) => length > 2) || /^\d+ \D|\D \d+$/.test(halves.join(' '))),
    );

  const synonymsAt = (keys: readonly string[], place: number, game?: string): Synonym[] =>
    synonyms
      .filter((entry) => !game || !entry.game || entry.game === game)
      .flatMap(({ typed, meant, isLoose }) => {
        const phrase = typed.find((each) => each.every((key, i) => key === keys[place + i]));
        return phrase ? meant.map((each) => ({ count: phrase.length, meant: each, isLoose })) : [];
      });

  function mend(text: string, place: number, all: readonly string[], game?: string): Word[] {
    const isHalfOfWord = [all[place - 1] + text, text + all[place + 1]].some(has);
    const hasSynonym = synonyms.some(({ typed }) => typed.some((phrase) => phrase.includes(keyOf(text))));
    if (isFiller(text) || isHalfOfWord || hasSynonym) return [{ text }];
    const corrections = correct(text, game);
    // A typo can share its key with a word: "roling" with "role".
    if (uses(text, game) || (has(text) && !corrections.length)) return [{ text, guesses: corrections }];
    const halves = namedSplit(text);
    if (halves) return halves.map((half) => ({ text: half }));
    const completions = /^\d+$/.test(text) ? [] : complete(text, game);
    if (completions.length && place === all.length - 1) return [{ text, guesses: corrections }];
    if (isEnglish(text)) return [{ text }];
    const cutShort = text.length < SHORTEST_STUMP ? [] : completions.slice(0, 2);
    const [best, ...guesses] = has(text) ? [...corrections, text] : [...cutShort, ...corrections];
    if (best) return [{ text: best, guesses, isCorrected: true }];
    return (anySplit(text, game) ?? [text]).map((half) => ({ text: half }));
  }

  return (typed, game) => {
    const words = wordsOf(typed.slice(0, LONGEST_QUERY))
      .filter(({ length }) => length <= LONGEST_WORD)
      .slice(0, MOST_WORDS)
      .flatMap((text, place, all) => mend(text, place, all, game));
    const texts = words.map(({ text }) => text);
    const keys = texts.map(keyOf);
    const senses: Sense[] = [];
    const add = (from: number, count: number, meant: readonly string[], trust: number, isLoose?: boolean): void => {
      const spanned = Array.from({ length: count }, (_, i) => from + i);
      const meaningful = spanned.filter((place) => !isFiller(texts[place] ?? ''));
      if (meant.length) senses.push({ places: meaningful.length ? meaningful : spanned, keys: meant, trust, isLoose });
    };
    const addText = (from: number, count: number, text: string, trust: number): void =>
      add(from, count, keysOf(text, keyOf), trust);

    words.forEach(({ text, guesses = [], isCorrected }, place) => {
      const next = texts[place + 1];
      if (has(text)) addText(place, 1, text, TRUST.typed);
      for (const guess of guesses) addText(place, 1, guess, TRUST.secondGuess);
      if (next && has(text + next)) addText(place, 2, text + next, TRUST.respaced);
      if (!isFiller(text)) addText(place, 1, namedSplit(text)?.join(' ') ?? '', TRUST.respaced);
      const mayBeHalfTyped = !next && !isCorrected && !/^\d+$/.test(text) && (!isFiller(text) || !senses.length);
      const completions = mayBeHalfTyped ? complete(text, game) : [];
      const isWhole = uses(text, game) || synonymsAt(keys, place, game).length > 0;
      for (const whole of completions) addText(place, 1, whole, isWhole ? TRUST.extended : TRUST.completed);

      const finished = isWhole || !completions[0] ? keys : [...keys.slice(0, -1), keyOf(completions[0])];
      const others = keys.filter((_, i) => i !== place);
      // In "semi truck", "truck" must not count twice.
      for (const { count, meant, isLoose } of synonymsAt(finished, place, game))
        if (count > 1 || !meant.every((key) => others.includes(key)))
          add(place, count, meant, isLoose ? TRUST.loose : count > 1 ? TRUST.phrase : TRUST.synonym, isLoose);
    });
    const corrected = words.some(({ isCorrected }) => isCorrected) ? texts.join(' ') : undefined;
    return { senses, words: texts, corrected };
  };
}
