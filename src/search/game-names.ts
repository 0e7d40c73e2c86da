import SearchableMap from 'minisearch/SearchableMap';
import type { Catalog } from './catalog';
import { isFiller, wordsOf, type KeyOf } from './words';

const MOST_WORDS_IN_A_NAME = 4;
/** A shorter name with one letter wrong is some other word. */
const FEWEST_LETTERS_FOR_TYPOS = 5;

export interface Scope {
  /** The game to search, or none for all of them. */
  readonly game?: string;
  /** The query without the names of games, unless it is nothing else. */
  readonly topic: string;
  /** The games that it names. */
  readonly named: readonly string[];
}

/** Reads the names of games out of a query. One name chooses that game, whichever was `chosen`; several choose them all. */
export function scopeReader(
  { games, pages }: Catalog,
  keyOf: KeyOf,
  isWord: (word: string) => boolean,
): (typed: string, chosen?: string) => Scope {
  // Spacing, "&" and "and" make no difference, nor does "armour".
  const spellingsOf = (words: readonly string[]): string[] => {
    const kept = words.filter((word) => word !== 'and');
    return [kept.join(''), kept.map(keyOf).join('')];
  };
  const ids = new SearchableMap<string>();
  for (const { id, title, nicknames } of games)
    for (const name of [id, title, ...nicknames]) for (const each of spellingsOf(wordsOf(name))) ids.set(each, id);

  function gameCalled(words: readonly string[]): string | undefined {
    const [letters = '', keys = ''] = spellingsOf(words);
    if (words[0] === 'and' || words.at(-1) === 'and') return undefined;
    const mayBeTypo = letters.length >= FEWEST_LETTERS_FOR_TYPOS && !words.every(isWord) && !words.some(isFiller);
    return (
      ids.get(letters) ?? ids.get(keys) ?? (mayBeTypo ? [...ids.fuzzyGet(letters, 1).values()][0]?.[0] : undefined)
    );
  }

  /** In Heist a heist is a thing with rules, and an addendum to Car Wars is searched with Car Wars already. */
  const isTopicIn = (chosen: string | undefined, id: string, words: readonly string[]): boolean =>
    id === chosen
      ? pages.some(
          ({ game, kind, title }) =>
            game === id && kind === 'rule' && wordsOf(title).map(keyOf).join().includes(words.map(keyOf).join()),
        )
      : games.some((game) => game.id === chosen && game.builtOn.includes(id));

  return (typed, chosen) => {
    const words = wordsOf(typed.replace(/['’]s\b/g, ''));
    const named = new Set<string>();
    const rest: string[] = [];
    while (words.length) {
      const starts = words.slice(0, MOST_WORDS_IN_A_NAME).map((_, i) => words.slice(0, i + 1));
      const name = starts.findLast(gameCalled) ?? [];
      const id = name.length ? gameCalled(name) : undefined;
      const taken = words.splice(0, name.length || 1);
      if (id && !isTopicIn(chosen, id, name)) named.add(id);
      else rest.push(...taken);
    }
    const [first, second] = named;
    if (!first) return { game: chosen, topic: typed, named: [] };
    const titles = games.flatMap(({ id, title }) => (named.has(id) ? title : []));
    const topic = (rest.every(isFiller) ? titles : rest).join(' ');
    return { game: second ? undefined : first, topic, named: [...named] };
  };
}
