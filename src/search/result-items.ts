import { href } from '@/browser/address';
import { element } from '@/browser/element';
import { SHARE } from '@/browser/icons';
import { share } from '@/browser/share';
import type { Catalog, CatalogPage } from './catalog';
import type { Result } from './passage';
import { passageView } from './passage-view';
import { pathHere } from './pasted-link';
import type { Scored } from './score';

const LONGEST_PATH = 40;
const ICON = element('template', {
  innerHTML: `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${SHARE}"/></svg>`,
});

const gameTitle = ({ games }: Catalog, { game }: CatalogPage): string =>
  games.find(({ id }) => id === game)?.title ?? 'Glovebox';

export function resultItem(result: Result, catalog: Catalog, typed: string): HTMLElement {
  const { page } = result;
  const { shown, line, hash } = passageView(result, typed);
  const link = element('a', { href: href(page.path) + hash }, page.title);
  const source = element('p', { className: 'source' }, gameTitle(catalog, page));
  if (page.tag) source.append(' ', element('span', { className: `tag ${page.tag[0]}` }, page.tag[1]));
  const button = element('button', { type: 'button', ariaLabel: `Share ${page.title}` }, ICON.content.cloneNode(true));
  button.onclick = () => share({ line: `${[page.title, page.tag?.[1]].join(' ').trim()}: ${line}`, url: link.href });
  return element('li', {}, link, source, button, shown);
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
