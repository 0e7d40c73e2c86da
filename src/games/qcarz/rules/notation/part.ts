import { numberIn, type Reading } from './reading';

/** Fixed words with their meaning, or a pattern whose meaning is worked out from the groups that matched. */
export type Term<Found> =
  | readonly [words: string, means: Partial<Found>]
  | readonly [pattern: string, means: (groups: string[], found: Partial<Found>) => Partial<Found> | false];

/** One kind of thing that a stat block lists. Its terms may come in any order, and each fact only once. */
interface Grammar<Found> {
  readonly terms: readonly Term<Found>[];
  /** Whether these terms are enough to make a phrase. */
  isNamed(found: Partial<Found>): boolean;
  /** Whether they still are when unknown words follow: a “laser pointer” is no laser. Yes, unless given. */
  isSure?(found: Partial<Found>): boolean;
  /** Whether they may have unknown words among them: a “titanium body” is still the body. No, unless given. */
  isLenient?(found: Partial<Found>): boolean;
  read(found: Partial<Found>, reading: Reading): void;
}

/** What one part makes of the start of a text. */
export interface Match {
  readonly part: Part;
  /** The text after its last term, or nothing if only filler is left. */
  readonly rest: string;
  /** The unknown words that it passed over. */
  readonly unknown: readonly string[];
  readonly isSure: boolean;
  read(reading: Reading): void;
}

export type Part = (text: string, mostUnknown?: number) => Match | undefined;

/** A name as people type it: any space or hyphen in it may be the other, or missing. */
export const loosely = (name: string): string => name.replace(/\./g, '\\.?').replace(/[ -]/g, '[ -]{0,2}');

/** Punctuation and small words. */
const FILLER =
  /[^\p{L}\p{N}$]|(?:and|with|plus|it|is|has|an?|the|on|in|of|type|mounted|facing|armed|equipped|fitted|powered by)\b|w\//iuy;
/** A bill puts a price beside any part. */
const PRICE = /\$ ?(\d{1,9}(?:[,.]\d{1,3}){0,3})(?!\d| \d{3})/y;
/** No phrase has more terms and fillers than this. It keeps reading linear. */
const MOST_STEPS = 60;
/** For one, and for all of them. */
const MOST_PRICES = 2;
const WORD = /[^\s,()]+/y;

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

export function part<Found>({ terms, isNamed, isSure, isLenient, read }: Grammar<Found>): Part {
  const compiled = terms.map(([source, means]) => {
    const pattern = typeof means === 'function' ? source : loosely(source);
    // A term does not end inside a word, unless it is the count of “2xMG30”.
    return { pattern: new RegExp(`(?:${pattern})(?:\\b|(?!\\w)${source === COUNT ? '|' : ''})`, 'iy'), means };
  });

  function longestTerm(text: string, index: number, found: Partial<Found>): [length: number, Partial<Found>] {
    let longest: [number, Partial<Found>] = [0, {}];
    if (text[index] === ' ') return longest;
    for (const { pattern, means } of compiled) {
      const match = matchAt(pattern, text, index);
      if (!match || match[0].length <= longest[0]) continue;
      const meaning = typeof means === 'function' ? means(match.slice(1).filter(Boolean), found) : means;
      if (meaning) longest = [match[0].length, meaning];
    }
    return longest;
  }

  return function scan(text, mostUnknown = 0): Match | undefined {
    const found: Partial<Found> = {};
    const unknown: string[] = [];
    const prices: RegExpExecArray[] = [];
    let [index, end] = [0, 0];
    for (let steps = 0; index < text.length && steps < MOST_STEPS; steps++) {
      const [length, meaning] = longestTerm(text, index, found);
      // The noun is the one fact that may be said twice: “Engine: 200 hp engine”.
      if (length && Object.keys(meaning).every((key) => key === 'noun' || !(key in found))) {
        Object.assign(found, meaning);
        end = index += length;
        continue;
      }
      const price = prices.length < MOST_PRICES ? matchAt(PRICE, text, index) : null;
      if (price) prices.push(price);
      const filler = price ?? matchAt(FILLER, text, index);
      const word = !filler && isLenient && unknown.length < mostUnknown ? matchAt(WORD, text, index) : null;
      if (!filler && !word) break;
      if (word) unknown.push(word[0]);
      index += (filler ?? word)?.[0].length ?? 0;
    }
    if (!isNamed(found) || (unknown.length && !isLenient?.(found))) return undefined;
    const rest = index < text.length ? text.slice(end) : '';
    const readAll = (reading: Reading): void => {
      read(found, reading);
      for (const price of prices) if (!rest || price.index < end) reading.amounts.dollars.push(numberIn(price[1]) ?? 0);
    };
    return { part: scan, rest, unknown, isSure: isSure?.(found) ?? true, read: readAll };
  };
}

/** Pieces of patterns. `IS` stands between a label and its figure; the numbers each have one group. */
export const IS = '(?: is)?[ :=,|()-]{0,4}';
export const NUMBER = String.raw`(\d{1,3}(?:(?:,\d{3}){1,3}|(?:\.\d{3}){1,3}|(?:[ ']\d{3}){1,3})(?!\d)(?:[.,]\d\d?(?![.,]?\d))?|\d{1,12}(?:\.\d{1,9}|,\d\d?(?!\d))?)`;
/** Where a space or a comma more likely starts the next figure, as in “AC 7 200 hp”. */
export const WHOLE = String.raw`(\d{1,3}[,.]\d{3}(?!\d)|\d{1,9}(?:\.\d{1,9})?)`;
const COUNT = String.raw`(\d{1,9})(?![.,]?\d|:)(?: ?x)?`;
const NUMBER_WORDS = 'one two three four five six seven eight nine ten'.split(' ');

/** A term that files its first group, as typed, under `key`. */
export const figure = <Key extends string>(key: Key, pattern: string): Term<Record<Key, string>> => [
  pattern,
  ([typed]) => ({ [key]: typed }) as Record<Key, string>,
];

/** “200 hp”, or “Power: 200”. */
export const measure = (unit: string, label = unit): string =>
  `${NUMBER}[ -]?(?:${unit})|(?:${label})${IS}${NUMBER}(?:[ -]?(?:${unit}))?`;

export const HITS = figure('hits', String.raw`[[(] ?(\d{1,9}) ?[\])]|[[(]? ?(\d{1,9}) hits?(?: each)?(?: ?[\])])?`);

type CountTerm = readonly [string, (groups: string[], found: { thing?: unknown }) => { count?: string } | false];

/** How many of a `thing`. A plain number counts only before it, so that it is never the next thing's. */
export const COUNTS: readonly CountTerm[] = [
  [COUNT, ([count], { thing }) => !thing && { count }],
  [String.raw`(?:x ?|(?:qty|quantity)${IS})(\d{1,9})`, ([count]) => ({ count })],
  ...NUMBER_WORDS.map((word, i): CountTerm => [
    i === 1 ? 'two|twin|dual|pair of' : word,
    (_, { thing }) => !thing && { count: String(i + 1) },
  ]),
];
