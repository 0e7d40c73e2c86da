import { expect, expectAccessible, open, output, test } from '../support/site';

test('the showroom leads to the Blue Fury, drawn and shown as printed, with its recalculation folded', async ({
  page,
}) => {
  await open(page, '/qcarz/rules/showroom/');
  await page.locator('#stock-cars-blue-fury').getByRole('link').click();
  await expect(page.getByRole('img', { name: /front 55.*MG50 front; SD back; driver, 3 passengers/ })).toBeVisible();
  await expect(page.getByText('Weight is 23 lb over')).toBeHidden();
  await page.getByText('Does it add up?').click();
  await expect(page.locator('#blue-fury-rebuilt-cost')).toContainText(/\$46,612\s*\$47,011/);
  await expect(page.getByText('the Blue Fury is not a legal design')).toBeVisible();
  await expect(page.getByText('Weight is 23 lb over')).toBeVisible();
  await expectAccessible(page);
});

test('the Jackhammer’s page opens it in to-hit and in the garage, and a saved copy fills in top speed', async ({
  page,
}) => {
  await open(page, '/qcarz/rules/jackhammer/');
  await page.getByRole('link', { name: 'Shoot with it' }).click();
  await expect(page.locator('.answer')).toContainText('7d+15');

  await page.goBack();
  await page.getByRole('link', { name: 'Open in the garage' }).click();
  await expect(output(page, 'cost')).toContainText('71,596');
  await page.getByRole('button', { name: /^Save/ }).click();

  await open(page, '/qcarz/tools/top-speed/');
  const saved = page.locator('optgroup[label="Your designs"] option');
  await expect(saved).toHaveCount(1);
  await page.getByRole('combobox', { name: 'Vehicle' }).selectOption({ label: await saved.innerText() });
  await expect(output(page, 'top-speed')).toHaveText('129');
});
