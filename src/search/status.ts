import type { Catalog } from './catalog';
import type { Answer } from './engine';

/** The line above the results. What search could not find or had to change comes first. */
export function statusOf({ results, elsewhere, namedGame, corrected, absent }: Answer, { games }: Catalog): string {
  const title = games.find(({ id }) => id === namedGame)?.title;
  const where = title ? ` in ${title}` : '';
  const nothing = elsewhere.length
    ? 'Nothing in this game.'
    : 'Nothing found. Try another word for it, or fewer words.';
  if (absent) return `No rule${where} mentions “${absent}”. ${results.length ? 'These are loose matches.' : nothing}`;
  if (!results.length) return nothing;
  if (corrected) return `Showing results for “${corrected}”${where} (corrected).`;
  return `${results.length} best ${results.length > 1 ? 'matches' : 'match'}${where}`;
}
