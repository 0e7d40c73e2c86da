import { expect, expectAccessible, open, test } from '../support/site';

const box = (page) => page.getByRole('searchbox', { name: 'Search the rules' });
const list = (page) => page.getByRole('list', { name: 'Results' });
const results = (page) => list(page).getByRole('listitem');
const status = (page) => page.getByRole('search').getByRole('status');

async function search(page, query: string, game = '') {
  await open(page, `/search/?${new URLSearchParams({ q: query, game })}`);
  await expect(page.locator('[aria-label=Results]')).toHaveAttribute('aria-busy', 'false');
}

test('a weapon’s code shows its row, and opens at that row', { tag: '@main' }, async ({ page }) => {
  await search(page, 'cg5');
  await expect(results(page).first()).toContainText(/QCarz.*To hit\s*12.*Damage\s*2d\+1/);
  await results(page).first().tap();
  await expect(page.locator('tr:target')).toContainText('CG5');
  await expect(page.locator('tr:target')).toBeInViewport();
});

test('a result shows the sentence that answers, marked, and opens at it', { tag: '@main' }, async ({ page }) => {
  await search(page, 'brittle', 'qcarz');
  const result = results(page).filter({ hasText: 'Why armor wears away' });
  await expect(result.locator('mark')).toHaveText('brittle');
  await result.tap();
  await expect(page).toHaveURL(/rules\/damage\/#why-armor-wears-away/);
  // What a text fragment lights is the target, in place of the heading.
  await expect(page.locator('p:target')).toContainText('brittle');
  await expect(page.locator('p:target')).toBeInViewport();
});

test('a result is shared where it stands', async ({ page, baseURL }) => {
  await page.addInitScript(() => (navigator.share = async (shared) => void (window.shared = shared)));
  await search(page, 'fog', 'qcarz');
  await results(page)
    .first()
    .getByRole('button', { name: /^Share/ })
    .tap();
  await expect.poll(() => page.evaluate(() => window.shared)).toBeTruthy();
  const { text, url } = await page.evaluate(() => window.shared);
  expect(text).toMatch(/Fog or night.*−3/);
  expect(url.split('#')[0]).toBe(`${baseURL}qcarz/rules/to-hit/`);
  await expect(page).toHaveURL(/search/);
  await page.goto(url);
  await expect(page.locator('tr:target')).toContainText('Fog');
});

test('search owns up to a word that the game lacks, and does not correct it', async ({ page }) => {
  await search(page, 'sword fight', 'qcarz');
  await expect(status(page)).toHaveText(/^No rule mentions “sword” in QCarz/);
  await expect(page.locator('form.search li').first()).toContainText(/Chassis & Crossbow.*Sword/);
  await box(page).fill('my shiny car is on fire what happens each round');
  await expect(status(page)).toHaveText(/best match/);
  await box(page).fill('moros braking');
  await expect(status(page)).toHaveText(/best matches in Moros$/);
});

test('results do not wait for the sentences, and gain them when they come', async ({ page }) => {
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await page.route('**/extras.json', (route) => arrived.then(() => route.continue()));
  await open(page, '/search/?q=brittle&game=qcarz');
  await expect(results(page).first()).toBeVisible();
  await expect(list(page).locator('mark')).toHaveCount(0);
  arrive();
  await expect(results(page).first().locator('mark')).toHaveText('brittle');
});

test('a typo is corrected aloud, and the calculator stands above the list', async ({ page }) => {
  await search(page, 'colision', 'qcarz');
  await expect(status(page)).toContainText('Showing results for “collision”');
  await expect(list(page).getByRole('link').first()).toHaveAttribute('href', /qcarz\/rules\/collisions\/$/);
  await expect(page.getByRole('navigation', { name: 'Calculators' }).getByRole('link').first()).toHaveAttribute(
    'href',
    /qcarz\/tools\/collision\/$/,
  );
  await expect(list(page).locator('a[href*="/tools/"]')).toHaveCount(0);
  await box(page).fill('collision');
  await expect(status(page)).not.toContainText('Showing results for');
});

test('a rule stands above its ruling, unless the search asks the ruling’s question', async ({ page }) => {
  await search(page, 'fire extinguisher', 'qcarz');
  await expect(list(page).getByRole('link').first()).toHaveAttribute('href', /rules\/fire-extinguisher/);
  await expect(list(page).locator('a[href*="rulings/extinguisher-roll"]')).toHaveCount(1);
  for (const dispute of ['extinguisher errata', 'does an extinguisher work on 1-6 or on a 1 or a 6']) {
    await box(page).fill(dispute);
    await expect(list(page).getByRole('link').first()).toHaveAttribute('href', /\/rulings\/.*extinguisher/);
  }
});

test('one tap opens search in this game; nothing of it loads before', { tag: '@main' }, async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await open(page, '/moros/rules/curves/');
  expect(fetched.filter((url) => /pagefind|search/.test(url))).toEqual([]);
  await page.getByRole('link', { name: 'Search' }).tap();
  await page.keyboard.type('crash');
  await expect(box(page)).toBeFocused();
  await expect(page).toHaveURL(/search\/\?q=crash&game=moros$/);
  await expect(results(page).first()).toContainText('Moros');
  await expect(page.getByRole('list', { name: 'In other games' })).toContainText('QCarz');
  await expectAccessible(page);

  await page.getByRole('combobox', { name: 'Game' }).selectOption('qcarz');
  await expect(results(page).first()).toContainText('QCarz');
  await page.goBack();
  await expect(box(page)).toHaveCount(0);
  await expect(page).toHaveURL(/moros\/rules\/curves\/$/);
});

