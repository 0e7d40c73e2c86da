import type { CatalogPage } from './catalog';
import type { Scored } from './score';
import { wordsOf } from './words';

const DISPUTE =
  /\b(rulings?|errat(a|um)|typos?|misprints?|house ?rules?|contradict\w*|disputes?|faq|unclear|ambiguous)\b/i;
/** A query is about a dispute if it is this nearly the ruling's own question, and the rule answers it far less well. */
const ASKS_THE_QUESTION = 0.75;
/** This nearly, it is about the dispute however well the rule answers. */
const QUOTES_THE_QUESTION = 0.85;
const RULE_NAMED_FAR_LESS = 0.6;
const FEWEST_WORDS = { question: 4, quotation: 6 };
const RULING_SHARE = 0.72;

export const byScore = (a: Scored, b: Scored): number => b.score - a.score;

/** The query without the words that only ask for a ruling. */
export const topicOf = (typed: string): string => typed.replace(DISPUTE, ' ').trim() || typed;

/**
 * Puts each rule above its rulings, and minor rulings last of all, unless the query is about the dispute. A ruling that
 * fits well lifts its rule.
 */
export function rulesAndRulings(scored: readonly Scored[], typed: string, pages: readonly CatalogPage[]): Scored[] {
  const wantsRulings = DISPUTE.test(typed);
  const words = wordsOf(typed).length;
  const rules = new Map(scored.filter(({ page }) => page.kind === 'rule').map((rule) => [rule.page.path, rule]));

  function place(ruling: Scored): Scored {
    if (wantsRulings) return ruling.page.minor ? ruling : { ...ruling, score: ruling.score / RULING_SHARE ** 2 };
    const score = ruling.score * RULING_SHARE;
    const own = ruling.page.rules ?? [];
    const path = own.flatMap((each) => rules.get(each) ?? []).sort(byScore)[0]?.page.path ?? own[0] ?? '';
    const rule = rules.get(path);
    const outnamesRule = ruling.named >= Math.max(ASKS_THE_QUESTION, (rule?.named ?? 0) / RULE_NAMED_FAR_LESS);
    if (words >= FEWEST_WORDS.quotation && (ruling.named >= QUOTES_THE_QUESTION || outnamesRule))
      return { ...ruling, score: ruling.score / RULING_SHARE };
    if (rule && rule.score >= score) return { ...ruling, score };
    if (words >= FEWEST_WORDS.question && ruling.named >= ASKS_THE_QUESTION) return ruling;
    const page = rule?.page ?? pages.find((each) => each.path === path);
    if (page) rules.set(path, { named: 0, ...rule, page, score });
    return { ...ruling, score };
  }

  const rulings = scored.filter(({ page }) => page.kind === 'ruling').map(place);
  const isAskedFor = ({ named }: Scored): boolean =>
    wantsRulings || (words >= FEWEST_WORDS.question && named >= QUOTES_THE_QUESTION);
  const goesLast = (each: Scored): number => Number(!!each.page.minor && !isAskedFor(each));
  // The sort is stable, so a rule stays above a ruling with the same score.
  return [...rules.values(), ...rulings].sort((a, b) => goesLast(a) - goesLast(b) || byScore(a, b));
}
