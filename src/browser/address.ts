import { citedPath } from '@/core/cite';
import { tidyLink } from '@/core/tidy-link';
import { rewriteEntry } from './history';

const BASE = import.meta.env.BASE_URL.replace(/\/$/, '');

/** A path of the site, under the base path. */
export const href = (path: string): string => BASE + path;

/** Where a cite made within `game` leads. */
export function citeHref(cite: string, game: string): string {
  const path = citedPath(cite, game);
  if (!path) throw new Error(`"${cite}" is no cite. Write rule:id, ruling:id or tool:id.`);
  return href(path);
}

/** This page's path, without the base path. */
export const currentPath = (): string => location.pathname.slice(BASE.length).replace(/\/?(index\.html)?$/, '/');

/** This page's address. One that came from outside is tidied of what chat did to it. */
export const currentUrl = (): URL => new URL(history.state?.isOwn ? location.href : tidyLink(location.href));

/** Sets the keys that a tool owns, without a new history entry, and leaves any others alone. `notes` go in its state. */
export function replaceQuery(ownKeys: readonly string[], query: URLSearchParams, notes: object = {}): void {
  const url = currentUrl();
  for (const key of ownKeys) url.searchParams.delete(key);
  query.forEach((value, key) => url.searchParams.set(key, value));
  rewriteEntry({ ...notes, isOwn: true }, url);
}
