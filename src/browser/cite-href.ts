import { citedPath } from '@/core/cite';
import { href } from './address';

/** Where a cite made within `game` leads. */
export function citeHref(cite: string, game: string): string {
  const path = citedPath(cite, game);
  if (!path) throw new Error(`"${cite}" is no cite. Write rule:id, ruling:id or tool:id.`);
  return href(path);
}
