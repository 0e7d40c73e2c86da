import { expect, expectAccessible, open, output, test } from '../support/site';

const box = (page) => page.getByRole('searchbox', { name: 'Search the rules' });
const answer = (page) => page.getByRole('region', { name: 'Answer' });
const settled = (page) => expect(page.locator('[aria-label=Results]')).toHaveAttribute('aria-busy', 'false');

test('a spoken sum is answered above the results, and its link gives the same', { tag: '@main' }, async ({ page }) => {
  await open(page, '/search/');
  await box(page).fill('mg30 damage');
  await settled(page);
  await expect(answer(page)).toBeHidden();
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(fetched.filter((url) => url.includes('answer-box'))).toEqual([]);

  await box(page).fill('mg30 at 45 yards, he is doing 70');
  await expect(answer(page)).toContainText('10 or less, 45%');
  // A phone's keyboard covers about half of the screen.
  const headline = await answer(page).getByText('10 or less, 45%').boundingBox();
  expect(headline.y + headline.height).toBeLessThan(250);
  await expectAccessible(page);
  await answer(page).getByRole('link').tap();
  await expect(output(page, 'needed')).toHaveText('10');
  await expect(output(page, 'chance')).toHaveText('45%');
});

test('in the sheet, a question is settled with one tap, by the table’s own reading', async ({ page }) => {
  await open(page, '/qcarz/rulings/called-shots/');
  await page.getByRole('radio', { name: /adds to the vehicle’s size/ }).check();
  await page.keyboard.press('Control+k');
  await box(page).fill('laser at the jackal’s wheel at 12');
  await expect(answer(page)).toContainText('What is “12”?');
  await expect(answer(page)).not.toContainText('or less');
  await answer(page).getByRole('button', { name: 'Range 12 yd' }).tap();
  // 14, plus 2 for range, less 4 for the wheel and 1 for the Jackal's size.
  await expect(answer(page)).toContainText('11 or less, 55%');
  await answer(page).getByRole('link').tap();
  await expect(output(page, 'needed')).toHaveText('11');
  await page.goBack();
  await expect(answer(page)).toContainText('11 or less, 55%');
});
