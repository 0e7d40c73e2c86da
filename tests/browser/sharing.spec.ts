import { expect, open, output, test } from '../support/site';

const RULING = '/qcarz/rulings/called-shots/';
// A wheel of the Blue Fury: MG50 11, wheel −4, and if they stack, 150 cf −1 and low profile −1.
const WHEEL_SHOT = '/qcarz/tools/to-hit/?target=blue-fury&at=wheel';

test('a ruling goes to the phone’s share sheet with its verdict', { tag: '@main' }, async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async (shared) => (window.shared = shared)));
  await open(page, RULING);
  const verdict = await page.locator('.lead').textContent();
  await page.getByRole('button', { name: 'Share' }).tap();
  expect(await page.evaluate(() => window.shared)).toEqual({ text: expect.stringContaining(verdict), url: page.url() });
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
