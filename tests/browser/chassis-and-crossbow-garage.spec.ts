import { expect, expectAccessible, open, output, test } from '../support/site';

const TOOLS = '/chassis-and-crossbow/tools';

test('a Katydid gains an AV crossbow, sheds armor to carry it, and turns up in the calculators', async ({ page }) => {
  await open(page, `${TOOLS}/garage/?stock=katydid`);
  await expect(output(page, 'cost')).toHaveText('3,235');
  await page.getByLabel('Design name').fill('<b>Stinger</b>');
  await page.getByRole('button', { name: 'Add mounted weapon' }).click();
  // The mount is $500 and 50 lb, the crossbow $100, and five bolts $25.
  await expect(output(page, 'cost')).toHaveText('3,860');
  await expect(page.getByRole('list', { name: 'Broken limits' })).toHaveText('50 lb over the 2,300 lb load limit.');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Lower Back armor' }).click();
  await page.reload();
  await expect(output(page, 'cost')).toHaveText('3,805');
  await expect(page.getByRole('heading', { name: 'Within every limit' })).toBeVisible();

  await open(page, `${TOOLS}/to-hit/?inches=3`);
  await page.getByLabel('A vehicle’s weapon').selectOption({ label: '<b>Stinger</b>: AV crossbow' });
  await expect(output(page, 'needed')).toHaveText('3');
});

test('the record sheet prints on one page', async ({ page }) => {
  await open(page, `${TOOLS}/garage/?stock=battlewagon`);
  await expect(output(page, 'cost')).toHaveText('20,575');
  expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test('the Ferret shows its printed totals, with the recalculation beside them, until it is changed', async ({
  page,
}) => {
  await open(page, `${TOOLS}/garage/?stock=ferret`);
  await expect(output(page, 'cost')).toHaveText('3,065');
  await expect(page.getByText('the parts come to $3,565 and 1,330 lb')).toBeVisible();
  await page.getByRole('button', { name: 'Raise Top speed' }).click();
  await expect(output(page, 'cost')).toHaveText('3,565');
});
