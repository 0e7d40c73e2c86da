import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, open, output, test } from '../support/site';

const TRACKER = '/heist/tools/tracker/';
const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const marked = (page, track) => page.getByRole('group', { name: track }).getByRole('button', { pressed: true });
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function playAHit(page, race = 'convoy') {
  await open(page, `${TRACKER}?race=${race}`);
  await button(page, /^Hit/).click();
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return {
    name: download.suggestedFilename(),
    mimeType: 'application/json',
    buffer: await readFile(await download.path()),
  };
}

async function wipe(page) {
  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
}

test('a game is resumed from the home page, and undone after the reload', async ({ page }) => {
  await playAHit(page);
  await button(page, 'Next scene').click();
  await open(page, '/');
  await page.getByRole('link', { name: 'Resume Heist: Family against Opposition' }).click();
  await expect(output(page, 'round')).toHaveText('2');
  await button(page, 'Undo').click();
  await expect(output(page, 'round')).toHaveText('1');
  await expect(marked(page, 'Family track')).toHaveCount(1);
  await button(page, 'Undo').click();
  await expect(marked(page, 'Family track')).toHaveCount(0);
});

test('a set-up link asks before it replaces a game, and leaves the address', async ({ page }) => {
  await playAHit(page);
  await open(page, `${TRACKER}?race=quarter-mile`);
  await button(page, 'Keep playing').click();
  await expect(marked(page, 'Family track')).toHaveCount(1);
  expect(page.url()).not.toContain('race=');

  await open(page, `${TRACKER}?race=quarter-mile`);
  await button(page, 'Replace it').click();
  await expect(page.getByRole('group', { name: 'Rival track' })).toBeVisible();
  await button(page, 'Undo').click();
  await expect(marked(page, 'Family track')).toHaveCount(1);
});

test('two tabs keep one game between them', async ({ page, context }) => {
  await playAHit(page);
  const other = await context.newPage();
  await open(other, TRACKER);
  await button(other, /^Strong hit/).click();
  await expect(marked(page, 'Family track')).toHaveCount(3);
  await button(page, /^Hit/).click();
  await expect(marked(other, 'Family track')).toHaveCount(4);
});

test('a game is handed to another phone by link, and by file', async ({ page }) => {
  await playAHit(page);
  await button(page, 'Game').click();
  await expectAccessible(page);
  const file = await downloaded(page, 'Save as a file');
  await button(page, 'QR code').click();
  await expect(page.getByAltText('QR code of the link')).toBeVisible();
  const link = (await page.getByLabel('Link to copy').inputValue()).split('\n')[1];

  await wipe(page);
  await page.goto(link.slice(0, -10));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await page.goto(link);
  await expect(marked(page, 'Family track')).toHaveCount(1);
  expect(page.url()).not.toContain('#');

  await wipe(page);
  await open(page, TRACKER);
  await button(page, 'Game').click();
  await page.getByLabel('Open a game file').setInputFiles(file);
  await expect(marked(page, 'Opposition track')).toHaveCount(1);
});

test('an unreadable game is reported and kept, and full storage does not stop play', async ({ page }) => {
  await open(page, TRACKER);
  await page.evaluate(() => localStorage.setItem('glovebox:game:heist/old', '{"version":1,"na'));
  await playAHit(page);
  await expect(page.getByRole('alert')).toContainText('A saved game cannot be read');
  expect((await stored(page))['glovebox:game:heist/old']).toBe('{"version":1,"na');
  await button(page, 'Hide this').click();
  await expect(page.getByRole('alert')).toHaveCount(0);

  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2)
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {
        continue;
      }
  });
  await button(page, /^Hit/).click();
  await expect(page.getByRole('alert')).toContainText('full or blocked');
  await button(page, /^Hit/).click();
  await expect(marked(page, 'Family track')).toHaveCount(3);
});

test('export, clear, import gives the same data, and a later import keeps both games', async ({ page }) => {
  await playAHit(page);
  await open(page, '/heist/rules/heat/');
  await open(page, '/backup/');
  const before = await stored(page);
  const file = await downloaded(page, 'Export a backup');
  await button(page, 'Clear this device').click();
  await button(page, 'Delete everything').click();
  expect(await stored(page)).toEqual({});

  await page.getByLabel('Import a backup').setInputFiles({ ...file, buffer: file.buffer.subarray(0, 99) });
  await expect(page.getByRole('alert')).toContainText('cut short');
  await page.getByLabel('Import a backup').setInputFiles(file);
  await expect(page.getByText('Added: 1 game')).toBeVisible();
  expect(await stored(page)).toEqual(before);
  await expectAccessible(page);

  await open(page, TRACKER);
  await button(page, /^Strong hit/).click();
  await open(page, '/backup/');
  await page.getByLabel('Import a backup').setInputFiles(file);
  await expect(page.getByText('Added beside')).toBeVisible();
  await open(page, TRACKER);
  await expect(marked(page, 'Family track')).toHaveCount(3);
  await button(page, 'Game').click();
  await page.getByRole('region', { name: 'Other games' }).getByRole('button').click();
  await expect(marked(page, 'Family track')).toHaveCount(1);
});
