import { currentUrl } from './address';
import { rewriteEntry } from './history';

/** Sets the keys that a tool owns, without a new history entry, and leaves any others alone. `notes` go in its state. */
export function replaceQuery(ownKeys: readonly string[], query: URLSearchParams, notes: object = {}): void {
  const url = currentUrl();
  for (const key of ownKeys) url.searchParams.delete(key);
  query.forEach((value, key) => url.searchParams.set(key, value));
  rewriteEntry({ ...notes, isOwn: true }, url);
}
