import { expect, open, output, test } from '../support/site';

const DUEL = '/qcarz/tools/tracker/?cars=blue-fury,jackal-qf';
const button = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' });
const fury = (page) => page.getByRole('region', { name: 'Blue Fury', exact: true });
const due = (page) => page.getByRole('region', { name: 'Due' });
const saved = (page, kind) =>
  page.evaluate((start) => Object.keys(localStorage).filter((key) => key.startsWith(start)), `glovebox:${kind}:`);

/** Taps in one place, stamped 100 ms apart however busy the machine is. Whatever has come to lie there gets the next. */
async function quickTaps(target, count = 2) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const device = await target.page().context().newCDPSession(target.page());
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  const start = Date.now() / 1000;
  for (let tap = 0; tap < count; tap++) {
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp: start + tap * 0.1 });
    await device.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: start + tap * 0.1 + 0.03,
    });
    await target.page().evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  }
}

test('a double tap is one action in a tracker, and steppers and dice count every tap', async ({ page }) => {
  await open(page, DUEL);
  await quickTaps(button(page, 'Next round'));
  await expect(output(page, 'round')).toHaveText('2');
  await quickTaps(button(fury(page), '+1'), 3);
  await expect(page.getByLabel('Blue Fury mph', { exact: true })).toHaveValue('3');

  await button(fury(page), 'Shoot').click();
  await quickTaps(button(page, 'Hit'));
  await expect(due(page)).toContainText('Damage, 1d');
  await button(due(page), 'Skip').click();

  await button(fury(page), 'Front armor 55').click();
  await button(page, 'Spikes').click();
  await button(due(page), '6').click();
  await quickTaps(button(due(page), '6'), 2);
  await expect(due(page)).toContainText('Back right wheel takes');
});

test('a double click or tap saves once, deletes one design and marks one result', async ({ page }) => {
  await open(page, '/qcarz/tools/garage/?stock=igo');
  await quickTaps(button(page, 'Save'));
  expect(await saved(page, 'design')).toHaveLength(1);
  await button(page, 'Duplicate').click();
  await button(page, 'Delete').dblclick();
  expect(await saved(page, 'design')).toHaveLength(1);

  await open(page, '/heist/tools/tracker/?race=convoy');
  await quickTaps(button(page, /^Hit/));
  await expect(page.getByRole('group', { name: 'Family track' }).getByRole('button', { pressed: true })).toHaveCount(1);
});

test('Back closes one sheet at a time, to the same place in the one before, and then leaves', async ({ page }) => {
  await open(page, '/');
  await open(page, DUEL);
  const sheets = page.getByRole('dialog');
  await button(fury(page), 'Control').click();
  await button(sheets, 'IV').click();
  await sheets
    .getByRole('link', { name: /Slide Rating|SR/ })
    .first()
    .click();
  const rule = page.locator('.preview').first();
  await rule.locator('article a.cite').last().scrollIntoViewIfNeeded();
  const place = await rule.evaluate(({ scrollTop }) => scrollTop);
  expect(place).toBeGreaterThan(0);
  await rule.locator('article a.cite').last().click();
  await expect(page.locator('.preview')).toHaveCount(2);

  await page.goBack();
  await expect(page.locator('.preview')).toHaveCount(1);
  expect(await rule.evaluate(({ scrollTop }) => scrollTop)).toBe(place);
  await page.goBack();
  await expect(button(sheets, 'IV')).toHaveAttribute('aria-pressed', 'true');
  await page.goBack();
  await expect(sheets).toHaveCount(0);
  await expect(fury(page)).toBeVisible();

  await button(page, 'Game').click();
  await button(sheets, 'Close').click();
  await page.goBack();
  await expect(page).toHaveTitle('Glovebox');
});

test('Back from a sheet keeps the page where it is, and the address that was written meanwhile', async ({ page }) => {
  await open(page, '/qcarz/tools/garage/?stock=igo');
  await button(page, 'Designs').click();
  await button(page.getByRole('dialog'), 'Cupola').click();
  await page.evaluate(() => scrollTo(0, 400));
  await button(page, 'QR code').evaluate((qr) => qr.click());
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect([await page.evaluate(() => scrollY), new URL(page.url()).search]).toEqual([400, '?stock=cupola']);
});

test('a deleted design and a replaced game come back after a reload', async ({ page }) => {
  await open(page, '/moros/tools/garage/?stock=blank');
  await page.getByLabel('Design name').fill('Rat');
  await button(page, 'Delete').click();
  await page.reload();
  await button(page, 'Designs').click();
  await button(page.getByRole('region', { name: 'Deleted designs' }), /^Rat/).click();
  await expect(page.getByLabel('Design name')).toHaveValue('Rat');

  await open(page, `/qcarz/tools/tracker/?cars=${Array(20).fill('hw4000')}`);
  await open(page, DUEL);
  await button(page, 'Replace it').click();
  await button(page, 'Next round').click();
  await page.reload();
  await button(page, 'Game').click();
  await button(page.getByRole('region', { name: 'Replaced games' }), /^HW4000/).click();
  await expect(page.locator('.tracker-card')).toHaveCount(20);
});

