import { expect, open, test } from '../support/site';

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false });

  test(
    'a rule reads, with its tables and rulings, and its links are plain links',
    { tag: '@main' },
    async ({ page }) => {
      await page.goto('qcarz/rules/table-two/');
      await expect(page.getByRole('row', { name: /19–20/ })).toContainText('Spin');
      await expect(page.locator('article .ours').first()).toBeVisible();
      await page.locator('article').getByRole('link', { name: 'Table Three' }).first().click();
      await expect(page).toHaveURL(/qcarz\/rules\/table-three\/$/);
    },
  );

  test('the menus open', async ({ page }) => {
    await page.goto('qcarz/');
    await page.getByRole('button', { name: 'More' }).click();
    await page.getByRole('dialog', { name: 'More' }).getByRole('link', { name: 'Glossary' }).click();
    await expect(page).toHaveURL(/qcarz\/glossary\/$/);
  });
});

test('a linked rule opens over the page, and Back returns to the same place', { tag: '@main' }, async ({ page }) => {
  await open(page, '/qcarz/driving/');
  const link = page.locator('#table-two a.cite', { hasText: 'Table Three' }).first();
  await link.scrollIntoViewIfNeeded();
  const place = await page.evaluate(() => scrollY);
  expect(place).toBeGreaterThan(1000);
  await link.tap();
  const sheet = page.getByRole('dialog');
  await expect(sheet).toContainText('Chasm');
  await sheet
    .getByRole('link', { name: /hazard|debris|obstacle/i })
    .first()
    .tap();
  await expect(sheet.getByRole('heading').first()).toHaveText('Hazards');
  await page.goBack();
  await expect(sheet).toContainText('Chasm');
  await page.goBack();
  await expect(sheet).toHaveCount(0);
  expect(await page.evaluate(() => scrollY)).toBe(place);
});

test('a chip opens its rule over the calculator, and closing it leaves no history behind', async ({ page }) => {
  await open(page, '/');
  await open(page, '/qcarz/tools/to-hit/?yards=70');
  await page.getByRole('link', { name: 'Range −2' }).tap();
  await expect(
    page
      .getByRole('dialog')
      .getByText(/point-blank/i)
      .first(),
  ).toBeInViewport();
  await page.getByRole('button', { name: 'Close' }).tap();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('textbox', { name: 'Range' })).toHaveValue('70');
  await page.goBack();
  await expect(page).toHaveTitle('Glovebox');
});

test('a linked row is lit, and clear of the bars', async ({ page }) => {
  await open(page, '/qcarz/rules/machine-guns/');
  const anchor = await page.locator('tbody tr').last().getAttribute('id');
  await open(page, '/');
  await open(page, `/qcarz/rules/machine-guns/#${anchor}`);
  const row = await page.locator('tr:target').boundingBox();
  const dock = await page.locator('.dock').boundingBox();
  expect(row.y).toBeGreaterThanOrEqual(0);
  expect(row.y + row.height).toBeLessThan(dock.y);
});

test('dice in the text roll on a tap with the game’s die, and a roll table lights its row', async ({ page }) => {
  await page.addInitScript(() => (crypto.getRandomValues = (into) => into.fill(8)));
  await open(page, '/qcarz/rules/table-two/');
  await page.getByRole('button', { name: '1d−6' }).first().tap();
  await expect(page.locator('.toast')).toHaveText('1d10−6:9−6 = 3');
  await page.getByRole('button', { name: 'Roll 2d10' }).first().click();
  await expect(page.locator('.toast .die')).toHaveText(['9', '9']);
  await expect(page.locator('tr.lit')).toContainText('Wild slide');
  await page.getByRole('button', { name: 'Modifier +1' }).tap();
  await expect(page.locator('tr.lit')).toContainText('19–20');
});

test('pinned and recent rules show on the home page', async ({ page }) => {
  await open(page, '/qcarz/rules/ramplate/');
  await page.getByRole('button', { name: 'Pin to the home page' }).tap();
  await expect(page.locator('.toast')).toContainText('Pinned');
  await open(page, '/qcarz/rules/spoiler/');
  await open(page, '/');
  await expect(page.locator('#your-pages')).toHaveText(/Pinned\s*Ramplate.*Recent\s*Spoiler/);
});

test('the home page’s first screen has search, the tracker, three calculators and the games', async ({ page }) => {
  await open(page, '/');
  const dock = await page.locator('.dock').boundingBox();
  const links = page.locator('.search-box, .featured a, .games b');
  await expect(links).toContainText([
    'Search',
    'To-hit',
    'Tracker',
    'Collision',
    'Top speed',
    'QCarz',
    'Chassis',
    'Power Armor',
    'Moros',
    'Heist',
  ]);
  const last = await page.locator('.games b', { hasText: 'Heist' }).boundingBox();
  expect(last.y + last.height).toBeLessThanOrEqual(dock.y);
});

test('the chosen theme holds on the next page', async ({ page }) => {
  await open(page, '/');
  await page.getByRole('button', { name: 'More' }).tap();
  await page.getByLabel('Theme').selectOption('Dark');
  await open(page, '/qcarz/');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('keep awake asks for a wake lock on every page, and is harmless where there is none', async ({ page }) => {
  await page.addInitScript(() => {
    if (location.search) delete Navigator.prototype.wakeLock;
    else
      navigator.wakeLock.request = async () => ((window.isAwake = true), { release: () => (window.isAwake = false) });
  });
  await open(page, '/');
  await page.getByRole('button', { name: 'More' }).tap();
  await page.getByLabel('Keep the screen awake').check();
  await open(page, '/qcarz/');
  await expect.poll(() => page.evaluate(() => window.isAwake)).toBe(true);
  await open(page, '/moros/?unsupported');
  await expect(page.getByLabel('Keep the screen awake')).toBeChecked();
});

test('a roll is never under its rule’s floor: nothing for a spin, and 1 for a weapon', async ({ page }) => {
  await page.addInitScript(() => (crypto.getRandomValues = (into) => into.fill(1)));
  for (const [rule, dice, shown] of [
    ['table-two', '1d−6', '2−6 = 0'],
    ['machine-guns', '1d−4', '2−4 = 1'],
  ]) {
    await open(page, `/qcarz/rules/${rule}/`);
    await page.getByRole('button', { name: dice }).first().click();
    await expect(page.locator('.toast')).toContainText(shown);
  }
});

test('a wide table keeps its heads and first column in view', async ({ page }) => {
  await open(page, '/moros/rules/car-types/');
  const table = page.locator('.sideways .scrolls').first();
  await table.scrollIntoViewIfNeeded();
  await table.evaluate((box) => box.scrollTo(9999, 9999));
  await expect(table.locator('thead th').last()).toBeInViewport();
  await expect(table.locator('tbody th').last()).toBeInViewport();
});

test('a ruling’s mark says whose it is, is big enough to tap, opens the ruling and prints', async ({ page }) => {
  await open(page, '/qcarz/rules/table-one/');
  const mark = page.getByRole('link', { name: /^Our house rule: .*Table One/ }).first();
  const { width, height } = await mark.locator('sup').boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(40);
  await mark.tap();
  await expect(page.getByRole('dialog')).toContainText('Ours, not the author’s');
  await page.goBack();
  await page.emulateMedia({ media: 'print' });
  await expect(mark).toBeVisible();
});
