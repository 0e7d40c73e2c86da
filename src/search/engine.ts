import { absentWord } from './absent';
import { hasText, type Catalog, type CatalogPage, type Prose } from './catalog';
import type { FindInText } from './full-text';
import { scopeReader } from './game-names';
import { labelsByKey } from './labels';
import { byScore, rulesAndRulings, topicOf } from './order';
import { passageChooser, type Result } from './passage';
import { sharesOf } from './places';
import { LONGEST_QUERY, queryReader, type Sense } from './query';
import { questionIndex } from './questions';
import { raritiesOf, scorePages, type Found, type Scored } from './score';
import { vocabularyOf } from './vocabulary';
import { keyMaker, uninflected } from './words';

const MOST = { results: 12, elsewhere: 4, instead: 2, tools: 3 };
/** A result that scores less than this share of the best is noise. */
const WORTH_SHOWING = 0.3;
const TOOL_WORTH_SHOWING = 0.4;
const SUPPORTING_SHARE = 0.7;
/** With no game chosen, "backup" is the site's page before it is the police's. */
const SITE_PAGE = { named: 0.99, lift: 1.25 };

export interface Answer {
  /** In the chosen game, or in all of them if none is. */
  readonly results: readonly Result[];
  readonly elsewhere: readonly Result[];
  readonly tools: readonly Scored[];
  /** Other games' pages that do have the `absent` word. They are shown first, and not again in `elsewhere`. */
  readonly instead: readonly Result[];
  /** The one game that was searched, if it was only one. */
  readonly game?: string;
  /** The game that the query names, which was searched in place of the chosen one. */
  readonly namedGame?: string;
  readonly corrected?: string;
  /** The query's main word, if it is nowhere in the game. */
  readonly absent?: string;
}

/** What search can begin without. Until it is here, results show summaries and rows, and no typo is corrected. */
export interface Extras {
  readonly prose: Prose;
  /** Ordinary English words, `uninflected`. */
  readonly english: ReadonlySet<string>;
}

export type Search = (typed: string, game?: string) => Promise<Answer>;

function best(sorted: readonly Scored[], most: number): Scored[] {
  const least = (sorted[0]?.score ?? 0) * WORTH_SHOWING;
  return sorted.filter(({ score }) => score >= least).slice(0, most);
}

const isTool = ({ page }: Scored): boolean => !hasText(page) && page.kind !== 'page';

/** The tools that the query names, and the calculators for the first result's rule. */
function toolsFor(tools: readonly Scored[], first?: Scored): Scored[] {
  const isForFirst = ({ page }: Scored): boolean =>
    page.kind === 'calculator' && !!page.rules?.includes(first?.page.path ?? '');
  return tools
    .filter((tool) => Math.max(tool.named, tool.asked) >= TOOL_WORTH_SHOWING || isForFirst(tool))
    .sort(byScore)
    .slice(0, MOST.tools);
}

export function searchEngine(catalog: Catalog, findInText: FindInText, extras: () => Extras | undefined): Search {
  const keyOf = keyMaker(catalog.wordList.spellings);
  const vocabulary = vocabularyOf(catalog, keyOf, (word) => extras()?.english.has(uninflected(word)) ?? true);
  const readScope = scopeReader(catalog, keyOf, vocabulary.isEnglish);
  const readQuery = queryReader(catalog, keyOf, vocabulary);
  const labels = labelsByKey(catalog.pages, keyOf);
  const questions = questionIndex(catalog.pages, keyOf);
  const choosePassage = passageChooser(keyOf);
  // Asked for a word that it lacks, Pagefind answers for a shorter one.
  const indexed = new Set(catalog.games.flatMap((game) => game.vocabulary.map(keyOf)));

  const find = async (sense: Sense): Promise<Found> => ({
    ...sense,
    hits: await findInText(sense.keys.every((key) => indexed.has(key)) ? sense.keys : []),
    labels: (labels.get(sense.keys[0] ?? '') ?? []).filter(({ keys }) => sense.keys.every((key) => keys.includes(key))),
  });
  const isMentioned = (sense: Found, isHere: (page: CatalogPage) => boolean): boolean =>
    sense.labels.some(({ page }) => isHere(page)) ||
    [...sense.hits.keys()].some(isHere) ||
    questions.mention(sense, isHere);

  return async (pasted, chosen) => {
    const { game, topic, named } = readScope(pasted.slice(0, LONGEST_QUERY), chosen);
    const query = readQuery(topicOf(topic), game);
    const found = await Promise.all(query.senses.map(find));

    const games = game ? [game] : named;
    const builtOn = catalog.games.flatMap(({ id, builtOn }) => (games.includes(id) ? builtOn : []));
    const isOwn = (page: CatalogPage): boolean => !games.length || games.includes(page.game);
    const isHere = (page: CatalogPage): boolean => isOwn(page) || !page.game || builtOn.includes(page.game);
    const ownPages = catalog.pages.filter((page) => hasText(page) && isOwn(page));
    const rarities = raritiesOf(found, ownPages);
    const shares = sharesOf(rarities);
    const weightOf = ({ page, named }: Scored): number =>
      builtOn.includes(page.game)
        ? SUPPORTING_SHARE
        : !game && !page.game && named >= SITE_PAGE.named
          ? SITE_PAGE.lift
          : 1;
    const scored = scorePages(query, found, shares, questions.match(query, isHere)).map((each) => ({
      ...each,
      score: each.score * weightOf(each),
    }));

    const ordered = rulesAndRulings(scored, topic, catalog.pages);
    const shown = (keep: (page: CatalogPage) => boolean, most: number): Result[] =>
      best(
        ordered.filter(({ page }) => keep(page)),
        most,
      ).map((each) => choosePassage(each, extras()?.prose[each.page.path], found, shares));
    const results = shown(isHere, MOST.results);
    const mentioned = found.filter((sense) => !sense.isLoose && isMentioned(sense, isHere));
    const searched = { words: query.words, mentioned, rarities, pages: ownPages.length, first: results[0] };
    const absent = extras() && absentWord(searched, vocabulary.isEnglish);
    const lacking = found.filter(({ isLoose, places }) => !isLoose && places.some((at) => query.words[at] === absent));
    const hasAbsent = (page: CatalogPage): boolean =>
      lacking.some(({ hits, labels }) => hits.has(page) || labels.some((label) => label.page === page));
    // A query that names its game has no use for the others, unless it finds nothing there.
    const isElsewhere = (page: CatalogPage): boolean => !(named.length && results.length) && !isHere(page);
    const instead = shown((page) => isElsewhere(page) && hasAbsent(page), MOST.instead);
    return {
      results,
      instead,
      elsewhere: shown(isElsewhere, MOST.elsewhere).filter(({ page }) => instead.every((each) => each.page !== page)),
      game,
      tools: toolsFor(
        scored.filter((each) => isTool(each) && isHere(each.page)),
        results[0],
      ),
      namedGame: named.length ? game : undefined,
      corrected: query.corrected,
      absent,
    };
  };
}
