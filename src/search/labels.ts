import { OUR_MARK, type CatalogPage } from './catalog';
import { isFiller, wordsOf, type KeyOf } from './words';

/** How surely each part of a page says what the page is about. */
const WEIGHT = { title: 1, alias: 0.85, term: 0.85, rowName: 0.6, heading: 0.55, summary: 0.5, row: 0.25 };
/** A row name that more of a game's pages share, like "Engine" on each stock car, says little about any of them. */
const MOST_SHARERS = 4;
const WIDEST_BAND = 30;

export interface Row {
  readonly anchor: string;
  /** The anchor of the heading that its table stands under. */
  readonly under: string;
  readonly caption: string;
  readonly heads: readonly string[];
  readonly cells: readonly string[];
}

/** A short text that stands for a page, or for one row of it. */
export interface Label {
  readonly page: CatalogPage;
  readonly part: keyof typeof WEIGHT;
  readonly weight: number;
  readonly words: readonly string[];
  /** Without the fillers. */
  readonly keys: readonly string[];
}

/** A row goes by its first cell and by the next one with a word in it: a code and a name, a roll and a result. */
export function namesOf({ cells }: Row): string[] {
  const [first = '', ...others] = cells.map((cell) => cell.replace(OUR_MARK, ''));
  const second = others.slice(0, 2).find((cell) => /^[a-z]{2}/i.test(cell));
  // "Oil jet (OJ)" is two names, and "Spin. The car turns…" is one.
  return (second ? [first, second] : [first]).flatMap((name) =>
    name.replace(/[.:] .*/, '').split(/ \((?=[A-Z\d]+\)$)/),
  );
}

/** A roll of 17 finds the row for 16–18. */
function numbersWithin(band = ''): number[] {
  const [, from = 0, to = 0] = /^(\d+)–(\d+)/.exec(band)?.map(Number) ?? [];
  return to - from > WIDEST_BAND ? [] : Array.from({ length: to - from - 1 }, (_, i) => from + i + 1);
}

export const textOf = ({ cells }: Row): string =>
  [...cells, ...numbersWithin(cells[0])].join(' ').replace(OUR_MARK, '');

export const rowsOf = ({ tables }: CatalogPage): Row[] =>
  tables.flatMap(({ rows, ...table }) => rows.map(([anchor, ...cells]) => ({ ...table, anchor, cells })));

/** What a page's address and kind call it: "ram plate", "compare armor", "house rule", "calculator". */
function otherNames({ path, game, kind, tag }: CatalogPage): string[] {
  const folders = path.split('/').filter((name) => name && name !== game);
  if (kind === 'page') return [folders.join(' ')];
  return tag ? [tag[1]] : [folders.at(-1) ?? '', ...(kind === 'rule' ? [] : [kind])];
}

function labelsOf(page: CatalogPage, keyOf: KeyOf, isCommon: (rowName: string) => boolean): Label[] {
  const label = (part: Label['part'], text: string): Label => {
    const words = wordsOf(text);
    const keys = [...new Set(words.filter((word) => !isFiller(word)).map(keyOf))];
    return { page, part, weight: WEIGHT[part], words, keys };
  };
  return [
    label('title', page.title),
    label('summary', page.summary),
    ...[...otherNames(page), ...page.aliases].map((alias) => label('alias', alias)),
    ...Object.keys(page.terms ?? {}).map((term) => label('term', term)),
    ...[page.section?.split(',').at(-1) ?? '', ...page.headings].map((heading) => label('heading', heading)),
    ...rowsOf(page).flatMap((row) => [
      ...namesOf(row).flatMap((text) => (isCommon(text) ? [] : label('rowName', text))),
      label('row', [row.caption, textOf(row), ...row.heads].join(' ')),
    ]),
  ];
}

function addTo<Item>(groups: Map<string, Item[]>, key: string, item: Item): void {
  if (!groups.get(key)?.push(item)) groups.set(key, [item]);
}

/** Every label of the site, under each of its keys. */
export function labelsByKey(pages: readonly CatalogPage[], keyOf: KeyOf): ReadonlyMap<string, readonly Label[]> {
  const sharers = new Map<string, CatalogPage[]>();
  for (const page of pages)
    for (const name of new Set(rowsOf(page).map(({ cells }) => cells[0]))) addTo(sharers, `${page.game} ${name}`, page);

  const byKey = new Map<string, Label[]>();
  for (const page of pages) {
    const isCommon = (name: string): boolean => (sharers.get(`${page.game} ${name}`)?.length ?? 0) > MOST_SHARERS;
    for (const label of labelsOf(page, keyOf, isCommon)) for (const key of label.keys) addTo(byKey, key, label);
  }
  return byKey;
}
