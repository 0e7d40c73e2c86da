import type { Parsed } from '@/core/fields';
import { figure } from '@/core/format';
import { clamp, roundNearest } from '@/core/round';
import { ARMORED_SIDES } from '../design/parts/armor';
import { buildOf } from '../design/build';
import { compareFigures } from '../design/compare-figures';
import { BLANK_DESIGN, type Design } from '../design/design';
import { DESIGN_FIELDS } from '../design/design-fields';
import { boost, engineHits, horsepower, type Engine } from '../design/parts/engines';
import { tidyDesign } from '../design/tidy-design';
import { findBlocks, type Block } from './blocks';
import { AS_LIST, AS_PROSE, phrasesOf, type Phrase } from './phrases';
import { plainText, unwrapped } from './plain-text';
import { attempt, checkHits, type Reading } from './reading';
import { withoutHeadings } from './tables';
import { excerpt, LONGEST_PASTE, MOST_BLOCKS, oneLine } from './text';

export interface Imported {
  readonly design: Design;
  readonly unread: Reading['unread'];
  /** What the block did not say, and what was done about it. */
  readonly assumed: readonly string[];
  /** Listed figures that the parts do not add up to. */
  readonly disagreements: readonly string[];
}

export interface Paste {
  readonly blocks: readonly Parsed<Imported>[];
  /** The text above the first block, such as a title. */
  readonly skipped: string;
}

const bare = (phrase: string): string =>
  oneLine(phrase).replace(/^[ ,;:•|)-]{1,9}|(?:[ ,.;:•|+&-]| and| with| plus){1,9}$/g, '');

function readPhrases(phrases: readonly Phrase[]): Reading {
  const reading: Reading = {
    design: { ...BLANK_DESIGN, armor: { ...BLANK_DESIGN.armor } },
    engines: [],
    printed: {},
    amounts: { dollars: [], lb: [] },
    disagreements: [],
    unread: [],
    assumed: [],
    given: new Set(),
  };
  for (const { text, match, unknown = '' } of phrases)
    attempt(bare(text), reading, () => {
      match?.read(reading);
      if (/[\p{L}\p{N}]/u.test(unknown)) reading.unread.push({ phrase: bare(unknown) });
    });
  return reading;
}

/** Whether most lines ended for lack of room. The first has lost the name, and so says nothing. */
function looksWrapped(text: string): boolean {
  const lines = text.trim().split(/\n+/);
  const width = Math.max(...lines.map((line) => line.length));
  const full = lines.slice(2).filter((next, i) => `${lines[i + 1]} ${/\S+/.exec(next)?.[0]}`.length > 0.85 * width);
  return lines.length > 1 && full.length >= 0.75 * (lines.length - 2);
}

/** A line may end a phrase, or break it between words, or, in a terminal, break it anywhere. The best reading stands. */
function readLines(text: string): Reading {
  const list = readPhrases(phrasesOf(text, AS_LIST));
  if (!/[\n\t]/.test(text.trim())) return list;
  const prose = readPhrases(phrasesOf(text, AS_PROSE));
  const readings = [list, prose];
  if (looksWrapped(text)) {
    const cut = readPhrases(phrasesOf(text.replaceAll('\n', ''), AS_LIST));
    readings.reverse().push(...(cut.unread.length ? [] : [cut]));
  }
  const lost = ({ unread }: Reading): number => unread.flatMap(({ phrase }) => phrase.match(/\w/g) ?? []).length;
  return readings.sort((a, b) => lost(a) - lost(b) || a.assumed.length - b.assumed.length)[0] ?? list;
}

/** Sentences of mostly unknown words are about the car, and a spoiler that they mention was not fitted. */
function isTalk(paragraph: string): boolean {
  const wordCount = (text = ''): number => text.match(/\p{L}+/gu)?.length ?? 0;
  const unknown = phrasesOf(paragraph, AS_PROSE).reduce((sum, phrase) => sum + wordCount(phrase.unknown), 0);
  return unknown >= 8 && unknown > wordCount(paragraph) * (2 / 3) && /[.?!]\W*$/.test(paragraph.slice(-9));
}

