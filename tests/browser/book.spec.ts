import { parse } from 'node-html-parser';
import { builtPages, htmlOf, isRule } from '../support/built-site';
import { expect, open, test } from '../support/site';

const PAGES = builtPages();
const GAMES = ['qcarz', 'chassis-and-crossbow', 'power-armor', 'moros', 'heist'];

for (const game of GAMES)
  test(`the ${game} book has every rule and ruling once, and prints with no calculator and no table too wide`, async ({
    page,
  }) => {
    const book = parse(htmlOf(`/${game}/book/`));
    const ids = book.querySelectorAll('[id]').map((node) => node.getAttribute('id'));
    expect(ids.filter((id, i) => ids.indexOf(id) < i)).toEqual([]);
    const due = PAGES.filter((path) => path.startsWith(`/${game}/`) && isRule(path))
      .filter((path) => !htmlOf(path).includes('has a new address'))
      .map((path) => path.replace(/.*\/(rule|ruling)s\/(.*)\//, '$1-$2'));
    expect(due.filter((id) => !ids.includes(id))).toEqual([]);
    expect(book.querySelectorAll(`astro-island, a[href*="/${game}/rul"]`).map(String)).toEqual([]);

    // A4 less the booklet's margins.
    await page.setViewportSize({ width: 688, height: 1000 });
    await page.emulateMedia({ media: 'print' });
    await open(page, `/${game}/book/`);
    const tooWide = await page
      .locator('.scrolls')
      .evaluateAll((all) =>
        all
          .filter((box) => box.querySelector('table').getClientRects()[0]?.width > box.getClientRects()[0]?.width)
          .map((box) => box.closest('section').id),
      );
    expect(tooWide).toEqual([]);
  });

test('in the book, a ruling’s mark jumps to the appendix, and Back returns', { tag: '@main' }, async ({ page }) => {
  await open(page, '/heist/');
  await page.getByRole('main').getByRole('link', { name: 'The whole book' }).tap();
  await page.getByRole('navigation', { name: 'Contents' }).locator('[href="#rule-moves"]').tap();
  const mark = page.locator('#rule-moves a.ours[href="#ruling-dice"]').first();
  await mark.tap();
  await expect(page).toHaveURL(/heist\/book\/#ruling-dice$/);
  await expect(page.locator('#ruling-dice > h4')).toBeInViewport();
  await page.goBack();
  await expect(mark).toBeInViewport();
});
