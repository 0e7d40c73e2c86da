import { expect, open, output, test } from '../support/site';

const RULING = '/qcarz/rulings/called-shots/';
// A wheel of the Blue Fury: MG50 11, wheel −4, and if they stack, 150 cf −1 and low profile −1.
const WHEEL_SHOT = '/qcarz/tools/to-hit/?target=blue-fury&at=wheel';

test('a ruling goes to the phone’s share sheet with its verdict', { tag: '@main' }, async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async (shared) => (window.shared = shared)));
  await open(page, RULING);
  const verdict = await page.locator('.lead').textContent();
  await page.getByRole('button', { name: 'Share' }).tap();
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toEqual({ text: expect.stringContaining(verdict), url: page.url() });
  expect(await page.locator('meta[property="og:description"]').getAttribute('content')).toContain(verdict);
});

test('with no share sheet or clipboard, the link is there to select, under its QR code', async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await open(page, RULING);
  await page.getByRole('button', { name: 'Share' }).tap();
  expect(await page.getByRole('textbox', { name: 'Link to copy' }).inputValue()).toContain(page.url());
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
});

async function chooseStacking(page) {
  await open(page, RULING);
  await page.getByRole('radio', { name: /adds to/ }).check();
}

test('a table’s ruling is marked on its rule, followed by the tool and carried by the tool’s link', async ({
  page,
}) => {
  await chooseStacking(page);
  await open(page, '/qcarz/rules/to-hit/');
  await expect(page.getByText('Your table plays it differently')).toBeVisible();

  await open(page, WHEEL_SHOT);
  await expect(output(page, 'needed')).toHaveText('7');
  await page.getByRole('button', { name: 'Use our table’s rulings' }).tap();
  await expect(output(page, 'needed')).toHaveText('5');
  await expect(page.getByText('not the standard')).toBeVisible();

  const link = page.url();
  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  await page.goto(link);
  await expect(output(page, 'needed')).toHaveText('5');
});

test('a link of rulings shows the differences, and asks before adopting them', async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => (window.link = url)));
  await chooseStacking(page);
  await open(page, '/our-rulings/');
  await page.getByRole('button', { name: 'Share' }).tap();
  const link = await page.evaluate(() => window.link);

  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await expect(page.getByRole('region', { name: /Adopt/ }).locator('dt')).toHaveText(['QCarz: Called shots']);
  await page.getByRole('button', { name: 'Keep ours' }).tap();
  await expect(page.getByText('This table:')).toContainText('all standard');

  await page.goto(link);
  await page.getByRole('button', { name: 'Adopt these rulings' }).tap();
  await page.reload();
  await expect(page.getByText('This table:')).toContainText('1 change');
});

test('unreadable rulings are reported, and kept when new ones are chosen', async ({ page }) => {
  await open(page, '/');
  await page.evaluate(() => localStorage.setItem('glovebox:rulings', '{"version":9'));
  await open(page, '/our-rulings/');
  await expect(page.getByRole('alert')).toContainText('cannot be read');
  await chooseStacking(page);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('{"version":9');
});

test('a calculator’s marked bar is no selection: Share sends the rule', async ({ page }) => {
  await open(page, '/qcarz/rules/to-hit/');
  await expect(page.locator('.calculator .current').first()).toBeAttached();
  expect((await sent(page)).text).toMatch(/^Rolling to hit: /);
});

/** Taps Share, in the top sheet if there is one, and gives back what the phone was handed. */
async function sent(page) {
  await page.evaluate(() => {
    window.sent = new Promise((take) => (navigator.share = async (shared) => take(shared)));
  });
  const share = page.locator('[data-share]').last();
  await expect(share).toBeInViewport();
  await share.click();
  return page.evaluate(() => window.sent);
}

test('Share sends the row that was last linked, tapped or rolled, or a heading, or with none the rule', async ({
  page,
}) => {
  await page.addInitScript(() => (crypto.getRandomValues = (into) => into.fill(8)));
  await open(page, '/qcarz/rules/table-two/');
  const [first, second] = await page.locator('tr[data-from]').all();
  const [firstId, secondId] = [await first.getAttribute('id'), await second.getAttribute('id')];
  await page.evaluate((id) => (location.hash = id), firstId);
  expect((await sent(page)).text).toContain('2–4');

  await second.locator('th').click();
  await expect(page).toHaveURL(new RegExp(`#${secondId}$`));
  const color = (row) => row.locator('th').evaluate((cell) => getComputedStyle(cell).backgroundColor);
  expect(await color(first)).toBe('rgb(255, 255, 255)');
  expect(await color(second)).not.toBe('rgb(255, 255, 255)');
  expect(await sent(page)).toEqual({
    text: expect.stringContaining(await second.locator('th').innerText()),
    url: page.url(),
  });

  await page.getByRole('button', { name: 'Roll 2d10' }).first().click();
  await expect(page.locator('tr.lit')).toContainText('Wild slide');
  const [row, panel] = [await page.locator('tr.lit').boundingBox(), await page.locator('.toast').boundingBox()];
  expect(row.y + row.height).toBeLessThanOrEqual(panel.y);
  expect(await sent(page)).toEqual({ text: expect.stringContaining('Wild slide'), url: page.url() });

  const heading = page.locator('article h2').first();
  await heading.click();
  await expect(heading).toHaveClass('lit');
  expect((await sent(page)).url).toContain(`#${await heading.getAttribute('id')}`);
  await heading.click();
  await expect(page).toHaveURL(/table-two\/$/);
});

test('a ruling in a sheet is pinned, and shared with the reading that the table chose', async ({ page }) => {
  await chooseStacking(page);
  await open(page, '/qcarz/rules/to-hit/');
  await page.locator('.cards a[href$="/called-shots/"]').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Pin to the home page' }).click();
  await expect(page.getByRole('button', { name: 'Pin to the home page', pressed: true })).toHaveCount(1);
  const verdict = await page.getByRole('dialog').locator('.lead').textContent();
  const { text, url } = await sent(page);
  expect(text).toMatch(/Our table plays it differently: .*adds to/);
  expect(text).not.toContain(verdict);

  await page.evaluate(() => localStorage.removeItem('glovebox:rulings'));
  await page.goto(url);
  await expect(page.getByText(/The table that sent this link plays: .*adds to/)).toBeInViewport();
  await expect(page.getByRole('radio', { name: /adds to/ })).not.toBeChecked();
  await open(page, '/');
  await expect(page.locator('#your-pages')).toHaveText(/Pinned\s*When I shoot at a wheel/);
});
