import { createHash } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { close, createIndex } from 'pagefind';
import { hasText, type Catalog, type ListedPage, type Listing, type Prose } from '../search/catalog';
import { indexedForm } from '../search/full-text';
import { keyMaker, keysOf, wordsOf } from '../search/words';
import type { BuiltSite } from './dead-links';
import { englishCopyright, englishWords } from './english-words';
import { otherPages } from './other-pages';
import { readArticle, type Article } from './read-article';
import { readWordLists } from './word-list';

const NO_ARTICLE: Article = { text: '', headings: [], tables: [], sections: [], links: [] };
const EDITION_DIGITS = 8;
/** The ISO code for text in no language. Keys are stems already, so Pagefind has no stemming to do. */
const NO_LANGUAGE = 'zxx';

type Read = Article & { readonly page: ListedPage };

/** Writes Pagefind's bundle. Each record sorts by its place in the list, which is how the browser tells them apart. */
async function writePagefind(outputPath: string, records: readonly { url: string; content: string }[]): Promise<void> {
  rmSync(outputPath, { recursive: true, force: true });
  // Results are drawn from the catalog, so Pagefind's copies of the records may as well be one file.
  const { index, errors } = await createIndex({ maxFragments: 1 });
  if (!index) throw new Error(`Pagefind did not start: ${errors.join(' ')}`);
  // One at a time, so that the same pages always give the same files.
  for (const [place, record] of records.entries())
    errors.push(
      ...(await index.addCustomRecord({ ...record, language: NO_LANGUAGE, sort: { place: `${place}` } })).errors,
    );
  errors.push(...(await index.writeFiles({ outputPath })).errors);
  await close();
  if (errors.length) throw new Error(`Pagefind failed: ${errors.join(' ')}`);
}

function describeGames({ games }: Listing, read: readonly Read[]): Catalog['games'] {
  return games.map(({ id, title, nicknames }) => {
    const own = read.filter(({ page }) => page.game === id);
    const isLinked = (other: string): boolean =>
      own.some(({ links }) => links.some((link) => link.includes(`/${other}/rules/`)));
    const texts = own.flatMap(({ text, page }) => [text, page.title, page.summary, ...page.aliases]);
    return {
      id,
      title,
      nicknames,
      builtOn: games
        .filter((other) => other.supporting && other.id !== id && isLinked(other.id))
        .map((other) => other.id),
      vocabulary: [...new Set(wordsOf(texts.join(' ')))].sort(),
    };
  });
}

/** Writes Pagefind's index of the rules and rulings to `pagefind/`, and what goes with it to `search/`. */
export async function writeSearchIndex(dist: string, site: BuiltSite, listing: Listing): Promise<void> {
  const wordList = readWordLists('content');
  const keyOf = keyMaker(wordList.spellings);
  const read = [...listing.pages, ...otherPages(site, listing)].map((page): Read => ({
    page,
    ...(hasText(page) ? readArticle(site.get(page.path) ?? '') : NO_ARTICLE),
  }));

  const records = read
    .filter(({ page }) => hasText(page))
    .map(({ page, text }) => ({ url: page.path, content: keysOf(text, keyOf).map(indexedForm).join(' ') }));
  const edition = createHash('sha256').update(JSON.stringify(records)).digest('hex').slice(0, EDITION_DIGITS);
  await writePagefind(
    join(dist, 'pagefind'),
    records.map(({ url, content }) => ({ url, content: `${content} ${indexedForm(edition)}` })),
  );

  const linkedFrom = ({ path }: ListedPage): number =>
    read.filter(({ links }) => links.some((link) => link.split(/[?#]/)[0]?.endsWith(path))).length;
  const catalog: Catalog = {
    edition,
    games: describeGames(listing, read),
    pages: read.map(({ page, headings, tables }) => ({ ...page, linkedFrom: linkedFrom(page), headings, tables })),
    wordList,
  };
  const prose: Prose = Object.fromEntries(
    read.filter(({ page }) => page.kind === 'rule').map(({ page, sections }) => [page.path, sections]),
  );
  mkdirSync(join(dist, 'search'), { recursive: true });
  writeFileSync(join(dist, 'search', 'catalog.json'), JSON.stringify(catalog));
  writeFileSync(join(dist, 'search', 'extras.json'), JSON.stringify({ prose, english: englishWords() }));
  writeFileSync(join(dist, 'search', 'english-copyright.txt'), englishCopyright());
}
