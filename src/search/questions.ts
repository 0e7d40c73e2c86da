import { TOP, type CatalogPage } from './catalog';
import { overQuery, raise, rarity, sharesOf, type ByPlace } from './places';
import type { Query, Sense } from './query';
import { isFiller, wordsOf, type KeyOf } from './words';

/** What each way of matching a page's questions adds to its score. */
const WORTH = { words: 1.8, nearest: 0.9, phrasing: 0.8 };
/** How much the questions count for a query of one, two or three words, which is more often a name. */
const WORTH_WHEN_SHORT = [0.1, 0.1, 0.6];
/** BM25's constants, and the usual number of questions to a page. */
const BM25 = { k: 1.2, b: 0.5, usual: 14 };

interface Question {
  readonly page: CatalogPage;
  readonly anchor: string;
  /** Without the fillers. */
  readonly keys: readonly string[];
}

/** How well a page's questions match a query. */
export interface Asked {
  readonly score: number;
  /** From 0 to 1, for each anchor: how nearly the query is one of its questions. */
  readonly fits: ReadonlyMap<string, number>;
}

/** Whether a page is among those being searched. */
type IsHere = (page: CatalogPage) => boolean;

export interface Questions {
  /** Whether a question of one of these pages holds the sense. */
  readonly mention: (sense: Sense, isHere: IsHere) => boolean;
  readonly match: (query: Query, isHere: IsHere) => Map<CatalogPage, Asked>;
}

/** A ruling's title is its first question. A glossary or the like has no frontmatter, and its title stands in. */
const questionsOf = ({ kind, title, questions }: CatalogPage): [anchor: string, text: string][] => [
  ...(kind === 'ruling' || kind === 'page' ? [[TOP, title] as [string, string]] : []),
  ...Object.entries(questions).flatMap(([anchor, texts]) => texts.map((text): [string, string] => [anchor, text])),
];

/** What the keys leave out: the fillers and each pair of neighbors. They tell "how far" from "who is far". */
const phrasingOf = (words: readonly string[], keyOf: KeyOf): Set<string> =>
  new Set([...words.filter(isFiller), ...words.slice(1).map((word, i) => `${keyOf(words[i] ?? '')} ${keyOf(word)}`)]);

function entry<Key, Value>(map: Map<Key, Value>, key: Key, empty: () => Value): Value {
  if (!map.has(key)) map.set(key, empty());
  return map.get(key) as Value;
}

export function questionIndex(pages: readonly CatalogPage[], keyOf: KeyOf): Questions {
  const byKey = new Map<string, Question[]>();
  const byPhrasing = new Map<string, Map<CatalogPage, number>>();
  const counts = new Map<CatalogPage, number>();
  for (const page of pages)
    for (const [anchor, text] of questionsOf(page)) {
      const words = wordsOf(text);
      const question = { page, anchor, keys: [...new Set(words.filter((word) => !isFiller(word)).map(keyOf))] };
      counts.set(page, (counts.get(page) ?? 0) + 1);
      for (const key of question.keys) entry(byKey, key, () => []).push(question);
      for (const part of phrasingOf(words, keyOf)) {
        const uses = entry(byPhrasing, part, () => new Map());
        uses.set(page, (uses.get(page) ?? 0) + 1);
      }
    }

  const holding = ({ keys }: Sense, isHere: IsHere): Question[] =>
    (byKey.get(keys[0] ?? '') ?? []).filter(
      (question) => isHere(question.page) && keys.every((key) => question.keys.includes(key)),
    );

  /** Each question that shares a word with the query: how surely it holds each place, and with which of its keys. */
  function gather(senses: readonly Sense[], isHere: IsHere): Map<Question, { trust: ByPlace; keys: Set<string> }> {
    const matches = new Map<Question, { trust: ByPlace; keys: Set<string> }>();
    for (const sense of senses)
      for (const question of holding(sense, isHere)) {
        const { trust, keys } = entry(matches, question, () => ({ trust: [], keys: new Set<string>() }));
        raise(trust, sense.places, sense.trust);
        for (const key of sense.keys) keys.add(key);
      }
    return matches;
  }

  /** From 0 to 1: how much of the query's phrasing a page's questions have. */
  function phrasingShare(words: readonly string[], rules: readonly CatalogPage[]): (page: CatalogPage) => number {
    const parts = [...phrasingOf(words, keyOf)].map((part) => byPhrasing.get(part));
    const shares = sharesOf(parts.map((uses) => rarity(rules.filter((rule) => uses?.has(rule)).length, rules.length)));
    return (page) =>
      overQuery(
        parts.map((uses) => 1 - 1 / (1 + (uses?.get(page) ?? 0))),
        shares,
      );
  }

  function match({ words, senses }: Query, isHere: IsHere): Map<CatalogPage, Asked> {
    const rules = pages.filter((page) => page.kind === 'rule' && isHere(page));
    const matches = gather(senses, isHere);
    const uses = new Map<CatalogPage, ByPlace>();
    for (const [{ page }, { trust }] of matches) {
      const sums = entry(uses, page, () => []);
      trust.forEach((value, place) => (sums[place] = (sums[place] ?? 0) + value ** 2));
    }
    const rarities: ByPlace = [];
    for (const place of new Set(senses.flatMap(({ places }) => places))) {
      const users = rules.reduce((sum, rule) => sum + Math.min(1, uses.get(rule)?.[place] ?? 0), 0);
      rarities[place] = rarity(users, rules.length);
    }
    const shares = sharesOf(rarities);

    const fitsByPage = new Map<CatalogPage, Map<string, number>>();
    for (const [question, { trust, keys }] of matches) {
      const fits = entry(fitsByPage, question.page, () => new Map());
      const fit = (overQuery(trust, shares) * keys.size) / question.keys.length;
      fits.set(question.anchor, Math.max(fit, fits.get(question.anchor) ?? 0));
    }

    const phrasing = phrasingShare(words, rules);
    const wholeness = WORTH_WHEN_SHORT[words.length - 1] ?? 1;
    return new Map(
      [...fitsByPage].map(([page, fits]) => {
        const half = BM25.k * (1 - BM25.b + (BM25.b * (counts.get(page) ?? 0)) / BM25.usual);
        const saturated = (uses.get(page) ?? []).map((sum) => sum / (sum + half));
        const score =
          WORTH.words * overQuery(saturated, shares) +
          WORTH.nearest * Math.max(...fits.values()) +
          WORTH.phrasing * phrasing(page);
        return [page, { score: score * wholeness, fits }];
      }),
    );
  }

  return { mention: (sense, isHere) => holding(sense, isHere).length > 0, match };
}
