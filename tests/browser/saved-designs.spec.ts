import { expect, expectAccessible, open, output, test } from '../support/site';

const GARAGE = '/moros/tools/garage/';
const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const name = (page) => page.getByLabel('Design name');
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function savedNames(page) {
  await button(page, 'Designs').click();
  await expect(page.getByRole('heading', { name: 'Your designs' })).toBeVisible();
  const names = await page
    .locator('.design-list > .own-saves button')
    .evaluateAll((all) => all.map((each) => each.firstChild.data));
  await button(page, 'Close').click();
  return names.sort();
}

test('a design is saved as it is edited, and can be copied, deleted and brought back', async ({ page }) => {
  await open(page, `${GARAGE}?stock=blank`);
  await expect(output(page, 'cost')).not.toBeEmpty();
  expect(await stored(page)).toEqual({});
  await name(page).fill('<i>Rat</i>');
  await page.reload();
  await expect(name(page)).toHaveValue('<i>Rat</i>');

  await button(page, 'Duplicate').click();
  expect(await savedNames(page)).toEqual(['<i>Rat</i>', '<i>Rat</i> copy']);
  await button(page, 'Delete').click();
  expect(await savedNames(page)).toEqual(['<i>Rat</i>']);
  await button(page, 'Undo').click();
  await expect(name(page)).toHaveValue('<i>Rat</i> copy');
  await button(page, 'Designs').click();
  await expect(page.locator('.design-list > .own-saves button')).toHaveCount(2);
  await expectAccessible(page);
});

test('a link holds the whole design, and opening it overwrites nothing', async ({ page }) => {
  await open(page, GARAGE);
  await button(page, 'Designs').click();
  await page.locator('.save-list button').last().click();
  await name(page).fill('Shared');
  const cost = await output(page, 'cost').textContent();
  await button(page, 'QR code').click();
  const link = (await page.getByLabel('Link to copy').inputValue()).split('\n')[1];

  await page.evaluate(() => localStorage.clear());
  await open(page, `${GARAGE}?stock=blank`);
  await name(page).fill('Mine');
  await expect(output(page, 'cost')).not.toHaveText(cost);
  const before = await stored(page);
  await page.goto(link);
  await expect(name(page)).toHaveValue('Shared');
  await expect(output(page, 'cost')).toHaveText(cost);
  expect(await stored(page)).toEqual(before);
  await button(page, 'Save').click();
  expect(await savedNames(page)).toEqual(['Mine', 'Shared']);

  await page.goto(link.slice(0, -12));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await open(page, `${GARAGE}?stock=hovercraft`);
  await expect(page.getByRole('alert')).toContainText('hovercraft');
});

test('two tabs each keep their own design, through a reload', async ({ page, context }) => {
  await open(page, GARAGE);
  await name(page).fill('First');
  const other = await context.newPage();
  await open(other, `${GARAGE}?stock=blank`);
  await name(other).fill('Second');
  await page.reload();
  await expect(name(page)).toHaveValue('First');
  await name(page).fill('First, renamed');
  expect(await savedNames(page)).toEqual(['First, renamed', 'Second']);
});

test('a stock vehicle’s page prints its record sheet once, with the book’s figures', async ({ page }) => {
  const sheets = [];
  await page.exposeFunction('printed', (sheet) => sheets.push(sheet));
  await page.addInitScript(() => {
    window.print = () => {
      dispatchEvent(new Event('beforeprint'));
      window.printed(document.querySelector('.printout').textContent);
    };
  });
  for (const [path, figures] of [
    ['/qcarz/rules/blue-fury/', /^Blue Fury.*Weight4,342 lbCost\$46,612/],
    ['/chassis-and-crossbow/rules/ferret/', /^Ferret.*Cost\$3,065/],
    ['/power-armor/rulings/sample-suits/', /^Scout.*Operator DP/],
    ['/moros/rules/van/', /^Van.*Price\$14,000/],
  ]) {
    await open(page, path);
    await page.getByRole('link', { name: 'Print record sheet' }).first().click();
    await expect.poll(() => sheets.at(-1) ?? '').toMatch(figures);
  }
  await expect(page).toHaveURL(/garage\/\?stock=van$/);

  await open(page, `${GARAGE}?stock=hovercraft&print=1`);
  await expect(page.getByText('names no stock design')).toBeVisible();
  await open(page, `${GARAGE}?stock=van&print=please`);
  await expect(page.getByText('“print” must be 0 or 1')).toBeVisible();
  expect(sheets).toHaveLength(4);
});
