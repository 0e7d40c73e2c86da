import { expect, expectAccessible, open, output, test } from '../support/site';

const TRACKER = '/qcarz/tools/tracker/';
const button = (within, name) => within.getByRole('button', { name, exact: true });
const card = (page, name) => page.getByRole('region', { name, exact: true });

test.use({ viewport: { width: 390, height: 660 } });

test('four cars fit a phone, and a scenario runs from its page to the takes and a rematch', async ({ page }) => {
  const sheet = page.getByRole('dialog');
  await open(page, '/qcarz/rules/spy-hunter/');
  await page.getByRole('link', { name: 'start with stock cars' }).click();
  await expect(page.locator('.live-card')).toHaveCount(4);
  for (const row of await page.locator('.live-card').all()) await expect(row).toBeInViewport({ ratio: 1 });

  await button(page, 'Next round').click();
  await button(page, 'Sides and result').click();
  await sheet.getByLabel('db405’s fate').selectOption('Out');
  await sheet.getByLabel('Who killed db405').selectOption('Killed by Urbone');
  await expectAccessible(page);
  await button(sheet, 'Close').click();
  await page.reload();
  await button(page, 'Result').click();
  // $60,000 less $31,493, and half of $70,999.
  await expect(sheet).toContainText(/Urbone Runner still running, killed db405\$64,006\.50/);
  await button(sheet, 'Rematch').click();
  await expect(output(page, 'round')).toHaveText('1');
  await expect(button(page, 'Result')).toBeHidden();
  await button(page, 'Undo').click();
  await expect(button(page, 'Result')).toBeVisible();
});

test('a garage’s design and a pasted stock car join the game in progress', async ({ page }) => {
  await open(page, '/moros/tools/tracker/?cars=van');
  await expect(card(page, 'Van')).toBeVisible();
  await open(page, '/moros/tools/garage/?stock=bolide');
  await button(page, 'Play').click();
  await button(page, 'Add to it').click();
  await button(page, 'Add from a link').click();
  await page.getByRole('dialog').getByRole('textbox').fill('Mine: https://example.org/moros/tools/garage/?stock=van.');
  await button(page, 'Add to this game').click();
  await expect(page.locator('.live-card h2')).toHaveText(['Van', 'Bolide', 'Van 2']);
  await expect(button(card(page, 'Van'), 'Front 3')).toBeHidden();
  await button(card(page, 'Van'), 'Van').click();
  await expect(button(card(page, 'Van'), 'Front 3')).toBeVisible();
});

test('a secret card is shot on one phone, and its owner applies the damage once on another', async ({
  page,
  browser,
  baseURL,
}) => {
  const shown = (phone) => phone.locator('.qr-share > .source').innerText();
  const rival = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await open(page, `${TRACKER}?cars=blue-fury`);
  await button(page, 'Secret cards').click();
  await page.getByRole('radio', { name: 'Red' }).check();
  await expectAccessible(page);

  await open(rival, `${TRACKER}?cars=jackal-qf`);
  await expect(card(rival, 'Jackal QF')).toBeVisible();
  await rival.goto(await shown(page));
  await expect(button(rival, 'Add it as a target')).toBeDisabled();
  await rival.getByRole('textbox', { name: 'Its speed now' }).fill('40');
  await button(rival, 'Add it as a target').click();
  await button(rival, 'Shoot').click();
  await rival.getByRole('radio', { name: 'Back' }).check();
  await button(rival.getByRole('dialog'), 'Hit').click();
  await button(card(rival, 'Due'), '17').click();
  await button(rival, 'Pass on damage').click();
  // 2d+4 is 21, off 45.
  await expect(rival.getByRole('dialog')).toContainText('Red car: 21 damage on the back');
  const hit = await shown(rival);
  await rival.close();

  await page.goto(hit);
  await expect(button(page, 'Apply to Blue Fury')).toBeVisible();
  await page.reload();
  await button(page, 'Apply to Blue Fury').click();
  await expect(button(page, 'Back armor 24')).toBeVisible();
  await page.goto(hit);
  await expect(page.getByRole('dialog')).toContainText('You have already applied this');
});
