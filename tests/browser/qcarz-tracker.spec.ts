import { atTable, playDuel } from '../support/qcarz-duel';
import { expect, expectAccessible, open, output, test } from '../support/site';

const TRACKER = '/qcarz/tools/tracker/';

test('the Jackal runs down the Blue Fury, through traffic, spikes, a ram and a fire', async ({ page }) => {
  const { due, card, tap } = atTable(page);
  await open(page, TRACKER);
  await playDuel(page, async (screen) => ['upkeep', 'ram', 'open card'].includes(screen) && expectAccessible(page));
  await page.reload();
  await tap(page, 'Undo');
  await expect(due).toContainText('It explodes on a 1');
  await expect(card('Blue Fury')).toContainText('On fire');
  await expect(page.locator('.tracker-log')).toContainText(/Turn I \(lane change\) control check was skipped/);
});

test('a link starts the road, where four cars fit a phone and a place can be corrected', async ({ page }) => {
  const { sheet, due, card, tap, type } = atTable(page);
  await open(page, `${TRACKER}?cars=blue-fury,jackal-qf,urbone,igo&mph=60,50&gap=40&bends=170-200:4`);
  expect(page.url()).not.toContain('=');
  await expect(output(page, 'gap')).toHaveText('35');
  await expect(card('Igo')).toBeInViewport({ ratio: 1 });
  await tap(page, 'Next round');
  await expect(output(page, 'gap')).toHaveText('30');
  await tap(page, 'Correct the road');
  await type(sheet.getByLabel('Igo yards', { exact: true }), 180);
  await expectAccessible(page);
  await tap(sheet, 'Close');
  await tap(card('Igo'), 'Left lane');
  await expect(due).toContainText('Igo Turn V (bend IV + lane change I): 4 or less');
});

test('with a paper map, the sheets take the range, the bend and what is driven over', async ({ page }) => {
  const { sheet, due, card, tap, type, speed, shows } = atTable(page);
  const [fury, jackal] = [card('Blue Fury'), card('Jackal QF')];
  await open(page, `${TRACKER}?cars=blue-fury,jackal-qf`);
  await type(speed('Blue Fury'), 60);
  await type(speed('Jackal QF'), 55);
  await tap(jackal, 'Full throttle +9');
  // SR 5.5, plus 2 for speed.
  await expect(jackal).toContainText(/Yd 32.*Rating 7\.5/);
  await expect(page.locator('.tracker-card').first()).toContainText('Jackal QF');
  await tap(jackal, 'Shoot');
  await sheet.getByRole('radio', { name: 'Back' }).check();
  // 13, less 1 for 150 cf and 1 for a low profile.
  await expect(output(page, 'needed')).toHaveText('11');
  await tap(sheet, 'Hit');
  // A half-settled hit survives a reload.
  await page.reload();
  await tap(due, 17);
  await shows('Blue Fury', 'Back armor 24');
  await tap(page, 'Next round');
  await tap(fury, 'Control');
  await tap(sheet, 'IV');
  await expect(output(page, 'turn-total')).toHaveText('5');
  await tap(sheet, 'Kept control');
  await tap(jackal, 'Front armor 44');
  await tap(sheet, 'Spikes');
  await tap(due, 'Roll all');
  await expect(due).toContainText(/Rolled \d+, \d+, \d+, \d+\./);
});

test('any figure can be corrected, and a link asks before it replaces the game', async ({ page }) => {
  const { sheet, card, tap, type, shows } = atTable(page);
  await open(page, TRACKER);
  await tap(page, 'Add a vehicle');
  await tap(sheet, 'Cupola');
  await tap(card('Cupola'), 'Edit');
  await type(sheet.getByLabel('Left armor', { exact: true }), 7);
  await expectAccessible(page);
  await tap(sheet, 'Close');
  await tap(card('Cupola'), 'Left armor 7');
  await type(sheet.getByRole('textbox', { name: 'Damage' }), 'lots');
  await expect(sheet.getByRole('alert')).toContainText('Damage needs a number');

  await open(page, `${TRACKER}?cars=igo`);
  await tap(sheet, 'Keep playing');
  await shows('Cupola', 'Left armor 7');
  await page.setViewportSize({ width: 320, height: 568 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test('a design saved in the garage joins the fight and fills in a collision', async ({ page }) => {
  const { sheet, tap, type, shows } = atTable(page);
  await open(page, '/qcarz/tools/garage/?stock=jackhammer');
  await type(page.getByRole('textbox', { name: 'Name' }).first(), 'Sledge');
  await open(page, TRACKER);
  await tap(page, 'Add a vehicle');
  await tap(sheet, 'Sledge');
  await shows('Sledge', 'Front armor 50');
  await open(page, '/qcarz/tools/collision/');
  await page.getByLabel('Vehicle A').selectOption('Sledge');
  await expect(page.locator('[name="a-lb"]')).toHaveValue('6652');
});

test('a game that the first release saved in the middle of a hit goes on from the same die, with no road', async ({
  page,
}) => {
  const { due, tap, shows } = atTable(page);
  await open(page, '/backup/');
  await page.getByLabel('Import a backup').setInputFiles('tests/samples/qcarz-1-mid-hit.json');
  await expect(page.getByText('Added: 1 game')).toBeVisible();
  await open(page, TRACKER);
  await expect(due).toContainText(/GMG30 front 1 takes 2.*its ammunition is hit/);
  await expect(page.getByRole('region', { name: 'Road' })).toHaveCount(0);
  await tap(due, 9);
  await shows('Zemon F1', 'Left armor 0');
  await expect(page.locator('.tracker-log')).toContainText('Zemon F1 is hit for 17 on the left.');
});
