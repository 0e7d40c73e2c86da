import type { Catalog } from './catalog';
import type { Answer } from './engine';

/** The line above the results. What search could not find or had to change comes first. */
export function statusOf(answer: Answer, { games }: Catalog): string {
  const { results, instead, elsewhere, game, namedGame, corrected, absent } = answer;
  const within = (wanted?: string): string => {
    const title = games.find(({ id }) => id === wanted)?.title;
    return title ? ` in ${title}` : '';
  };
  const where = within(namedGame);
  const nothing = elsewhere.length
    ? 'Nothing in this game.'
    : 'Nothing found. Try another word for it, or fewer words.';
  const otherwise = instead.length ? 'Another game has it.' : results.length ? 'These are loose matches.' : nothing;
  if (absent) return `No rule mentions “${absent}”${within(game)}. ${otherwise}`;
  if (!results.length) return nothing;
  if (corrected) return `Showing results for “${corrected}”${where} (corrected).`;
  return `${results.length} best ${results.length > 1 ? 'matches' : 'match'}${where}`;
}
