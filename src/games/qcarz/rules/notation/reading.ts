import type { NumberField } from '@/core/fields';
import type { Design } from '../design/design';
import type { Figures } from '../vehicle/printed-figures';

type Mutable<Of> = { -readonly [Key in keyof Of]: Of[Key] };

/** What has been gathered so far from one stat block. */
export interface Reading {
  readonly design: Mutable<Design>;
  /** As listed, with the horsepower after any boost in `baseHp`. A booster may be a later clause. */
  readonly engines: (Mutable<Design['engines'][0]> & { hits?: number })[];
  readonly printed: Mutable<Partial<Figures>>;
  /** Listed figures that the parts do not give, other than those in `printed`. */
  readonly disagreements: string[];
  /** What was left out or assumed, and why. */
  readonly problems: string[];
  /** The `once` names of the clauses read so far. */
  readonly seen: Set<string>;
}

/** One kind of phrase in a stat block. */
export interface Clause {
  readonly pattern: RegExp;
  /** Names a part that a design has only one of. */
  readonly once?: string;
  read(groups: readonly (string | undefined)[], reading: Reading): void;
}

/** Thrown by a clause that matched but cannot be used. The message is the reason. */
export class Unusable extends Error {}

export const clause = (source: string, read: Clause['read'], once?: string): Clause => ({
  pattern: new RegExp(`(?:${source})(?!\\w)`, 'iy'),
  read,
  once,
});

const NUMBER_WORDS = ['a', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** Pieces of patterns. Each has one capturing group. */
export const NUMBER = String.raw`(\d{1,3}(?:[, ']\d{3}(?!\d))+(?:\.\d+)?|\d{1,12}(?:\.\d+|,\d\d?(?!\d))?)`;
export const COUNT = String.raw`(?:(\d{1,9}(?= ?x? ?[a-z\d])|(?:an|${NUMBER_WORDS.join('|')})(?= ))(?: ?x ?| ))?`;
export const HITS = String.raw`(?: ?[[(] ?(\d{1,9})(?: hits?)?(?: each)? ?[\])])?`;
/** A few words, up to the next comma or full stop. */
export const WORDS = String.raw`((?:[^\s,.;:()[\]]{1,30} ){0,9}?)`;

function numberIn(text: string): number {
  const word = NUMBER_WORDS.indexOf(text.toLowerCase().replace(/^an$/, 'a'));
  return word < 0 ? Number(text.replace(/,(?=\d\d?$)/, '.').replace(/[, ']/g, '')) : Math.max(1, word);
}

export const optionalNumber = (text?: string): number | undefined => (text === undefined ? undefined : numberIn(text));

/** A number that a design can hold. An absent count is one. */
export function within(field: NumberField, amount: string | number = 1): number {
  const parsed = field.parse(String(typeof amount === 'string' ? numberIn(amount) : amount));
  if ('problem' in parsed) throw new Unusable(parsed.problem);
  return parsed.value;
}

export function appended<Item>(list: readonly Item[], items: readonly Item[], most: number): Item[] {
  if (list.length + items.length > most) throw new Unusable(`A design holds at most ${most} of these.`);
  return [...list, ...items];
}

/** A name as people type it: any space or hyphen in it may be the other, or missing. */
export const loosely = (name: string): string => name.replace(/\./g, '\\.?').replace(/[ -]/g, '[ -]{0,2}');

export type Vocabulary<Of> = readonly (readonly [pattern: string, means: Partial<Of>])[];

/** What the known words mean, taken in the vocabulary's order. The rest, and any that contradict, are named. */
export function readWords<Of>(
  text: string,
  vocabulary: Vocabulary<Of>,
  part: string,
  { problems }: Reading,
): Partial<Of> {
  let meaning: Partial<Of> = {};
  let rest = text;
  for (const [pattern, means] of vocabulary) {
    const shorter = rest.replace(new RegExp(`\\b(?:${loosely(pattern)})\\b`, 'i'), '');
    if (shorter === rest || Object.keys(means).some((key) => key in meaning)) continue;
    meaning = { ...meaning, ...means };
    rest = shorter;
  }
  const unread = rest
    .replace(/\band\b|[\s/&+-]+/gi, ' ')
    .trim()
    .replace(/ +/g, ' ');
  if (unread) problems.push(`Could not read “${unread}” in the ${part}, so it was left out.`);
  return meaning;
}

export function checkHits(listed: string | number | undefined, hits: number, part: string, reading: Reading): void {
  if (listed !== undefined && Number(listed) !== hits)
    reading.disagreements.push(`${part} hits: listed as ${listed}, but the rules give ${hits}.`);
}