test('/ and Ctrl-K open search, Escape closes it, and arrows and Enter pick a result', async ({ page }) => {
  await open(page, '/qcarz/rules/aiming/');
  await page.keyboard.press('Control+k');
  await expect(box(page)).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(/rules\/aiming\/$/);

  await page.keyboard.type('/spoiler');
  await expect(box(page)).toHaveValue('spoiler');
  await expect(results(page).first()).toContainText('Spoiler');
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowUp']) await page.keyboard.press(key);
  await expect(list(page).getByRole('link').nth(1)).toBeFocused();
  for (const key of ['ArrowUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(page).toHaveURL(/rules\/spoiler\/$/);
});

test('Back returns to the same search and place, and then to the page under it', async ({ page }) => {
  await open(page, '/qcarz/rules/aiming/');
  await page.keyboard.type('/armor');
  await expect(page).toHaveURL(/q=armor/);
  await expect(list(page)).toHaveAttribute('aria-busy', 'false');
  const ninth = list(page).getByRole('link').nth(8);
  await ninth.scrollIntoViewIfNeeded();
  const { y } = await ninth.boundingBox();
  await ninth.tap();
  await expect(page).not.toHaveURL(/search/);
  await page.goBack();
  await expect(box(page)).toHaveValue('armor');
  await expect(ninth).toBeFocused();
  expect(Math.abs((await ninth.boundingBox()).y - y)).toBeLessThan(2);
  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Aiming');
});

test('signs, markup and a 10,000-character paste do no harm', async ({ page }) => {
  await search(page, '<img src=x onerror=alert(1)>', '"><b>');
  await expect(page.locator('main img')).toHaveCount(0);
  for (const odd of ['+3', '(', '"', '\\', '%', '🚗', '__proto__', 'x'.repeat(10_000), 'ram the car '.repeat(850)]) {
    await box(page).fill(odd);
    await expect(page.locator('[aria-label=Results]')).toHaveAttribute('aria-busy', 'false');
    await expect(status(page)).toContainText(/match|Nothing|Showing/);
  }
  expect(page.url().length).toBeLessThan(400);
});

test('an address with no page fills in the search', async ({ page }) => {
  await open(page, '/qcarz/rules/ram-plates/');
  await expect(box(page)).toHaveValue('ram plates');
  await expect(list(page).getByRole('link').first()).toHaveAttribute('href', /qcarz\/rules\/ramplate\/$/);
});

test('search says so when it cannot load, and tries again at the next key', async ({ page }) => {
  await page.route('**/catalog.json', (route) => route.abort(), { times: 1 });
  await search(page, 'pik');
  await expect(status(page)).toContainText('could not be loaded');
  await box(page).fill('pike');
  await expect(results(page).first()).toContainText('Pike');
});

test('a pasted link opens here, whole, and another site’s does not', { tag: '@main' }, async ({ page, baseURL }) => {
  await open(page, '/qcarz/rules/aiming/');
  await page.keyboard.press('/');
  await box(page).fill('https://shop.example/cars/');
  await expect(status(page)).toContainText('not a Glovebox link');
  await expect(results(page)).toHaveCount(0);

  const shot = `qcarz/tools/to-hit/?weapon=cg5&yards=70&target-mph=0#${'x'.repeat(300)}`;
  await box(page).fill(`(https://friend.example/glovebox/${shot}).`);
  await expect(list(page).getByRole('link')).toHaveJSProperty('href', baseURL + shot);
  await box(page).fill(`Roll 11 or less\n${baseURL}${shot}`);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/to-hit\/\?.*#x{300}$/);
  await expect(page.locator('output[name=needed]')).toHaveText('11');
});
