import { readFileSync } from 'node:fs';
import { filesUnder } from '../../src/build/built-files';
import { builtPages, htmlOf, isTool } from '../support/built-site';
import { expect, expectAccessible, open, test } from '../support/site';
import { budgets, weightOf } from '../support/weight';

const PAGES = builtPages();
const TOOLS = PAGES.filter(isTool);
const isRule = (path) => /\/rul(es|ings)\/./.test(path);
const SHEETS = PAGES.filter((path) => path.endsWith('/quick-reference/'));

// prettier-ignore
const ONE_OF_EACH_KIND = [
  '/', '/qcarz/', '/qcarz/combat/', '/qcarz/rules/blue-fury/', '/qcarz/rules/table-one/', '/qcarz/rulings/',
  '/qcarz/rulings/called-shots/', '/qcarz/glossary/', '/qcarz/quick-reference/', '/compare/shooting/', '/tools/',
  '/search/?q=armor', '/our-rulings/', '/backup/', '/credits/', '/nowhere/',
];

for (const path of [...ONE_OF_EACH_KIND, ...TOOLS])
  test(`${path} has no axe violation in either theme`, async ({ page }) => {
    await open(page, path);
    await expectAccessible(page);
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectAccessible(page);
  });

test('no page scrolls sideways at 320 px', async ({ page }) => {
  test.slow();
  await page.setViewportSize({ width: 320, height: 568 });
  const tooWide = [];
  // Each rule is on its chapter's page.
  for (const path of new Set([...PAGES.filter((each) => !isRule(each)), ...ONE_OF_EACH_KIND])) {
    await open(page, path);
    if (await page.evaluate(() => document.documentElement.scrollWidth > 320)) tooWide.push(path);
  }
  expect(tooWide).toEqual([]);
});

for (const [how, width, height] of [
  ['in landscape', 660, 390],
  ['at 200% zoom', 195, 330],
  ['at 200% zoom on a desktop', 640, 450],
])
  test(`${how}, fixed bars take at most a quarter of the screen`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const path of ['/qcarz/rules/to-hit/', ...TOOLS]) {
      await open(page, path);
      const covered = await page
        .locator('body *')
        .evaluateAll((all) =>
          all
            .filter((each) => /fixed|sticky/.test(getComputedStyle(each).position) && !each.closest('table'))
            .reduce((sum, each) => sum + each.getBoundingClientRect().height, 0),
        );
      expect.soft(covered, path).toBeLessThanOrEqual(height / 4);
    }
  });

for (const path of SHEETS)
  test(`${path} prints on at most two sheets, with nothing clipped`, async ({ page }) => {
    await open(page, path);
    for (const format of ['A4', 'Letter'])
      expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length).toBeLessThanOrEqual(2);
    // A4 less its margins.
    await page.setViewportSize({ width: 718, height: 1000 });
    await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
    const clipped = await page
      .locator('.scrolls')
      .evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.ariaLabel));
    expect(clipped).toEqual([]);
    await expect(page.locator('td').first()).toHaveCSS('color', 'rgb(0, 0, 0)');
  });

for (const [path, kB] of budgets())
  test(`${path} weighs at most ${kB} kB gzipped`, async ({ page }) => {
    expect(await weightOf(page, `.${path}`)).toBeLessThanOrEqual(kB * 1000);
  });

test('every page has a chat preview, and a policy that allows no other host', () => {
  const lacking = PAGES.filter((path) => {
    const html = htmlOf(path);
    const isMoved = html.includes('has a new address');
    const policy = /Content-Security-Policy" content="([^"]*)"/.exec(html)?.[1] ?? '';
    const hasPreview = ['title', 'description', 'image'].every((part) =>
      new RegExp(`"og:${part}" content="[^"]`).test(html),
    );
    return !/^default-src '(self|none)'/.test(policy) || /https?:|\*/.test(policy) || !(hasPreview || isMoved);
  });
  expect(lacking).toEqual([]);
});

test('every address ever published still answers, and every new one is on the list', () => {
  const published = filesUnder('tests/published').flatMap((list) =>
    readFileSync(`tests/published/${list}`, 'utf8').trim().split(/\s+/),
  );
  expect(
    published.filter((path) => !PAGES.includes(path)),
    'Give the renamed page "formerIds"',
  ).toEqual([]);
  expect(
    PAGES.filter((path) => !published.includes(path)),
    'Add these to a list in tests/published/',
  ).toEqual([]);
});

test('a game’s tables are published as JSON, with the figures as numbers', { tag: '@main' }, async ({ request }) => {
  const { tables } = await (await request.get('qcarz/tables.json')).json();
  const chainGun = tables.flatMap(({ rows }) => rows).find(({ data }) => data?.code === 'CG5');
  expect(chainGun.data).toMatchObject({ toHit: 12, damage: { count: 2, sides: 10, plus: 1 }, dollars: 6000 });
});

test(
  'the site’s address and base path give its canonical link, chat picture and sitemap',
  { tag: '@main' },
  async ({ page, request, baseURL }) => {
    const site = process.env.SITE_URL ?? '';
    const base = new URL(baseURL).pathname;
    await open(page, '/qcarz/rules/fire/');
    await expect(page.locator('meta[property="og:image"]')).toHaveAttribute(
      'content',
      `${site}${base}qcarz/preview.png`,
    );
    expect((await request.get('qcarz/preview.png')).headers()['content-type']).toBe('image/png');

    // With no address set, there is nothing true to say in either.
    const address = `${site}${base}qcarz/rules/fire/`;
    const canonical = await page.locator('link[rel=canonical]').evaluateAll((links) => links.map(({ href }) => href));
    expect(canonical).toEqual(site ? [address] : []);
    expect((await (await request.get('sitemap-0.xml')).text()).includes(`<loc>${address}</loc>`)).toBe(!!site);
  },
);
