import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { writeOfflineFiles, writePacks } from '../../src/build/offline-files';
import { builtPages, DIST, isTool } from '../support/built-site';
import { ownHost, rewrite, smallSite } from '../support/own-host';
import { expect, output, test as base } from '../support/site';
import { offlineBytes } from '../support/weight';

const RULE = 'heist/rules/moves/';
const TO_HIT = 'qcarz/tools/to-hit/';
const DOWNLOAD = { timeout: 60_000 };

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use, { outputDir: dist }) => {
    smallSite(dist, ['credits/', RULE, TO_HIT]);
    const host = Object.assign(await ownHost(dist), { dist });
    await use(host);
    host.stop();
  },
});
test.use({ serviceWorkers: 'allow' });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const footer = (page) => page.locator('#offline');
const expectReady = (page) => expect(footer(page)).toHaveText('Ready offline.', DOWNLOAD);
const comeForward = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
const noSignal = (_, response) => response.destroy();

const diceScript = () =>
  readdirSync(`${DIST}/_astro`).find((file) => / as tapToRoll\b/.test(readFileSync(`${DIST}/_astro/${file}`, 'utf8')));

async function visit(page, { root }, path = RULE) {
  await page.goto(root + path);
  await expectReady(page);
}

async function emptyCaches(page) {
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  // Or the packs would come from there.
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

function publishSecondEdition({ dist }, path = RULE) {
  rewrite(`${dist}/${path}index.html`, (html) => html.replace('</main>', '<p>Second edition</p></main>'));
  writeOfflineFiles(dist);
}

test('after one visit, everything works with the server gone', { tag: '@main' }, async ({ page }) => {
  test.slow();
  const { root, stop } = await ownHost(DIST);
  await visit(page, { root }, 'credits/');
  stop();

  await page.goto(`${root}qcarz/tools/to-hit?weapon=cg5&yards=70&target-mph=0`);
  await expect(output(page, 'needed')).toHaveText('11');
  await page.getByRole('link', { name: 'CG5 12' }).click();
  await expect(page.getByRole('dialog')).toContainText('Gatling');
  await page.goto(`${root}search/?q=ramplate`);
  await page.getByRole('list', { name: 'Results' }).getByRole('link').first().click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ramplate');
  await page.goto(`${root}search/?q=mg30+at+45+yards`);
  await expect(page.getByRole('region', { name: 'Answer' })).toContainText('10 or less');
  for (const path of builtPages().filter(isTool)) {
    await page.goto(root + path.slice(1));
    await expect(page.locator('astro-island:not([ssr])'), path).toHaveCount(1);
  }
  await page.goto(`${root}qcarz/rules/no-such-rule/`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Wrong turn');
  expect(await (await page.goto(`${root}qcarz/tables.json`)).json()).toMatchObject({ game: 'qcarz' });
});

test.describe('the download', () => {
  for (const [fault, end] of Object.entries({ 'is cut short': (response) => response.destroy(), stalls: () => {} }))
    test(`that ${fault} is tried again, for what is still missing`, async ({ page, host }) => {
      // The worker's clock runs five times as fast.
      const hurry = '{const wait = setTimeout; setTimeout = (then, ms) => wait(then, ms / 5);}';
      rewrite(`${host.dist}/sw.js`, (script) => hurry + script);
      const packs = readdirSync(`${host.dist}/offline`);
      host.instead = (path, response) => {
        if (!path.endsWith(packs[0])) return false;
        host.instead = undefined;
        response.write(readFileSync(`${host.dist}/${path}`).subarray(0, 99), () => end(response));
        return true;
      };
      await visit(page, host);
      expect(host.requests.filter((path) => path.endsWith('.pack'))).toHaveLength(packs.length + 1);
    });

  test('is not claimed once the cache has been emptied, and is made again', async ({ page, host }) => {
    await visit(page, host);
    host.instead = noSignal;
    await emptyCaches(page);
    await comeForward(page);
    await expect(footer(page)).toContainText('Not yet saved');
    host.instead = undefined;
    await expectReady(page);
    host.instead = noSignal;
    await page.goto(`${host.root}credits/`);
    await expect(page.locator('h1')).toContainText('Credits');
  });

  test('has not ended when the signal goes: dice roll, and a calculator, a link and search say why not', async ({
    page,
    host,
  }) => {
    host.instead = (path) => path.endsWith('.pack');
    const file = diceScript();
    const dice = page.waitForEvent('requestfinished', (request) => request.url().endsWith(file));
    await page.goto(host.root + RULE);
    await page.evaluate((script) => import(script).then(() => {}), (await dice).url());
    host.stop();
    for (const use of [
      () => page.locator('astro-island > *').first().scrollIntoViewIfNeeded(),
      () => page.locator('a.cite').first().click(),
      () => page.getByRole('link', { name: 'Search' }).click(),
    ]) {
      await use();
      await expect(page.locator('.toast')).toContainText('not saved for offline use yet');
      await page.locator('[data-dice="2d6"]').first().click();
      await expect(page.locator('.toast .die')).toHaveCount(2);
    }
    await expect(page).toHaveURL(host.root + RULE);
  });

  test('has not begun: Roll says that it is waiting, and then that it has no signal', async ({ page, host }) => {
    const held = ['sw.js', diceScript()];
    host.instead = (path) => held.some((file) => path.endsWith(file));
    await page.goto(host.root + RULE);
    await page.locator('[data-dice]').first().click();
    await expect(page.locator('.toast')).toContainText('Waiting for a signal');
    host.stop();
    await expect(page.locator('.toast')).toContainText('not saved for offline use yet');
  });
});

test.describe('a new version', () => {
  test('is offered, fetches only what changed, and keeps the inputs', async ({ page, host }) => {
    await visit(page, host, TO_HIT);
    publishSecondEdition(host, TO_HIT);
    host.requests.length = 0;
    await page.reload();
    await page.getByRole('button', { name: '90–119' }).click();
    await expect(button(page, 'Update')).toBeInViewport(DOWNLOAD);
    await expect(page.getByText('Second edition')).toHaveCount(0);
    expect(host.requests.filter((path) => !/^(sw\.js|icon)/.test(path))).toEqual([TO_HIT]);

    await button(page, 'Update').click();
    await expect(page.getByText('Second edition')).toBeVisible();
    await expect(output(page, 'needed')).toHaveText('8');
  });

  test('taken in one tab is still offered in the other, where Later holds for every page', async ({
    page,
    context,
    host,
  }) => {
    await visit(page, host);
    const other = await context.newPage();
    await visit(other, host);
    publishSecondEdition(host);
    for (const tab of [page, other]) {
      await comeForward(tab);
      await expect(button(tab, 'Later')).toBeInViewport(DOWNLOAD);
    }
    await button(page, 'Update').click();
    await expect(page.getByText('Second edition')).toBeVisible();

    await comeForward(other);
    await button(other, 'Later').click();
    await expect(other.locator('#offline .toast, #offline.toast')).toHaveCount(0);
    await button(other, 'Update').click();
    await expect(other.getByText('Second edition')).toBeVisible();

    publishSecondEdition(host, 'credits/');
    await other.goto(`${host.root}credits/`);
    await expect(button(other, 'Update')).toBeVisible(DOWNLOAD);
    await expect(button(other, 'Later')).toHaveCount(0);
    await other.clock.setFixedTime(Date.now() + 24 * 3_600_000);
    await comeForward(other);
    await expect(button(other, 'Later')).toBeInViewport();
  });

  test('takes over from the released worker, and keeps the files that it had saved', async ({ page, host }) => {
    const released = readFileSync('tests/samples/service-worker-1.bundle', 'utf8');
    writeFileSync(`${host.dist}/sw.js`, `const PACKS = ${JSON.stringify(writePacks(host.dist))};\n${released}`);
    await visit(page, host);
    publishSecondEdition(host);
    host.requests.length = 0;
    await comeForward(page);
    await button(page, 'Update').click(DOWNLOAD);
    await expect(page.getByText('Second edition')).toBeVisible();
    await expectReady(page);
    expect(host.requests.filter((path) => !/^(sw\.js|icon)/.test(path))).toEqual([RULE]);
  });
});

test('the offline copy outlasts a portal and a failing host, and gives way to another site', async ({ page, host }) => {
  await visit(page, host);
  const html = { 'Content-Type': 'text/html' };
  const troubles = [
    noSignal,
    (path, response) =>
      path === 'login' ? response.end('Log in') : response.writeHead(302, { Location: `${host.root}login` }).end(),
    (_, response) => response.writeHead(503, html).end('Back soon'),
    (_, response) => response.writeHead(404, html).end('No such site'),
  ];
  for (const trouble of troubles) {
    host.instead = trouble;
    await page.reload();
    await expectReady(page);
  }

  host.instead = (path, response) => response.writeHead(path === 'sw.js' ? 404 : 200, html).end('<h1>Shop</h1>');
  await page.reload({ waitUntil: 'commit' });
  await expect(page.locator('h1')).toHaveText('Shop');
  expect(
    await page.evaluate(async () => [await caches.keys(), await navigator.serviceWorker.getRegistrations()]),
  ).toEqual([[], []]);
});

test('the whole download is at most 3 MB', () => {
  expect(offlineBytes()).toBeLessThanOrEqual(3_000_000);
});

test('the app’s manifest and icons load', { tag: '@main' }, async ({ page, request, baseURL }) => {
  await page.goto('./');
  const manifest = await (await request.get(await page.locator('link[rel=manifest]').getAttribute('href'))).json();
  expect(manifest).toMatchObject({ name: 'Glovebox', display: 'standalone', start_url: new URL(baseURL).pathname });
  const widths = manifest.icons.map(async ({ src }) => (await (await request.get(src)).body()).readUInt32BE(16));
  expect(await Promise.all(widths)).toEqual([192, 512]);
});
