import type { Label, Lexicon } from './lexicon';
import type { Found } from './phrases';
import type { Token } from './tokens';
import { UNITS, type Unit } from './units';

export interface Figure {
  /** More than one for "40 or 50". */
  readonly values: readonly number[];
  /** Those that its unit could be. */
  readonly units: readonly Unit[];
  readonly label?: Label;
  readonly bound?: 'over' | 'under';
}

interface Read<What> {
  readonly what: What;
  readonly next: number;
}

const BETWEEN_LABEL_AND_NUMBER = new Set(['filler', 'change', 'article', 'at']);
const OBJECTS = new Set(['article', 'me', 'my', 'him', 'his', 'party']);

export function unitAt(tokens: readonly Token[], at: number, lexicon: Lexicon): Found<Unit> | undefined {
  const found = lexicon.units(tokens, at);
  const [token, next] = [tokens[at], tokens[at + 1]];
  // "45 in the rain" has no inches in it.
  const isPreposition =
    token?.word === 'in' &&
    token.from !== tokens[at - 1]?.to &&
    !/^(,|away|range|at|he|i|im|hes)$/.test(next?.word ?? ',');
  return isPreposition ? undefined : found;
}

/** One number, which may have come as two: "one twenty", "4 500 lb". A small kind of figure has no thousands. */
function numberAt(tokens: readonly Token[], at: number, lexicon: Lexicon, isSmall: boolean): Read<number> | undefined {
  const [first, second] = [tokens[at], tokens[at + 1]];
  if (first?.word === 'minus' && second?.value) return { what: -second.value, next: at + 2 };
  if (first?.value === undefined) return undefined;
  if (
    second?.value !== undefined &&
    Number.isInteger(first.value) &&
    first.value > 0 &&
    !lexicon.terms(tokens, at + 1)
  ) {
    if (first.isSpoken && second.isSpoken && first.value < 10 && second.value >= 10 && second.value < 100)
      return { what: first.value * 100 + second.value, next: at + 2 };
    const dimension = unitAt(tokens, at + 2, lexicon)?.meanings[0]?.dimension;
    const isGroup = second.to - second.from === 3 && second.from === first.to + 1 && !second.isSpoken;
    const isThousands = dimension === 'weight' ? first.value < 100 : dimension === 'length' && first.value < 10;
    if (isGroup && isThousands && !isSmall) return { what: first.value * 1000 + second.value, next: at + 2 };
  }
  return { what: first.value, next: at + 1 };
}

/** The units that the last word typed is the start of. */
function halfTyped(tokens: readonly Token[], at: number, lexicon: Lexicon, label?: Label): Unit[] {
  const { word = '' } = tokens[at] ?? {};
  if (at !== tokens.length - 1 || lexicon.grammar(tokens, at) || lexicon.terms(tokens, at)) return [];
  if (word.length < 2 && !label) return [];
  return UNITS.filter(
    ({ say, dimension }) =>
      (!label || label.dimension === dimension) && say.split(', ').some((each) => each.startsWith(word)),
  ).slice(0, 1);
}

/** A word between two numbers names the second, unless that has a unit or a name of its own. */
function namesNextNumber(tokens: readonly Token[], at: number, lexicon: Lexicon): boolean {
  const opening = openingAt(tokens, at, lexicon);
  const number = opening.what.label && numberAt(tokens, opening.next, lexicon, true);
  if (!number) return false;
  const unit = unitAt(tokens, number.next, lexicon);
  if (unit) return unit.meanings.some(({ dimension }) => dimension === opening.what.label?.dimension);
  const after = lexicon.after(tokens, number.next);
  return !after || tokens[number.next + after.length]?.value !== undefined;
}

/** The name that follows a number: "45 away", "7 AC", "2 inches of smoke". */
function labelAfter(
  tokens: readonly Token[],
  at: number,
  lexicon: Lexicon,
  { units, label }: Figure,
): Read<Label> | undefined {
  const found = lexicon.after(tokens, at);
  const [what] = found?.meanings ?? [];
  if (!found || !what || label?.measure || namesNextNumber(tokens, at, lexicon)) return undefined;
  const next = at + found.length;
  // In "doing 60 hits a truck", the word is the verb.
  const term = lexicon.terms(tokens, at);
  const follows = lexicon.grammar(tokens, next)?.meanings[0] ?? lexicon.terms(tokens, next)?.meanings[0]?.kind;
  if (term && (term.length > found.length || OBJECTS.has(follows ?? ''))) return undefined;
  const known = units.length ? units : [label ?? what];
  return what.measure || known.some(({ dimension }) => dimension === what.dimension) ? { what, next } : undefined;
}

/** What comes before the number: "doing about", "hp", "less than". */
function openingAt(tokens: readonly Token[], start: number, lexicon: Lexicon): Read<Omit<Figure, 'values'>> {
  const named = lexicon.before(tokens, start);
  const isOtherWord = named ?? lexicon.terms(tokens, start) ?? lexicon.grammar(tokens, start);
  const unit = isOtherWord ? undefined : lexicon.units(tokens, start);
  let at = start + ((named ?? unit)?.length ?? 0);
  let bound: Figure['bound'];
  for (let word = lexicon.grammar(tokens, at); word; word = lexicon.grammar(tokens, at)) {
    const [kind = 'filler'] = word.meanings;
    if (kind === 'over' || kind === 'under') bound = kind;
    else if (at === start || !BETWEEN_LABEL_AND_NUMBER.has(kind)) break;
    at += word.length;
  }
  return { what: { label: named?.meanings[0], units: unit?.meanings ?? [], bound }, next: at };
}

/** The unit that follows a number, unless it opens the next figure, as "lb" does in "hp 260 lb 4342". */
function unitsAfter(
  tokens: readonly Token[],
  at: number,
  lexicon: Lexicon,
  { units, label }: Figure,
): Read<readonly Unit[]> {
  const unit = unitAt(tokens, at, lexicon);
  const next = at + (unit?.length ?? 1);
  const fitting = unit?.meanings.filter(({ dimension }) => dimension === label?.dimension) ?? [];
  if (fitting.length) return { what: fitting, next };
  const opensNext =
    tokens[next]?.value !== undefined && (units.length > 0 || (label && !unitAt(tokens, next + 1, lexicon)));
  const begun = units.length || (unit && !label) ? [] : halfTyped(tokens, at, lexicon, label);
  const found = begun.length ? begun : unit?.meanings;
  return found && !opensNext ? { what: found, next } : { what: units, next: at };
}

/** A figure with the words that belong to it: "doing about 70 mph", "hp 260", "less than 40 or 50 yards away". */
export function figureAt(tokens: readonly Token[], start: number, lexicon: Lexicon): Read<Figure> | undefined {
  const opening = openingAt(tokens, start, lexicon);
  const { label } = opening.what;
  const isSmall = !!label && label.dimension !== 'weight' && label.dimension !== 'length';
  const number = numberAt(tokens, opening.next, lexicon, isSmall);
  if (!number) return undefined;
  const other = /^(or|to)$/.test(tokens[number.next]?.word ?? '') && numberAt(tokens, number.next + 1, lexicon, true);
  const begun = { ...opening.what, values: other ? [number.what, other.what] : [number.what] };
  const units = unitsAfter(tokens, (other || number).next, lexicon, begun);
  const figure = { ...begun, units: units.what };
  const after = labelAfter(tokens, units.next, lexicon, figure);
  return { what: { ...figure, label: after?.what ?? label }, next: (after ?? units).next };
}