test('Motorcycle leaves a saved car whole, and Undo takes back a whole entry', async ({ page }) => {
  await open(page, '/qcarz/tools/garage/?stock=jackhammer');
  await button(page, 'Save').click();
  const cost = await output(page, 'cost').textContent();
  await page.getByText('Body', { exact: true }).first().click();
  await page.getByRole('radio', { name: 'Motorcycle' }).check();
  expect(await saved(page, 'design')).toHaveLength(2);
  await page.getByRole('radio', { name: 'Car', exact: true }).check();
  await expect(output(page, 'cost')).toHaveText(cost);

  const size = page.getByRole('textbox', { name: /\(cf\)/ }).first();
  await size.click();
  await size.pressSequentially('250');
  await button(page, 'Undo').click();
  await expect(size).toHaveValue('230');
});

test('a sample race asks before it replaces one, and Reset can be undone', async ({ page }) => {
  await open(page, '/heist/tools/tracker/?race=convoy');
  await button(page, 'Change the race').click();
  await button(page, /quarter/i).click();
  await button(page, 'Keep playing').click();
  await expect(page.getByRole('group', { name: 'Family track' })).toBeVisible();

  await open(page, '/qcarz/tools/to-hit/?yards=70');
  await button(page, 'Reset').click();
  await button(page, 'Undo reset').click();
  await expect(page.getByRole('textbox', { name: 'Range' })).toHaveValue('70');
});

test('+5 at 40 mph is 45, and −5 asks whether that is reverse', async ({ page }) => {
  await open(page, DUEL);
  const speed = page.getByLabel('Blue Fury mph', { exact: true });
  for (const text of ['40', '+5', '-5']) {
    await speed.fill(text);
    await speed.press('Enter');
  }
  await expect(speed).toHaveValue('45');
  await button(fury(page).getByRole('alert'), '40').click();
  await expect(speed).toHaveValue('40');
});

test('a link that chat has mangled gives the clean link’s answer, row or page', async ({ page }) => {
  await open(page, '/qcarz/tools/to-hit/?weapon=mg50&target=car_150_low_none__Igo&yards=70');
  const needed = await output(page, 'needed').textContent();
  await open(page, '/qcarz/tools/to-hit/?weapon=mg50&amp;target=car\\_150\\_low\\_none\\_\\_Igo&amp;yards=70).');
  await expect(output(page, 'needed')).toHaveText(needed);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.goto('./qcarz/rules/to-hit/#size).');
  await expect(page.locator(':target')).toHaveText(/Size/);
  await page.goto('./qcarz/rules/aiming/).');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Aiming');
});

for (const [path, change] of [
  ['/qcarz/tools/tracker/?cars=igo,igo,igo,igo', 'Next round'],
  ['/moros/tools/garage/?stock=blank', 'Save'],
])
  test(`with storage full, ${path} keeps its warning in view and offers a file`, async ({ page }) => {
    await open(page, path);
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await button(page, change).click();
    await page.evaluate(() => scrollTo(0, 500));
    await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as a file').click()]);
    await open(page, '/backup/');
    await page.getByLabel('Import a backup').setInputFiles(await download.path());
    await expect(page.getByText(/^Added.*: 1 (game|design)/)).toBeVisible();
  });

test('an 80-letter name fits a 320 px screen, and large text leaves “Round” whole', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const fits = (locator) =>
    expect
      .poll(() =>
        locator.evaluate((box) => box.scrollWidth <= box.clientWidth && box.getBoundingClientRect().right <= 320),
      )
      .toBe(true);
  await open(page, '/qcarz/tools/garage/?stock=igo');
  await page.getByLabel('Design name').fill('W'.repeat(80));
  await button(page, 'Delete').click();
  await fits(page.locator('.toast'));
  await button(page, 'Undo').click();

  await open(page, '/qcarz/tools/tracker/?cars=turtle');
  await button(page, 'Add a vehicle').click();
  await fits(page.getByRole('dialog'));
  await button(page, /^WWW/).click();
  await fits(page.locator('html'));
  for (const card of await page.locator('.tracker-card').all()) {
    await button(card, 'Ram').click();
    await expect(output(page, 'closing')).toBeVisible();
    await fits(page.getByRole('dialog'));
    await button(page, 'Close').click();
  }

  await page.addStyleTag({ content: ':root { font-size: 200% }' });
  const { width, height } = await page.locator('.tracker-bar small').boundingBox();
  expect(width).toBeGreaterThan(height * 2);
});
