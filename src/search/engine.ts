import type { Catalog } from './catalog';
import { textFinder, type Pagefind } from './full-text';
import { labelsByKey } from './labels';
import { byScore, rulesAndRulings, topicOf } from './order';
import { LONGEST_QUERY, queryReader } from './query';
import { scorePages, type Scored } from './score';
import { keyMaker } from './words';

const MOST = { results: 12, elsewhere: 4, tools: 3 };
/** A result that scores less than this share of the best is noise. */
const WORTH_SHOWING = 0.3;
const TOOL_WORTH_SHOWING = 0.4;
const SUPPORTING_SHARE = 0.75;

export interface Answer {
  /** In the chosen game, or in all of them if none is. */
  readonly results: readonly Scored[];
  readonly elsewhere: readonly Scored[];
  readonly tools: readonly Scored[];
  readonly corrected?: string;
}

export type Search = (typed: string, game?: string) => Promise<Answer>;

function best(sorted: readonly Scored[], most: number): Scored[] {
  const least = (sorted[0]?.score ?? 0) * WORTH_SHOWING;
  return sorted.filter(({ score }) => score >= least).slice(0, most);
}

/** The tools that the query names, and the calculators for the first result's rule. */
function toolsFor(tools: readonly Scored[], first?: Scored): Scored[] {
  const isForFirst = ({ page }: Scored): boolean =>
    page.kind === 'calculator' && !!page.rules?.includes(first?.page.path ?? '');
  return tools
    .filter((tool) => tool.named >= TOOL_WORTH_SHOWING || isForFirst(tool))
    .sort(byScore)
    .slice(0, MOST.tools);
}

export function searchEngine(catalog: Catalog, pagefind: Pagefind): Search {
  const keyOf = keyMaker(catalog.wordList.spellings);
  const readQuery = queryReader(catalog, keyOf);
  const labels = labelsByKey(catalog.pages, keyOf);
  const findInText = textFinder(pagefind, catalog.pages);
  // Asked for a word that it lacks, Pagefind answers for a shorter one.
  const indexed = new Set(catalog.games.flatMap(({ vocabulary }) => vocabulary.map(keyOf)));

  return async (pasted, game) => {
    const typed = pasted.slice(0, LONGEST_QUERY);
    const query = readQuery(topicOf(typed), game);
    const found = await Promise.all(
      query.senses.map(async (sense) => ({
        ...sense,
        hits: await findInText(sense.keys.every((key) => indexed.has(key)) ? sense.keys : []),
        labels: (labels.get(sense.keys[0] ?? '') ?? []).filter(({ keys }) =>
          sense.keys.every((key) => keys.includes(key)),
        ),
      })),
    );
    const builtOn = catalog.games.find(({ id }) => id === game)?.builtOn ?? [];
    const isHere = ({ page }: Scored): boolean => !game || page.game === game || builtOn.includes(page.game);
    const gamePages = catalog.pages.filter((page) => page.id && (!game || page.game === game));
    const scored = scorePages(query, found, gamePages).map((each) =>
      builtOn.includes(each.page.game) ? { ...each, score: each.score * SUPPORTING_SHARE } : each,
    );
    const pages = rulesAndRulings(scored, typed, catalog.pages);
    const results = best(pages.filter(isHere), MOST.results);
    return {
      results,
      elsewhere: best(
        pages.filter((each) => !isHere(each)),
        MOST.elsewhere,
      ),
      tools: toolsFor(
        scored.filter((each) => !each.page.id && isHere(each)),
        results[0],
      ),
      corrected: query.corrected,
    };
  };
}
