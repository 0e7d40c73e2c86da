import { href } from '../address';
import { element } from '../element';
import { readPages, type ListedPage } from '@/saves/page-lists';

function section(heading: string, pages: readonly ListedPage[]): HTMLElement[] {
  const link = ({ path, title, game }: ListedPage): HTMLElement =>
    element('a', { href: href(path) }, title, element('small', { className: 'source' }, game));
  return pages.length ? [element('h2', {}, heading), element('div', { className: 'jump' }, ...pages.map(link))] : [];
}

/** The home page's pinned and recent rules. */
export function showYourPages(place: HTMLElement | null): void {
  const show = (): void => {
    const pinned = readPages('pinned');
    const recent = readPages('recent').filter(({ path }) => !pinned.some((page) => page.path === path));
    place?.replaceChildren(...section('Pinned', pinned), ...section('Recent', recent));
  };
  show();
  addEventListener('pageshow', ({ persisted }) => persisted && show());
}
