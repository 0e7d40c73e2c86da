import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { searchEngine } from '../../src/search/engine';
import { fetchWholeIndex, textFinder } from '../../src/search/full-text';
import { builtPages, DIST } from '../support/built-site';
import { expect, open, test } from '../support/site';

const PAGES = builtPages();
const OWN_PAGES = /\/(glossary|quick-reference|book|first-game|backup|compare)\//;

const built = (name: string) => JSON.parse(readFileSync(`${DIST}/search/${name}.json`, 'utf8'));

const linesOf = (name: string) =>
  readFileSync(`tests/searches/${name}.tsv`, 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'));

/** Model-labelled searches. A right rule is an id in the search's game, or `game/id`. */
const searchesIn = (name: string) =>
  linesOf(name).map(([game, kind, query, rules]) => {
    const ids = rules.split(' ').map((id) => (id.includes('/') ? id : `${game}/${id}`));
    return { game, kind, query, right: ids.map((id) => `/${id.replace('/', '/rules/')}/`) };
  });

async function startEngine(baseURL) {
  const pagefind = await import(pathToFileURL(`${DIST}/pagefind/pagefind.js`).href);
  await pagefind.options({ basePath: `${baseURL}pagefind/` });
  await fetchWholeIndex(pagefind);
  const [catalog, { prose, english }] = [built('catalog'), built('extras')];
  const extras = { prose, english: new Set<string>(english) };
  return searchEngine(catalog, await textFinder(pagefind, catalog), () => extras);
}

let engine;

/** Answers each search here in Node, with the built Pagefind and its index. */
async function answer(searches, baseURL) {
  const search = await (engine ??= startEngine(baseURL));
  const answers = [];
  for (const { query, game } of searches) answers.push(await search(query, game || undefined));
  return answers;
}

const pathsOf = ({ results }) => results.map(({ page }) => page.path);
const rank = async (searches, baseURL) => (await answer(searches, baseURL)).map(pathsOf);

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

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

for (const name of ['tuning', 'held-back', 'second-writer', 'questions-tuning', 'questions-unseen'])
  test(`of the ${name} searches, 85% find the right rule first and 95% in the first three`, async ({ baseURL }) => {
    const searches = searchesIn(name);
    expect(searches.flatMap(({ right }) => right).filter((path) => !PAGES.includes(path))).toEqual([]);
    const answers = await answer(searches, baseURL);
    const placed = searches.map((search, i) => ({
      ...search,
      place: pathsOf(answers[i]).findIndex((found) => search.right.includes(found)) + 1 || Infinity,
      first: pathsOf(answers[i])[0],
    }));
    const share = (some, places) => some.filter(({ place }) => place <= places).length / some.length;
    const figures = (some) => [1, 3].map((places) => percent(share(some, places))).join(' / ');
    const misses = placed
      .filter(({ place }) => place > 1)
      .map(({ game, query, place, first }) => `${game} "${query}": at ${place}, after ${first}`)
      .join('\n');
    const disowned = searches.filter((_, i) => answers[i].absent).map(({ query }) => query);
    console.log(
      `${placed.length} ${name} searches, first / first three: ${figures(placed)}; ${disowned.length} called absent`,
    );

    expect(share(placed, 1), misses).toBeGreaterThanOrEqual(0.85);
    expect(share(placed, 3), misses).toBeGreaterThanOrEqual(0.95);
    expect(disowned.length / searches.length, disowned.join('\n')).toBeLessThanOrEqual(0.02);
    // No kind of search and no game may fall far behind the rest.
    for (const by of ['kind', 'game'])
      for (const group of new Set(placed.map((each) => each[by]))) {
        const some = placed.filter((each) => each[by] === group);
        if (process.env.SEARCH_REPORT) console.log(`  ${group} (${some.length}): ${figures(some)}`);
        expect.soft(share(some, 3), `${group}\n${misses}`).toBeGreaterThanOrEqual(0.85);
      }
    if (process.env.SEARCH_REPORT) console.log(misses);
  });

for (const set of ['tuning', 'unseen']) {
  test(`of the ${set} topics that a game lacks, search owns up to 75%`, async ({ baseURL }) => {
    const searches = linesOf(`absent-${set}`).map(([game, query]) => ({ game, query }));
    const answers = await answer(searches, baseURL);
    // A ruling that says the book is silent owns up too.
    const passedOff = searches.filter(
      (_, i) => !answers[i].absent && answers[i].results[0]?.page.tag?.[0] !== 'missing',
    );
    console.log(`${searches.length} absent ${set} topics, ${passedOff.length} answered as if found`);
    expect(passedOff.length / searches.length, JSON.stringify(passedOff)).toBeLessThanOrEqual(0.25);
  });

  test(`of the ${set} questions with a stray word in them, 90% are not called absent`, async ({ baseURL }) => {
    const answers = await answer(searchesIn(`stray-${set}`), baseURL);
    const disowned = answers.flatMap(({ absent }) => absent ?? []);
    console.log(`${answers.length} stray ${set} questions, ${disowned.length} called absent`);
    expect(disowned.length / answers.length, disowned.join()).toBeLessThanOrEqual(0.1);
  });
}

test('every rule has ten questions or more', () => {
  const rules = built('catalog').pages.filter(({ kind }) => kind === 'rule');
  expect(rules.length).toBe(PAGES.filter((path) => path.includes('/rules/')).length);
  const short = rules.filter(({ questions }) => Object.values(questions).flat().length < 10).map(({ path }) => path);
  expect(short, 'See "Questions" in docs/writing-rules.md').toEqual([]);
});

test('a ruling comes first for its own question, and a page of any other kind for its name', async ({ baseURL }) => {
  const { pages } = built('catalog');
  const wanted = pages.filter(({ kind, path }) => kind === 'ruling' || (kind === 'page' && OWN_PAGES.test(path)));
  const results = await rank(
    wanted.map(({ title, game }) => ({ query: title, game })),
    baseURL,
  );
  expect(wanted.length).toBeGreaterThan(PAGES.filter((path) => OWN_PAGES.test(path)).length);
  expect(wanted.filter(({ path }, i) => results[i][0] !== path).map(({ title }) => title)).toEqual([]);
  expect(PAGES.filter((path) => OWN_PAGES.test(path) && !wanted.some((page) => page.path === path))).toEqual([]);
});

test('a game’s name chooses it, and players’ names find the site’s own pages', async ({ baseURL }) => {
  const cases = [
    ['', 'qcarz armor', '/qcarz/rules/armor/'],
    ['qcarz', 'moros braking', '/moros/rules/decelerating/'],
    ['moros', 'how far does a pike reach in C&C', '/chassis-and-crossbow/rules/pike/'],
    ['heist', 'morros', '/moros/'],
    ['qcarz', 'cheat sheet', '/qcarz/quick-reference/'],
    ['', 'power armour rulebook', '/power-armor/book/'],
    ['moros', 'list of abbreviations', '/moros/glossary/'],
    ['qcarz', 'compare armor', '/compare/armor/'],
    ['heist', 'back up', '/backup/'],
    ['qcarz', 'repairs', '/qcarz/rulings/repairs/'],
  ];
  const results = await rank(
    cases.map(([game, query]) => ({ game, query })),
    baseURL,
  );
  expect(cases.map(([game, query], i) => [game, query, results[i][0]])).toEqual(cases);
});
