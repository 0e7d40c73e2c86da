import { builtPages } from '../support/built-site';
import { expect, open, test } from '../support/site';

const MOST_WORDS = 500;
const PX_A_MM = 96 / 25.4;

function wordsBeforeFirstRoll() {
  const before = new Range();
  before.setStartBefore(document.querySelector('h1'));
  before.setEndBefore(document.querySelector('.rolled'));
  getSelection().addRange(before);
  return String(getSelection()).trim().split(/\s+/).length;
}

for (const path of builtPages().filter((each) => each.endsWith('/first-game/')))
  test(`${path} gets to its dice quickly, prints any map on one sheet, and sets up four players`, async ({ page }) => {
    await open(page, path.replace('first-game/', ''));
    await page
      .getByRole('main')
      .getByRole('link', { name: /first game/ })
      .click();
    await expect(page.locator('.rolled').first()).toBeVisible();
    expect(await page.evaluate(wordsBeforeFirstRoll)).toBeLessThanOrEqual(MOST_WORDS);

    const map = page.locator('.map-sheet');
    if (await map.count()) {
      await page.evaluate(() => (window.print = () => {}));
      for (const format of ['A4', 'Letter']) {
        await map.getByRole('button').click();
        expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
      }
      await page.emulateMedia({ media: 'print' });
      // Any wider than A4 less its margins, and the browser would shrink it.
      const mm = (await map.locator('svg').boundingBox()).width / PX_A_MM;
      expect(mm).toBeGreaterThan(175);
      expect(mm).toBeLessThanOrEqual(190);
      await page.emulateMedia({ media: 'screen' });
    }

    await page.getByRole('link', { name: 'Set up for four' }).click();
    await expect(page.locator('.live-card')).toHaveCount(4);
  });
