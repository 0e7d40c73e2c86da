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
import { findBlock } from './find-block';
import { CHASSIS_CLAUSES, TIRE_CLAUSE } from './read-chassis';
import { EQUIPMENT_CLAUSES } from './read-equipment';
import { ARMOR_CLAUSES, FIGURE_CLAUSES } from './read-figures';
import { WEAPON_CLAUSES } from './read-weapons';
import { checkHits, Unusable, type Clause, type Reading } from './reading';
import { excerpt, LONGEST_STAT_BLOCK } from './text';

/** Past this many, the text is not a stat block with slips in it but something else. */
const MOST_PROBLEMS = 25;

export interface Imported {
  readonly design: Design;
  /** What was left out or assumed, and why. */
  readonly problems: readonly string[];
  /** Listed figures that the parts do not add up to. */
  readonly disagreements: readonly string[];
  /** The lines above the block, such as a title. */
  readonly skipped: string;
}

const CLAUSES = [...CHASSIS_CLAUSES, ...EQUIPMENT_CLAUSES, ...FIGURE_CLAUSES, ...WEAPON_CLAUSES, TIRE_CLAUSE];
const GAP = /(?:[ ,.;:•"“”>|-]|and )*/iy;
/** As far as the next comma or full stop that is outside any brackets or number. */
const PHRASE = /(?:\([^()]{0,200}\)|[,.](?=\d)|[^,.;])+/y;

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** Reads the phrase at `index`, or names it as unread, and returns its length. */
function readPhrase(text: string, index: number, reading: Reading): number {
  const clauses = reading.seen.has('armor') ? [...ARMOR_CLAUSES, ...CLAUSES] : CLAUSES;
  const known: Clause | undefined = clauses.find(({ pattern }) => matchAt(pattern, text, index));
  const [phrase = '', ...groups] = matchAt(known?.pattern ?? PHRASE, text, index) ?? [];
  try {
    if (!known) throw new Unusable();
    if (known.once && reading.seen.has(known.once))
      throw new Unusable(`The block has already given the ${known.once}.`);
    known.read(groups, reading);
    if (known.once) reading.seen.add(known.once);
  } catch (error) {
    if (!(error instanceof Unusable)) throw error;
    reading.problems.push(`Could not read ${excerpt(phrase)}, so it was left out. ${error.message}`.trim());
  }
  return phrase.length;
}

function readPhrases(name: string, text: string): Reading {
  const reading: Reading = {
    design: { ...BLANK_DESIGN, name },
    engines: [],
    printed: {},
    disagreements: [],
    problems: [],
    seen: new Set(),
  };
  for (let index = 0; ; index += readPhrase(text, index, reading)) {
    index += matchAt(GAP, text, index)?.[0].length ?? 0;
    if (index >= text.length) return reading;
    if (reading.problems.length < MOST_PROBLEMS) continue;
    reading.problems.push(`Stopped reading at ${excerpt(text.slice(index))}: too much could not be read.`);
    return reading;
  }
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

function missingParts({ seen, engines, design }: Reading): string[] {
  const sides = ARMORED_SIDES[design.vehicle].filter((side) => !seen.has(`${side} armor`));
  return [
    !engines.length && `No engine was read, so it has a normal one of ${design.engines[0].baseHp} hp.`,
    !seen.has('tank') && `No gas tank was read, so it has a regular one of ${design.gallons} gallons.`,
    !seen.has('acceleration') && `No acceleration was read, so it has AC ${design.ac}.`,
    sides.length > 0 && `No armor was read for these sides, so they have none: ${sides.join(', ')}.`,
  ].filter((problem) => problem !== false);
}

/** Reads the book's notation. A design that breaks the rules still reads; judging it is another job. */
export function readStatBlock(pasted: string): Parsed<Imported> {
  if (pasted.length > LONGEST_STAT_BLOCK)
    return {
      problem: `A stat block can have at most ${figure(LONGEST_STAT_BLOCK)} characters, and this has ${figure(pasted.length)}.`,
    };
  const found = findBlock(pasted);
  if ('problem' in found) return found;
  const { name, texts, skipped, problems } = found.value;
  const reading = texts
    .map((text) => readPhrases(name, text))
    .reduce((best, other) => (best.problems.length && !other.problems.length ? other : best));
  if (!reading.seen.has('body')) return { problem: reading.problems[0] ?? 'Could not read the body.' };

  const [engine = BLANK_DESIGN.engines[0], ...others] = bareEngines(reading);
  const design = tidyDesign({ ...reading.design, engines: [engine, ...others] });
  const totals = compareFigures(reading.printed, buildOf(design))
    .filter(({ agrees }) => !agrees)
    .map(({ label, printed, rebuilt }) => `${label}: listed as ${printed}, but the parts give ${rebuilt}.`);
  return {
    value: {
      design,
      problems: [...reading.problems, ...missingParts(reading), ...problems],
      disagreements: [...totals, ...reading.disagreements],
      skipped,
    },
  };
}
