import type { NumberField } from '@/core/fields';
import type { Fields } from '@/core/link';
import { GRAMMAR, LABELS, type Grammar } from './english';
import { finder, type Finder } from './phrases';
import { UNITS, type Dimension, type Unit } from './units';
import type { Measure, Sum, Term } from './words';

/** What a word beside a number says of it. */
export interface Label {
  readonly dimension?: Dimension;
  readonly measure?: Measure;
}

export interface Lexicon {
  readonly terms: Finder<Term>;
  readonly grammar: Finder<Grammar>;
  readonly units: Finder<Unit>;
  readonly before: Finder<Label>;
  readonly after: Finder<Label>;
  readonly notAbout: Finder<true>;
}

export const fieldsOf = (sum: Sum): Fields => sum.fields ?? sum.tool.fields;
export const keysOf = ({ key }: Measure): string[] => (typeof key === 'string' ? [key] : Object.values(key));
export const fieldOf = (sum: Sum, measure: Measure): NumberField =>
  fieldsOf(sum)[keysOf(measure)[0] ?? ''] as NumberField;

const grammar = finder(Object.entries(GRAMMAR).map(([kind, say]) => [say, kind as Grammar]));
const units = finder(UNITS.map((unit) => [unit.say, unit]));
const known = new WeakMap<Sum, Lexicon>();

export function lexiconOf(sum: Sum): Lexicon {
  const labels = (side: 'before' | 'after'): Finder<Label> =>
    finder<Label>([
      ...sum.measures.map((measure) => [measure[side], { measure }] as const),
      ...LABELS.map((label) => [label[side], { dimension: label.dimension }] as const),
    ]);
  const lexicon = known.get(sum) ?? {
    terms: finder(sum.terms.map((term) => [term.say, term])),
    grammar,
    units,
    before: labels('before'),
    after: labels('after'),
    notAbout: finder([[sum.notAbout, true]]),
  };
  known.set(sum, lexicon);
  return lexicon;
}
