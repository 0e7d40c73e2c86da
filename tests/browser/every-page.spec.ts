import { readFileSync } from 'node:fs';
import { filesUnder } from '../../src/build/built-files';
import { builtPages, htmlOf, isRule, isTool } from '../support/built-site';
import { expect, expectAccessible, open, test } from '../support/site';
import { budgets, weightOf } from '../support/weight';

const PAGES = builtPages();
const TOOLS = PAGES.filter(isTool);
const SHEETS = PAGES.filter((path) => path.endsWith('/quick-reference/'));

// prettier-ignore
const ONE_OF_EACH_KIND = [
  '/', '/qcarz/', '/qcarz/combat/', '/qcarz/rules/blue-fury/', '/qcarz/rules/table-one/', '/qcarz/rulings/',
  '/qcarz/rulings/called-shots/', '/qcarz/glossary/', '/qcarz/quick-reference/', '/moros/first-game/', '/heist/book/', '/compare/shooting/', '/tools/',
  '/search/?q=armor', '/our-rulings/', '/backup/', '/credits/', '/nowhere/',
];

const SMALL_SCREENS = [
  ['in landscape', 660, 390],
  ['at 200% zoom', 195, 330],
  ['at 200% zoom on a desktop', 640, 450],
];

async function isAccessible(page) {
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  // A theme changes nothing but colors.
  await expectAccessible(page, ['color-contrast', 'link-in-text-block']);
}

async function fitsNarrowScreen(page) {
  await page.setViewportSize({ width: 320, height: 568 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
}

async function leavesRoom(page) {
  for (const [how, width, height] of SMALL_SCREENS) {
    await page.setViewportSize({ width, height });
    const covered = await page
      .locator('body *')
      .evaluateAll((all) =>
        all
          .filter((each) => /fixed|sticky/.test(getComputedStyle(each).position) && !each.closest('table'))
          .reduce((sum, each) => sum + each.getBoundingClientRect().height, 0),
      );
    expect.soft(covered, how).toBeLessThanOrEqual(height / 4);
  }
}

async function printsWhole(page) {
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
}

/** Each check with its pages. They run in this order on one visit, so those that change the screen come last. */
const CHECKS = [
  ['has no axe violation in either theme', isAccessible, [...ONE_OF_EACH_KIND, ...TOOLS]],
  // Each rule is on its chapter's page.
  ['fits 320 px', fitsNarrowScreen, [...ONE_OF_EACH_KIND, ...PAGES.filter((path) => !isRule(path))]],
  ['fixes bars over at most a quarter of a small screen', leavesRoom, ['/qcarz/rules/to-hit/', ...TOOLS]],
  ['prints on at most two sheets, with nothing clipped', printsWhole, SHEETS],
];
const BUDGETS = budgets();

for (const path of new Set([...BUDGETS.keys(), ...CHECKS.flatMap(([, , paths]) => paths)])) {
  const kB = BUDGETS.get(path);
  const checks = CHECKS.filter(([, , paths]) => paths.includes(path));
  const claims = [...(kB ? [`weighs at most ${kB} kB gzipped`] : []), ...checks.map(([claim]) => claim)];
  test(`${path} ${claims.join('; ')}`, async ({ page }) => {
    if (kB) expect.soft(await weightOf(page, `.${path}`), 'bytes').toBeLessThanOrEqual(kB * 1000);
    else await page.goto(`.${path}`);
    await expect(page.locator('astro-island[client="load"][ssr]')).toHaveCount(0);
    for (const [claim, check] of checks) await test.step(claim, () => check(page));
  });
}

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

test('every heading and row that a release let players link to is still there', () => {
  const lost = readFileSync('tests/published-anchors.txt', 'utf8')
    .trim()
    .split('\n')
    .flatMap((line) => {
      const [path, ...anchors] = line.split(' ');
      const html = htmlOf(path);
      return anchors.filter((anchor) => !html.includes(` id="${anchor}"`)).map((anchor) => `${path}#${anchor}`);
    });
  expect(lost, 'Keep the old heading, or leave <span id="…" /> where its text went').toEqual([]);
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
