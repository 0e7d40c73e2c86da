import type { CatalogPage } from './catalog';
import type { Scored } from './score';
import { wordsOf } from './words';

const DISPUTE =
  /\b(rulings?|errat(a|um)|typos?|misprints?|house ?rules?|contradict\w*|disputes?|faq|unclear|ambiguous)\b/i;
/** A query asks a ruling's question if it is this nearly that question, and nearer to it than to any of the rule's. */
const ASKS_THE_QUESTION = 0.75;
const FEWEST_WORDS = 4;
/** Otherwise a ruling leads its rule by scoring this many times as much. */
const MARGIN = { missing: 1.1, question: 1.5, name: 3.3 };
const RULING_SHARE = 0.72;
const LEADING_SHARE = 0.85;
/** A glossary, chapter or the like is a result only for a query that is this nearly its name. */
const NAMES_THE_PAGE = 0.45;

export const byScore = (a: Scored, b: Scored): number => b.score - a.score;

/** The query without the words that only ask for a ruling. */
export const topicOf = (typed: string): string => typed.replace(DISPUTE, ' ').trim() || typed;

/** A ruling that says the book is silent has no rule to defer to. A word or two must be the ruling's own name. */
function marginFor({ page, named }: Scored, isQuestion: boolean): number {
  if (page.tag?.[0] === 'missing') return MARGIN.missing;
  return isQuestion ? MARGIN.question : named >= ASKS_THE_QUESTION ? MARGIN.name : Infinity;
}

/**
 * Puts each rule above its rulings, and minor rulings last of all, unless the query is about the dispute or asks the
 * ruling's own question. A ruling that fits well lifts its rule.
 */
export function rulesAndRulings(scored: readonly Scored[], typed: string, pages: readonly CatalogPage[]): Scored[] {
  const wantsRulings = topicOf(typed) !== typed;
  const isQuestion = wordsOf(typed).length >= FEWEST_WORDS;
  const found = new Map(scored.filter(({ page }) => page.kind === 'rule').map((rule) => [rule.page.path, rule]));
  const rules = new Map(found);
  const askedFor = new Set<CatalogPage>();

  function place(ruling: Scored): Scored {
    if (wantsRulings) return ruling.page.minor ? ruling : { ...ruling, score: ruling.score / RULING_SHARE ** 2 };
    const own = ruling.page.rules ?? [];
    const [rule] = own.flatMap((path) => found.get(path) ?? []).sort(byScore);
    const { score: ruleScore = 0, asked: ruleAsked = 0 } = rule ?? {};
    const isAsked = isQuestion && ruling.asked >= Math.max(ASKS_THE_QUESTION, ruleAsked);
    const leads = ruling.score > ruleScore * marginFor(ruling, isQuestion);
    if (isAsked || leads) askedFor.add(ruling.page);
    if (isAsked) return { ...ruling, score: Math.max(ruling.score, ruleScore) / RULING_SHARE };
    if (leads) return { ...ruling, score: ruling.score * LEADING_SHARE };
    const score = ruling.score * RULING_SHARE;
    const page = rule?.page ?? pages.find(({ path }) => path === own[0]);
    if (page && score > (rules.get(page.path)?.score ?? 0))
      rules.set(page.path, { named: 0, asked: 0, fits: new Map(), ...rule, page, score });
    return { ...ruling, score };
  }

  const rulings = scored.filter(({ page }) => page.kind === 'ruling').map(place);
  const others = scored.filter(({ page, named }) => page.kind === 'page' && named >= NAMES_THE_PAGE);
  const goesLast = ({ page }: Scored): number => Number(!!page.minor && !wantsRulings && !askedFor.has(page));
  // The sort is stable, so a rule stays above a ruling with the same score.
  return [...rules.values(), ...rulings, ...others].sort((a, b) => goesLast(a) - goesLast(b) || byScore(a, b));
}
