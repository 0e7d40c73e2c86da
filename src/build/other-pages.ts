import { parse } from 'node-html-parser';
import type { ListedPage, Listing } from '../search/catalog';
import type { BuiltSite } from './dead-links';

/** Nobody searches for these. */
const NO_RESULTS = ['/', '/search/'];

/** Every page that the listing lacks, as its own head describes it. A redirect has no description, and is left out. */
export function otherPages(site: BuiltSite, { games, pages }: Listing): ListedPage[] {
  const listed = new Set([...NO_RESULTS, ...pages.map(({ path }) => path)]);
  return [...site].flatMap(([path, html]) => {
    if (listed.has(path) || !path.endsWith('/')) return [];
    const head = parse(/<head>.*?<\/head>/s.exec(html)?.[0] ?? '');
    const [title, summary] = ['title', 'description'].map((name) =>
      head.querySelector(`meta[property="og:${name}"]`)?.getAttribute('content'),
    );
    if (!title || !summary) return [];
    const game = games.find(({ id }) => path.startsWith(`/${id}/`));
    const own = title.replace(` · ${game?.title}`, '');
    return { path, game: game?.id ?? '', kind: 'page', title: own, summary, aliases: [], questions: {} };
  });
}
