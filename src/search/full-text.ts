import { hasText, type Catalog, type CatalogPage } from './catalog';

/** The part of Pagefind's browser API that is used. */
export interface Pagefind {
  preload(term: string): Promise<void>;
  search(
    term: string,
    options?: { sort: Record<string, 'asc'> },
  ): Promise<{ results: { id: string; score: number; words: number[] }[] }>;
}

export interface TextHit {
  /** Pagefind's score, as a share of the best page's. */
  readonly strength: number;
  /** Where in the page's words it stands. */
  readonly positions: readonly number[];
}

export type TextHits = ReadonlyMap<CatalogPage, TextHit>;

/** Pagefind takes every word for the start of a longer one. With this ending, "ram" does not find "rampage". */
export const indexedForm = (key: string): string => `${key}0q`;

/** The index is small. With all of it fetched beside the catalog, no keystroke waits for the network. */
export const fetchWholeIndex = (pagefind: Pagefind): Promise<void> =>
  pagefind.preload([...'0abcdefghijklmnopqrstuvwxyz'].join(' '));

export type FindInText = (keys: readonly string[]) => Promise<TextHits>;

/** The catalog's pages by Pagefind's ids. Sorted by place, its records are in the catalog's order. */
async function pagesById(
  pagefind: Pagefind,
  { edition, pages }: Catalog,
): Promise<Map<string, CatalogPage | undefined>> {
  const { results } = await pagefind.search(indexedForm(edition), { sort: { place: 'asc' } });
  const indexed = pages.filter(hasText);
  if (results.length !== indexed.length) throw new Error('The index and the catalog are of different builds.');
  return new Map(results.map(({ id }, place) => [id, indexed[place]]));
}

/**
 * Finds the pages whose text holds some keys in a row. Pagefind is asked for one word at a time, since it would
 * otherwise drop every page that lacks any word of a question.
 */
export async function textFinder(pagefind: Pagefind, catalog: Catalog): Promise<FindInText> {
  const byId = await pagesById(pagefind, catalog);
  const asked = new Map<string, Promise<TextHits>>();

  async function ask(key: string): Promise<TextHits> {
    const { results } = await pagefind.search(indexedForm(key));
    const best = Math.max(...results.map(({ score }) => score));
    return new Map(
      results.flatMap(({ id, score, words }) => {
        const page = byId.get(id);
        return page ? [[page, { strength: score / best, positions: words }]] : [];
      }),
    );
  }

  function hitsOf(key: string): Promise<TextHits> {
    const hits = asked.get(key) ?? ask(key);
    asked.set(key, hits);
    // Pagefind answers with nothing when a part of its index fails to arrive, so that is asked again.
    hits.then(
      ({ size }) => size || asked.delete(key),
      () => asked.delete(key),
    );
    return hits;
  }

  return async (keys) => {
    const [first = new Map<CatalogPage, TextHit>(), ...rest] = await Promise.all(keys.map(hitsOf));
    if (!rest.length) return first;
    return new Map(
      [...first].flatMap(([page, hit]) => {
        const positions = hit.positions.filter((at) =>
          rest.every((hits, i) => hits.get(page)?.positions.includes(at + i + 1)),
        );
        return positions.length ? [[page, { strength: hit.strength, positions }]] : [];
      }),
    );
  };
}
