/** What ordering needs of a ruling. */
export interface Ranked {
  readonly name: string;
  readonly data: { readonly minor: boolean; readonly rules: readonly string[] };
}

export const MOST_CARDS = 5;

/** The game's likeliest arguments in their order, then whatever else changes play, then typos and bookkeeping. */
export function byImportance(likeliest: readonly string[]): (a: Ranked, b: Ranked) => number {
  const rank = ({ name, data }: Ranked): number =>
    likeliest.includes(name) ? likeliest.indexOf(name) : likeliest.length + Number(data.minor);
  return (a, b) => rank(a) - rank(b);
}

interface RuleText {
  readonly name: string;
  readonly body?: string;
}

/** The rulings on a rule that its text does not mark. */
export function unmarkedOn<Ruling extends Ranked>(rule: RuleText, rulings: readonly Ruling[]): Ruling[] {
  const marked = [...(rule.body ?? '').matchAll(/\(ruling:([\w-]+)[#)]/g)].map(([, name]) => name);
  return rulings.filter(({ name, data }) => data.rules.includes(rule.name) && !marked.includes(name));
}

/**
 * Splits a rule's rulings into cards and a folded list. `rulings` are the game's, most important first. A ruling that
 * the text marks is already stated there, so it has a card only if it has a switch, to show what the table chose.
 */
export function cardsOn<Ruling extends Ranked>(
  rule: RuleText,
  rulings: readonly Ruling[],
  switched: readonly string[],
): { cards: Ruling[]; folded: Ruling[] } {
  const unmarked = unmarkedOn(rule, rulings);
  const listed = rulings.filter(({ data }) => data.rules.includes(rule.name));
  const hasSwitch = ({ name }: Ruling): boolean => switched.includes(name);
  const isNews = (ruling: Ruling): boolean => ruling.data.rules[0] === rule.name && unmarked.includes(ruling);
  const cards = listed
    .filter((ruling) => !ruling.data.minor && (hasSwitch(ruling) || isNews(ruling)))
    .slice(0, MOST_CARDS);
  return { cards, folded: listed.filter((ruling) => !cards.includes(ruling)) };
}

/** Each chapter that has rulings, with those of its rules in reading order, and the minor ones apart. */
export function byChapter<
  Chapter extends { readonly rules: readonly { readonly name: string }[] },
  Ruling extends Ranked,
>(chapters: readonly Chapter[], rulings: readonly Ruling[]): { chapter: Chapter; major: Ruling[]; minor: Ruling[] }[] {
  return chapters.flatMap((chapter) => {
    const own = chapter.rules.flatMap((rule) => rulings.filter(({ data }) => data.rules[0] === rule.name));
    const minor = own.filter(({ data }) => data.minor);
    return own.length ? { chapter, major: own.filter(({ data }) => !data.minor), minor } : [];
  });
}
