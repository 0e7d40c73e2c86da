import type { Match } from './part';
import { NOTED } from './plain-text';
import { CHASSIS_PARTS } from './read-chassis';
import { EQUIPMENT_PARTS, HEADING } from './read-equipment';
import { FIGURE_PARTS } from './read-figures';
import { WEAPON_PARTS } from './read-weapons';
import { oneLine } from './text';

/** A piece of a stat block, with the part that it names, if any, and what is left unknown. */
export interface Phrase {
  readonly text: string;
  readonly match?: Match;
  readonly unknown?: string;
}

export const isHeading = ({ match }: Phrase): boolean => match?.part === HEADING;

/** Of two that read a phrase equally well the earlier wins, so “R45” alone is a rocket and not armor. */
const PARTS = [...CHASSIS_PARTS, ...EQUIPMENT_PARTS, ...WEAPON_PARTS, ...FIGURE_PARTS];

/** Brackets and numbers come first, and so are never split. */
const separator = (source: string): RegExp =>
  new RegExp(String.raw`${NOTED}|\([^()•]{0,900}\)|\[[^[\]]{0,30}\]|\d+(?:[,.]\d+)*|(${source})`, 'gi');
const BULLET = separator('•');
const LINE = separator(String.raw`\n`);
const CELL = separator(String.raw`[\t|]|\s[-/]\s`);
const STOP = separator(String.raw`[,;!?·]|\.(?!\w)`);
/** Not the “and” of “left and right (10)”. */
const JOINT = separator(String.raw`[+&]|\s(?:and|plus)\s(?!\w+ \()`);

/** Separators, strongest first. In a list a line ends a phrase; in wrapped prose it ends wherever the room ran out. */
export const AS_LIST = [BULLET, LINE, CELL, STOP, JOINT];
export const AS_PROSE = [BULLET, STOP, LINE, CELL, JOINT];

/** No part needs more text than this before its last piece. It keeps joining linear. */
const LONGEST_JOINED = 150;
const MOST_UNKNOWN_WORDS = 2;

/** The part that reads furthest into `text`. */
function bestMatch(text: string, mostUnknown = 0): Match | undefined {
  const left = ({ rest, unknown }: Match): number => rest.length + unknown.join('').length;
  const matches = PARTS.map((scan) => scan(text, mostUnknown)).filter((match) => match !== undefined);
  return matches.sort((one, other) => left(one) - left(other))[0];
}

function whole(text: string): Phrase | undefined {
  const match = bestMatch(oneLine(text));
  return match && !match.rest ? { text, match } : undefined;
}

/** Each piece keeps its separator, so that neighbors can be put together again. */
function split(text: string, at: RegExp): string[] {
  const ends = [...text.matchAll(at)].filter((match) => match[1]).map((match) => match.index + match[0].length);
  return [0, ...ends].map((start, i) => text.slice(start, ends[i])).filter(Boolean);
}

/**
 * Neighbors are one phrase when all their words fit one part: “MG50 front, 20 rounds”. A phrase so takes the whole of
 * the next or none of it. A part never turns into another by joining, and only a table's cell lends a bare
 * number to what follows.
 */
function joined(phrases: readonly Phrase[]): Phrase[] {
  const result: Phrase[] = [];
  for (const phrase of phrases) {
    const last = result.at(-1);
    const both = last && last.text.length < LONGEST_JOINED && whole(`${last.text} ${phrase.text}`);
    const fits = both && (last.match ? last.match.part === both.match?.part : /[a-z]|\t$/i.test(last.text));
    if (fits) result.splice(-1, 1, both);
    else result.push(phrase);
  }
  return result;
}

/** Text that no separator divides may still hold parts run together, or follow a label: “Main gun: C35 front”. */
function peeled(typed: string): Phrase[] {
  const phrases: Phrase[] = [];
  let text = oneLine(typed) + (typed.endsWith('\t') ? '\t' : '');
  for (;;) {
    const match = bestMatch(text);
    if (match && !match.rest) return [...phrases, { text, match }];
    const rest = [match?.rest, /^[^:()]{0,40}:([^]*)/.exec(text)?.[1]].find((each) => each && bestMatch(each));
    if (!rest) return [...phrases, { text }];
    phrases.push({ text: text.slice(0, -rest.length), match: rest === match?.rest ? match : undefined });
    text = rest;
  }
}

function divide(text: string, [strongest, ...weaker]: readonly RegExp[]): Phrase[] {
  if (!strongest) return joined(peeled(text));
  const pieces = split(text, strongest);
  if (pieces.length < 2) return divide(text, weaker);
  const phrase = whole(text);
  return phrase ? [phrase] : joined(pieces.flatMap((piece) => divide(piece, weaker)));
}

/** A phrase with unknown words keeps its part only if they cannot be changing what it is. */
function salvaged(typed: string): Phrase {
  const text = oneLine(typed);
  const lenient = bestMatch(text, MOST_UNKNOWN_WORDS);
  if (lenient && !lenient.rest) return { text, match: lenient, unknown: lenient.unknown.join(' ') };
  const match = bestMatch(text);
  return match && (match.isSure || /^ ?\(/.test(match.rest))
    ? { text, match, unknown: match.rest }
    : { text, unknown: text };
}

/** Splits plain text into phrases, each read by one part or by none. */
export const phrasesOf = (text: string, separators: readonly RegExp[]): Phrase[] =>
  divide(text, separators).map((phrase) => (phrase.match ? phrase : salvaged(phrase.text)));
