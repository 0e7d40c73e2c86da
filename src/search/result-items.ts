import { href } from '@/browser/address';
import { element } from '@/browser/element';
import type { Catalog, CatalogPage } from './catalog';
import type { Row } from './labels';
import { pathHere } from './pasted-link';
import type { Scored } from './score';
import { wordsOf } from './words';

const LONGEST_SHORT_CELL = 24;
const LONGEST_PATH = 40;

const gameTitle = ({ games }: Catalog, { game }: CatalogPage): string =>
  games.find(({ id }) => id === game)?.title ?? game;

function rowCard({ caption, heads, cells }: Row): HTMLElement {
  const pairs = cells.flatMap((cell, column) => {
    const className = cell.length > LONGEST_SHORT_CELL ? 'wide' : '';
    return cell && cell !== '—'
      ? element('div', { className }, element('dt', {}, heads[column] ?? ''), element('dd', {}, cell))
      : [];
  });
  // The caption says what the figures are, and whether the table is ours.
  return element('div', {}, element('small', {}, caption), element('dl', { className: 'stats' }, ...pairs));
}

/** The definition of the term that was typed, where the page's title is something else. */
function definition({ title, terms = {} }: CatalogPage, typed: string): HTMLElement | undefined {
  const isTyped = (name: string): boolean => wordsOf(name).join('') === wordsOf(typed).join('');
  const [term, meaning] = Object.entries(terms).find(([name]) => isTyped(name)) ?? [];
  return term && !isTyped(title) ? element('p', {}, element('b', {}, term), `: ${meaning}`) : undefined;
}

export function resultItem({ page, row }: Scored, catalog: Catalog, typed: string): HTMLElement {
  const source = element('p', { className: 'source' }, gameTitle(catalog, page));
  if (page.tag) source.append(' ', element('span', { className: `tag ${page.tag[0]}` }, page.tag[1]));
  const link = element('a', { href: href(page.path) + (row ? `#${row.anchor}` : '') }, page.title);
  const answer = row ? rowCard(row) : (definition(page, typed) ?? element('p', {}, page.summary));
  return element('li', {}, link, source, answer);
}

/** The page that a pasted link names, on this site. Nothing if it is no Glovebox link. */
export function linkItem(link: URL, catalog: Catalog): HTMLElement | undefined {
  const paths = catalog.pages.map(({ path }) => path);
  const path = pathHere(link, new URL(href('/'), location.href), paths);
  if (!path) return undefined;
  const page = catalog.pages.find((each) => each.path === path);
  const address = location.origin + href(path) + link.search + link.hash;
  return element(
    'li',
    {},
    element('a', { href: address }, 'Open this link'),
    element('p', {}, page ? `${gameTitle(catalog, page)}: ${page.title}` : path.slice(0, LONGEST_PATH)),
  );
}

export function toolLink({ page }: Scored, catalog: Catalog): HTMLElement {
  const text = element('span', {}, page.title, ' ', element('small', {}, gameTitle(catalog, page)));
  return element('a', { href: href(page.path) }, text);
}