/** A block lists horsepower after any boost, and a design holds it before. */
function bareEngines(reading: Reading): Engine[] {
  return reading.engines.map(({ hits, ...listed }) => {
    const baseHp = clamp(roundNearest(listed.baseHp / boost(listed)), 1, DESIGN_FIELDS.baseHp.max);
    const engine = { ...listed, baseHp };
    if (horsepower(engine) !== listed.baseHp)
      reading.disagreements.push(
        `Horsepower: listed as ${listed.baseHp}, but the nearest engine gives ${horsepower(engine)}.`,
      );
    checkHits(hits, engineHits(engine, reading.design.vehicle), 'Engine', reading);
    return engine;
  });
}

function assumedParts({ given, engines, design }: Reading): (string | false)[] {
  const sides = ARMORED_SIDES[design.vehicle].filter((side) => !given.has(side));
  return [
    !engines.length && `No engine was read, so it has a normal one of ${design.engines[0].baseHp} hp.`,
    // More often than not, the second belongs to a variant, or to a car with no body size.
    engines.length > 1 && `It lists ${engines.length} engines, so it has them all. Each car needs its own body size.`,
    !given.has('gallons') && `No size of gas tank was read, so it holds ${design.gallons} gallons.`,
    !given.has('ac') && `No acceleration was read, so it has AC ${design.ac}.`,
    sides.length > 0 && `No armor was read for these sides, so they have none: ${sides.join(', ')}.`,
  ];
}

/** The amount that is at least all the others together, if there is one. */
function totalAmong(amounts: readonly number[]): number | undefined {
  const sum = amounts.reduce((total, amount) => total + amount, 0);
  return amounts.find((amount) => amount >= sum / 2);
}

function readBlock({ name, text }: Block): Parsed<Imported> {
  const paragraphs = plainText(text).split(/(?=\n\n)/);
  const talk = paragraphs.filter((paragraph, i) => i > 0 && isTalk(paragraph));
  const reading = readLines(paragraphs.filter((paragraph) => !talk.includes(paragraph)).join(''));
  reading.unread.push(...talk.map((paragraph) => ({ phrase: oneLine(paragraph) })));
  const { unread, amounts } = reading;
  if (!reading.given.has('cf'))
    return {
      problem: `Could not read the body of ${excerpt(name || oneLine(text))}. ${unread[0]?.reason ?? ''}`.trim(),
    };
  const { maxLength } = DESIGN_FIELDS.name;
  const [engine = BLANK_DESIGN.engines[0], ...others] = bareEngines(reading);
  const design = tidyDesign({ ...reading.design, name: name.slice(0, maxLength).trim(), engines: [engine, ...others] });
  const printed = { ...reading.printed, dollars: totalAmong(amounts.dollars), lb: totalAmong(amounts.lb) };
  const totals = compareFigures(printed, buildOf(design))
    .filter(({ agrees }) => !agrees)
    .map(({ label, printed, rebuilt }) => `${label}: listed as ${printed}, but the parts give ${rebuilt}.`);
  const cutName = name.length > maxLength && `The name ${excerpt(name)} was cut to ${maxLength} characters.`;
  const assumed = [...reading.assumed, ...assumedParts(reading), cutName].filter((each) => each !== false);
  return { value: { design, unread, assumed, disagreements: [...totals, ...reading.disagreements] } };
}

/** Reads every stat block in a paste. A design that breaks the rules still reads; judging it is another job. */
export function readPaste(pasted: string): Parsed<Paste> {
  if (pasted.length > LONGEST_PASTE)
    return {
      problem: `A paste can have at most ${figure(LONGEST_PASTE)} characters, and this has ${figure(pasted.length)}.`,
    };
  const text = unwrapped(pasted);
  if (!text.trim()) return { problem: 'Paste a stat block first.' };
  const { blocks, skipped } = findBlocks(withoutHeadings(text));
  if (!blocks.length)
    return {
      problem: `Could not find a stat block in ${excerpt(oneLine(text))}. One starts like “Igo - 80 cf. cheap body”.`,
    };
  if (blocks.length > MOST_BLOCKS)
    return { problem: `A paste can have at most ${MOST_BLOCKS} stat blocks, and this has ${figure(blocks.length)}.` };
  return { value: { blocks: blocks.map(readBlock), skipped } };
}
