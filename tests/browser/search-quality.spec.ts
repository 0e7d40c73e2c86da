import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { searchEngine } from '../../src/search/engine';
import { fetchWholeIndex } from '../../src/search/full-text';
import { builtPages, DIST } from '../support/built-site';
import { expect, open, test } from '../support/site';

const PAGES = builtPages();

/** Model-labelled searches. A right rule is an id in the search's game, or `game/id`. */
const searchesIn = (name: string) =>
  readFileSync(`tests/searches/${name}.tsv`, 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => {
      const [game, kind, query, rules] = line.split('\t');
      const ids = rules.split(' ').map((id) => (id.includes('/') ? id : `${game}/${id}`));
      return { game, kind, query, right: ids.map((id) => `/${id.replace('/', '/rules/')}/`) };
    });

/** Ranks each search here in Node, with the built Pagefind and its index, and gives the addresses of its results. */
async function rank(searches, baseURL) {
  const pagefind = await import(pathToFileURL(`${DIST}/pagefind/pagefind.js`).href);
  await pagefind.options({ basePath: `${baseURL}pagefind/` });
  await fetchWholeIndex(pagefind);
  const search = searchEngine(JSON.parse(readFileSync(`${DIST}/pagefind/catalog.json`, 'utf8')), pagefind);
  const ranked = [];
  for (const { query, game } of searches)
    ranked.push((await search(query, game || undefined)).results.map(({ page }) => page.path));
  return ranked;
}

/** Types each search into the page, and gives the addresses of its results. */
async function typeIn(searches) {
  const { q, game } = document.querySelector('form.search').elements;
  const list = document.querySelector('[aria-label=Results]');
  const results = [];
  for (const search of searches) {
    [q.value, game.value] = [search.query, search.game];
    q.dispatchEvent(new Event('input', { bubbles: true }));
    while (list.ariaBusy === 'true') await new Promise((next) => setTimeout(next));
    results.push([...list.querySelectorAll('a')].map(({ pathname }) => pathname));
  }
  return results;
}

test('the search page shows what is ranked here, in the same order', async ({ page, baseURL }) => {
  const sample = searchesIn('tuning').filter((_, i) => i % 10 === 0);
  await open(page, '/search/');
  const addressOf = (path) => new URL(`.${path}`, baseURL).pathname;
  expect(await page.evaluate(typeIn, sample)).toEqual(
    (await rank(sample, baseURL)).map((paths) => paths.map(addressOf)),
  );
});

for (const name of ['tuning', 'held-back', 'second-writer'])
  test(`of the ${name} searches, 85% find the right rule first and 95% in the first three`, async ({ baseURL }) => {
    const searches = searchesIn(name);
    expect(searches.flatMap(({ right }) => right).filter((path) => !PAGES.includes(path))).toEqual([]);
    const results = await rank(searches, baseURL);
    const placed = searches.map((search, i) => ({
      ...search,
      place: results[i].findIndex((found) => search.right.includes(found)) + 1 || Infinity,
      first: results[i][0],
    }));
    const share = (some, places) => some.filter(({ place }) => place <= places).length / some.length;
    const percent = (some) => [1, 3].map((places) => `${(100 * share(some, places)).toFixed(1)}%`).join(' / ');
    const misses = placed
      .filter(({ place }) => place > 1)
      .map(({ game, query, place, first }) => `${game} "${query}": at ${place}, after ${first}`)
      .join('\n');
    console.log(`${placed.length} ${name} searches, first / first three: ${percent(placed)}`);

    expect(share(placed, 1), misses).toBeGreaterThanOrEqual(0.85);
    expect(share(placed, 3), misses).toBeGreaterThanOrEqual(0.95);
    // No kind of search and no game may fall far behind the rest.
    for (const by of ['kind', 'game'])
      for (const group of new Set(placed.map((each) => each[by]))) {
        const some = placed.filter((each) => each[by] === group);
        if (process.env.SEARCH_REPORT) console.log(`  ${group} (${some.length}): ${percent(some)}`);
        expect.soft(share(some, 3), `${group}\n${misses}`).toBeGreaterThanOrEqual(0.85);
      }
    if (process.env.SEARCH_REPORT) console.log(misses);
  });
