import { OUR_MARK, TOP, type CatalogPage, type Section } from './catalog';
import { namesOf, rowsOf, textOf, type Row } from './labels';
import { overQuery, raise, type ByPlace } from './places';
import type { Sense } from './query';
import type { Scored } from './score';
import { keysOf, type KeyOf } from './words';

/** What counts toward showing a passage, beside the share of the query that it holds. */
const WORTH = { around: 0.6, rowName: 0.4, question: 1, density: 0.1, summary: 0.05, named: 0.15 };
const AGAINST = { example: 0.3, leadIn: 0.15 };
/** A word of the title is true of the whole page, so it says little about which part answers. */
const TITLE_WORD = 0.25;
/** A sense that is trusted less is a stretch, and is not marked. */
const MARKED_TRUST = 0.7;

/** The part of a page that answers: a row, a sentence of one section, or else the summary. */
export interface Passage {
  readonly row?: Row;
  readonly sentence?: string;
  readonly section?: Section;
}

export interface Result extends Scored, Passage {
  /** Whether a word of the passage is one that the query looked for. */
  readonly isSought: (word: string) => boolean;
}

interface Candidate extends Passage {
  readonly keys: ReadonlySet<string>;
  /** Those of its heading, or of its table's caption and heads. */
  readonly around: ReadonlySet<string>;
  readonly names: readonly ReadonlySet<string>[];
  /** Those that a question may name to lead here. */
  readonly anchors: readonly string[];
  readonly bias: number;
}

function candidatesOf(page: CatalogPage, sections: readonly Section[], keyOf: KeyOf): Candidate[] {
  const keysIn = (text: string): Set<string> => new Set(keysOf(text.replace(OUR_MARK, ''), keyOf));
  const summary = keysIn(`${page.title} ${page.summary}`);
  // A ruling's verdict is its answer. Its tables and prose are evidence, or readings that were turned down.
  const rows = page.kind === 'rule' ? rowsOf(page) : [];
  return [
    { keys: summary, around: summary, names: [], anchors: [TOP], bias: WORTH.summary },
    ...rows.map((row) => ({
      row,
      keys: keysIn(textOf(row)),
      around: keysIn([row.caption, ...row.heads].join(' ')),
      names: namesOf(row).map(keysIn),
      anchors: [row.anchor, row.under],
      bias: 0,
    })),
    ...sections.flatMap((section) =>
      section.sentences.map((sentence) => ({
        sentence,
        section,
        keys: keysIn(sentence),
        around: keysIn(section.heading),
        names: [],
        anchors: [section.anchor],
        bias: -(section.isExample ? AGAINST.example : 0) - (sentence.endsWith(':') ? AGAINST.leadIn : 0),
      })),
    ),
  ];
}

interface ReadPage {
  readonly candidates: readonly Candidate[];
  readonly allKeys: ReadonlySet<string>;
}

function readPage(page: CatalogPage, sections: readonly Section[], keyOf: KeyOf): ReadPage {
  const candidates = candidatesOf(page, sections, keyOf);
  return { candidates, allKeys: new Set(candidates.flatMap(({ keys, around }) => [...keys, ...around])) };
}

const holds = (keys: ReadonlySet<string>, sense: Sense): boolean => sense.keys.every((key) => keys.has(key));

/** Chooses what to show of a page. `shares` are those of the query's words. */
export function passageChooser(
  keyOf: KeyOf,
): (scored: Scored, sections: readonly Section[] | undefined, senses: readonly Sense[], shares: ByPlace) => Result {
  const read = new Map<CatalogPage | readonly Section[], ReadPage>();

  return (scored, sections, senses, shares) => {
    const { page, named, fits } = scored;
    const { candidates, allKeys } = read.get(sections ?? page) ?? readPage(page, sections ?? [], keyOf);
    read.set(sections ?? page, { candidates, allKeys });
    const onPage = senses.filter((sense) => holds(allKeys, sense));

    const sensesIn = (keys: ReadonlySet<string>): Sense[] => onPage.filter((sense) => holds(keys, sense));
    const trustIn = (keys: ReadonlySet<string>, worth = 1, best: ByPlace = []): ByPlace => {
      for (const { places, trust } of sensesIn(keys)) raise(best, places, trust * worth);
      return best;
    };
    const inTitle = trustIn(new Set(keysOf(page.title, keyOf)));
    const telling = shares.map((share, place) => share * (1 - (1 - TITLE_WORD) * (inTitle[place] ?? 0)));
    const soughtKeys = [...new Set(onPage.flatMap((sense) => sense.keys))];
    const density = (keys: ReadonlySet<string>): number =>
      soughtKeys.filter((key) => keys.has(key)).length / (keys.size || 1);

    const worthOf = ({
      keys,
      around,
      names,
      anchors: [own = '', under = ''],
      bias,
      row,
      sentence,
    }: Candidate): number =>
      overQuery(trustIn(around, WORTH.around, trustIn(keys)), telling) +
      WORTH.rowName * Math.max(0, ...names.map((name) => overQuery(trustIn(name), telling) * density(name))) +
      WORTH.question * Math.max(fits.get(own) ?? 0, (fits.get(under) ?? 0) * WORTH.around) +
      (row ? 0 : WORTH.density * density(keys)) +
      (row || sentence ? 0 : WORTH.named * named) +
      bias;
    const worths = candidates.map(worthOf);
    const { row, sentence, section, keys = new Set<string>() } = candidates[worths.indexOf(Math.max(...worths))] ?? {};
    const sought = sensesIn(keys).flatMap((sense) => (sense.trust >= MARKED_TRUST ? sense.keys : []));
    return {
      ...scored,
      row,
      sentence,
      section,
      isSought: (word) => sought.length > 0 && keysOf(word, keyOf).some((key) => sought.includes(key)),
    };
  };
}
