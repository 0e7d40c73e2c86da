import SearchableMap from 'minisearch/SearchableMap';
import type { Catalog } from './catalog';
import { isFiller, wordsOf, type KeyOf } from './words';

const MOST_COMPLETIONS = 6;
const MOST_CORRECTIONS = 3;
/** How much a game makes of a word, by where it uses it. */
const IN = { title: 4, alias: 3, text: 2, question: 1.8, wordList: 1.5 };

export interface Vocabulary {
  /** Whether the site uses the word in some form. */
  readonly has: (word: string) => boolean;
  /** Whether the game's pages do, or any game's if none is given. */
  readonly uses: (word: string, game?: string) => boolean;
  /** Whether it is an ordinary word, which must not be taken for a typo. */
  readonly isEnglish: (word: string) => boolean;
  /** The likeliest words that begin so. */
  readonly complete: (start: string, game?: string) => string[];
  /** The likeliest words that were meant by one that the game does not use. */
  readonly correct: (typo: string, game?: string) => string[];
}

const sortedLetters = (word: string): string => [...word].sort().join('');
const consonants = (word: string): string => word.replace(/[aeiouy]/g, '');
const undoubled = (word: string): string => word.replace(/(.)\1/g, '$1');

/** Fingers swap and double letters more readily than they change them, and seldom miss the first. */
function slipCost(typo: string, word: string, edits: number): number {
  const isSlip = sortedLetters(typo) === sortedLetters(word) || undoubled(typo) === undoubled(word);
  const soundsAlike = consonants(typo) === consonants(word);
  return (
    (isSlip ? 0.7 : soundsAlike ? edits * 0.5 + 0.4 : edits) +
    (typo[0] === word[0] ? 0 : 0.6) +
    (word.length > typo.length ? 0 : 0.1)
  );
}

export function vocabularyOf(
  { games, pages, wordList }: Catalog,
  keyOf: KeyOf,
  isEnglish: Vocabulary['isEnglish'],
): Vocabulary {
  const weights = new SearchableMap<Map<string, number>>();
  const note = (words: readonly string[], game: string, weight: number): void => {
    for (const word of words) {
      const byGame = weights.fetch(word, () => new Map());
      byGame.set(game, Math.max(weight, byGame.get(game) ?? 0));
    }
  };
  const asked = games.map(({ id }) => {
    const questions = pages.flatMap((page) => (page.game === id ? Object.values(page.questions).flat() : []));
    return [...new Set(wordsOf(questions.join(' ')))];
  });
  games.forEach(({ id, vocabulary }, i) => {
    note(vocabulary, id, IN.text);
    note(asked[i] ?? [], id, IN.question);
  });
  for (const { game, kind, title, aliases, terms = {} } of pages.filter(({ kind }) => kind !== 'ruling')) {
    note(wordsOf([...aliases, ...Object.keys(terms)].join(' ')), game, IN.alias);
    note(wordsOf(title), game, kind === 'rule' ? IN.title : IN.alias);
  }
  note(
    wordsOf([...wordList.spellings.flat(), ...wordList.synonyms.flatMap(({ typed }) => typed)].join(' ')),
    '',
    IN.wordList,
  );
  const keys = new Set([...weights.keys()].map(keyOf));
  const keysByGame = games.map(({ id, vocabulary }, i) => ({
    id,
    used: new Set(vocabulary.concat(asked[i] ?? []).map(keyOf)),
  }));

  const weightOf = (word: string, game?: string): number =>
    Math.max(...[...(weights.get(word) ?? [])].map(([user, weight]) => (!game || !user || user === game ? weight : 0)));

  return {
    has: (word) => keys.has(keyOf(word)),
    uses: (word, game) => keysByGame.some(({ id, used }) => (!game || id === game) && used.has(keyOf(word))),
    isEnglish,
    complete(start, game) {
      const words = [...weights.atPrefix(start).keys()]
        .filter((word) => !isFiller(word) && keyOf(word) !== keyOf(start))
        .map((word) => ({ word, rank: word.length / 20 - weightOf(word, game) }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ word }) => word);
      const wordKeys = words.map(keyOf);
      return words
        .filter((word, i) => wordKeys.indexOf(keyOf(word)) === i)
        .slice(0, Math.min(MOST_COMPLETIONS, 2 * start.length));
    },
    correct(typo, game) {
      if (weightOf(typo, game) > 0 || typo.length < 3 || /^\d/.test(typo)) return [];
      // What may be a word is taken for a typo only if it is very near a name in this game.
      const isWord = keys.has(keyOf(typo));
      const limit = typo.length < 4 ? 0.8 : isWord ? 1.1 : typo.length < 6 ? 1.4 : typo.length < 8 ? 2.1 : 2.7;
      const near = [...weights.fuzzyGet(typo, 2)]
        .filter(([word]) => !isWord || (typo.length > 5 && weightOf(word, game) >= IN.alias))
        .map(([word, [, edits]]) => ({ word, cost: slipCost(typo, word, edits) }))
        .filter(({ cost }) => cost <= limit)
        .map(({ word, cost }) => ({ word, rank: cost - weightOf(word, game) / 4 }))
        .sort((a, b) => a.rank - b.rank);
      const best = near[0]?.rank ?? 0;
      return near.flatMap(({ word, rank }) => (rank < best + 0.3 ? [word] : [])).slice(0, MOST_CORRECTIONS);
    },
  };
}
