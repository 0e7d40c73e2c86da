import { citedPath } from '@/core/cite';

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

/** Sets the keys that a tool owns, without a new history entry, and leaves any others alone. `notes` go in its state. */
export function replaceQuery(ownKeys: readonly string[], query: URLSearchParams, notes: object = {}): void {
  const url = new URL(location.href);
  for (const key of ownKeys) url.searchParams.delete(key);
  query.forEach((value, key) => url.searchParams.set(key, value));
  try {
    history.replaceState({ ...history.state, ...notes }, '', url);
  } catch {
    // Safari refuses more than 100 of these in 10 seconds. The next edit writes the whole query again.
  }
}
