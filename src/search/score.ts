import type { CatalogPage } from './catalog';
import type { TextHits } from './full-text';
import type { Label } from './labels';
import { overQuery, raise, rarity, type ByPlace } from './places';
import type { Query, Sense } from './query';
import type { Asked } from './questions';

/** What each kind of evidence adds to a page's score. */
const WORTH = { mention: 0.5, text: 0.6, label: 0.6, name: 1, wording: 0.3, nearness: 0.3, links: 0.04 };
/** The least that a label fits when the query is only a part of it. */
const PART_OF = { title: 0.45, other: 0.3 };
const NEAR_WORDS = 3;

/** A sense, with the texts and labels that hold it. */
export interface Found extends Sense {
  readonly hits: TextHits;
  readonly labels: readonly Label[];
}

export interface Scored {
  readonly page: CatalogPage;
  readonly score: number;
  /** From 0 to 1: how nearly the query is the page's title, one of its aliases or one of its terms. */
  readonly named: number;
  /** From 0 to 1: how nearly it is one of the page's questions. */
  readonly asked: number;
  /** The same for each anchor that has questions. */
  readonly fits: Asked['fits'];
}

interface Evidence {
  readonly text: ByPlace;
  readonly labeled: ByPlace;
  readonly positions: (readonly number[])[];
  readonly labels: Map<Label, { readonly trust: ByPlace; readonly keys: Set<string> }>;
}

function gather(found: readonly Found[]): Map<CatalogPage, Evidence> {
  const pages = new Map<CatalogPage, Evidence>();
  const on = (page: CatalogPage): Evidence => {
    const evidence = pages.get(page) ?? { text: [], labeled: [], positions: [], labels: new Map() };
    pages.set(page, evidence);
    return evidence;
  };
  for (const { places, keys, trust, hits, labels } of found) {
    for (const [page, hit] of hits) {
      const { text, positions } = on(page);
      raise(text, places, trust * (WORTH.mention + WORTH.text * hit.strength));
      for (const place of places) positions[place] = positions[place]?.concat(hit.positions) ?? hit.positions;
    }
    for (const label of labels) {
      const evidence = on(label.page);
      raise(evidence.text, places, trust * WORTH.mention);
      raise(evidence.labeled, places, trust * label.weight);
      const match = evidence.labels.get(label) ?? { trust: [], keys: new Set() };
      evidence.labels.set(label, match);
      raise(match.trust, places, trust);
      for (const key of keys) match.keys.add(key);
    }
  }
  return pages;
}

/** How much each word of the query says, by how few of the game's pages use it. */
export function raritiesOf(found: readonly Found[], gamePages: readonly CatalogPage[]): ByPlace {
  const users: ByPlace = [];
  for (const { places, trust, hits } of found)
    raise(users, places, gamePages.filter((page) => hits.has(page)).length * trust ** 4);
  return users.map((count) => rarity(count, gamePages.length));
}

/** The share of the query's neighboring words that also stand close together in the text. */
function nearness(positions: Evidence['positions'], places: readonly number[]): number {
  const near = places.filter((place, i) =>
    positions[place]?.some((at) => positions[places[i + 1] ?? -1]?.some((next) => Math.abs(next - at) <= NEAR_WORDS)),
  );
  return near.length / Math.max(1, places.length - 1);
}

const singular = (word = ''): string => (word.endsWith('s') ? word.slice(0, -1) : word);

/** How nearly a label is worded as the query is, fillers and endings too: "engineer" is not "engine". */
function wording(query: readonly string[], { words }: Label): number {
  const isSame = (i: number, j: number): boolean => singular(query[i]) === singular(words[j]);
  if (query.length === words.length && query.every((_, i) => isSame(i, i))) return 1;
  const pairs = query.filter((_, i) => i && words.some((_, j) => j && isSame(i, j) && isSame(i - 1, j - 1)));
  if (pairs.length && pairs.length === words.length - 1) return 0.8;
  return (2 * pairs.length) / (query.length + words.length);
}

const NAMES: readonly Label['part'][] = ['title', 'alias', 'term'];

const NO_EVIDENCE: Evidence = { text: [], labeled: [], positions: [], labels: new Map() };
const NOT_ASKED: Asked = { score: 0, fits: new Map() };

/** Scores every page whose text, labels or questions hold any sense of the query. */
export function scorePages(
  { words }: Query,
  found: readonly Found[],
  shares: ByPlace,
  questions: ReadonlyMap<CatalogPage, Asked>,
): Scored[] {
  const places = Object.keys(shares).map(Number);
  const gathered = gather(found);
  /** `fit` is how nearly the label and the query are the same, from 0 to 1. */
  const worthOf = (label: Label, fit: number): number =>
    label.weight * (WORTH.name * fit + (fit > 0.3 ? WORTH.wording * wording(words, label) : 0));

  return [...new Set([...gathered.keys(), ...questions.keys()])].map((page) => {
    const { text, labeled, positions, labels } = gathered.get(page) ?? NO_EVIDENCE;
    const { score: forQuestions, fits } = questions.get(page) ?? NOT_ASKED;
    let [named, bestLabel] = [0, 0];
    for (const [label, { trust, keys }] of labels) {
      const floor = label.part === 'title' ? PART_OF.title : PART_OF.other;
      const fit = overQuery(trust, shares) * (floor + (1 - floor) * (keys.size / label.keys.length) ** 2);
      if (NAMES.includes(label.part)) named = Math.max(named, fit);
      bestLabel = Math.max(bestLabel, worthOf(label, fit));
    }
    const evidence =
      overQuery(text, shares) +
      WORTH.label * overQuery(labeled, shares) +
      WORTH.nearness * nearness(positions, places) +
      bestLabel;
    return {
      page,
      score: evidence * (1 + WORTH.links * Math.log1p(page.linkedFrom)) + forQuestions,
      named,
      asked: Math.max(0, ...fits.values()),
      fits,
    };
  });
}
