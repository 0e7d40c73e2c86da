import { expect, expectAccessible, open, output, test } from '../support/site';

const TRACKER = '/qcarz/tools/tracker/';

function atTable(page) {
  const button = (within, name) => within.getByRole('button', { name, exact: true });
  const sheet = page.getByRole('dialog');
  const due = page.getByRole('region', { name: 'Due' });
  const card = (name) => page.getByRole('region', { name, exact: true });
  const type = async (box, value) => {
    await box.fill(String(value));
    await box.press('Enter');
  };
  return {
    sheet,
    due,
    card,
    button,
    type,
    tap: (within, name) => button(within, name).click(),
    speed: (name) => page.getByLabel(`${name} mph`, { exact: true }),
    shows: (name, part) => expect(button(card(name), part)).toBeAttached(),
    dice: async (...faces) => {
      for (const face of faces) await button(due, String(face)).click();
    },
    total: (value) => type(due.getByRole('textbox'), value),
  };
}

test('the Jackal runs down the Blue Fury, through traffic, spikes, a corner, a ram and a fire', async ({ page }) => {
  const { sheet, due, card, tap, type, speed, shows, dice, total } = atTable(page);
  const [fury, jackal] = [card('Blue Fury'), card('Jackal QF')];
  await open(page, `${TRACKER}?cars=blue-fury,jackal-qf`);
  await expect(output(page, 'round')).toHaveText('1');
  expect(page.url()).not.toContain('cars=');

  await test.step('speed sets the yards, the Rating and the order', async () => {
    await type(speed('Blue Fury'), 60);
    await type(speed('Jackal QF'), 55);
    await tap(jackal, 'Full throttle +9');
    // SR 3.75, less 0.25 for the spoiler, plus 2 for speed; SR 5.5 plus 2.
    await expect(fury).toContainText(/30 yd.*Rating 5\.5/);
    await expect(jackal).toContainText(/32 yd.*Rating 7\.5/);
    await expect(page.locator('.tracker-card').first()).toContainText('Jackal QF');
    for (const each of [fury, jackal]) await expect(each).toBeInViewport({ ratio: 1 });
    await tap(page, 'Road and weather');
    await type(sheet.getByLabel('Amount of Traffic', { exact: true }), 3);
    await tap(sheet, 'Close');
  });

  await test.step('a shot and a dropped weapon', async () => {
    await tap(jackal, 'Shoot');
    await sheet.getByRole('radio', { name: 'Back' }).check();
    // 13, less 1 for 150 cf and 1 for a low profile.
    await expect(output(page, 'needed')).toHaveText('11');
    await expectAccessible(page);
    await tap(sheet, 'Hit');
    await total(17);
    // 2d+4 is 21, off 45.
    await shows('Blue Fury', 'Back armor 24');
    await expect(due).toContainText(/debris.*Turn I hazard/);
    await expect(jackal).toContainText('GMG30 front [3] (9)');
    await tap(fury, 'Shoot');
    await tap(sheet, 'Drop SD back');
    await expect(fury).toContainText('SD back [3] (9)');
  });

  await test.step('traffic, and spikes under the Jackal', async () => {
    await tap(page, 'Next round');
    await expectAccessible(page);
    await dice(2);
    await total(42);
    await dice(3);
    await expect(speed('Small car')).toHaveValue('35');
    await shows('Small car', 'Body 28');
    await tap(jackal, 'Front armor 44');
    await tap(sheet, 'Spikes');
    // 1d−3, and never less than 1, off 8 each.
    await dice(5, 2, 4, 10);
    for (const wheel of ['Front left wheel 6', 'Front right wheel 7', 'Back left wheel 7', 'Back right wheel 1'])
      await shows('Jackal QF', wheel);
  });

  await test.step('a corner, with last round’s damage on top', async () => {
    await tap(fury, 'Control');
    await tap(sheet, 'IV');
    await expect(output(page, 'turn-total')).toHaveText('5');
    await tap(sheet, 'Lost control');
    // 10, plus 2 for 60 mph, is a moderate skid.
    await total(10);
    await expect(speed('Blue Fury')).toHaveValue('55');
    await expect(fury).toContainText('Skid −2');
  });

  await test.step('a ram, and a shot spoiled by the skid', async () => {
    await tap(jackal, 'Ram');
    await expect(output(page, 'closing')).toHaveText('9');
    await sheet.getByLabel('Dice total').fill('8');
    await tap(sheet, 'Apply');
    // Both have modifier 1.25. The ramplate halves 10 to 5, and with XLT makes the Fury's 22.5.
    await shows('Jackal QF', 'Front armor 39');
    await shows('Blue Fury', 'Back armor 1');
    for (const name of ['Blue Fury', 'Jackal QF']) await expect(speed(name)).toHaveValue('60');
    await tap(fury, 'Shoot');
    // 11, plus 1 for the computer, less 2 for the skid and 1 for 160 cf.
    await expect(output(page, 'needed')).toHaveText('9');
    await tap(sheet, 'Miss');
    await expect(fury).toContainText('MG50 front [4] (19)');
  });

  await test.step('a flame-thrower breaches the back', async () => {
    await tap(fury, 'Back armor 1');
    await sheet.getByRole('radio', { name: '2', exact: true }).check();
    await expectAccessible(page);
    await type(sheet.getByRole('textbox', { name: 'Damage' }), 6);
    // A half-settled hit survives a reload. The armor takes 1, the spike dropper 3 and the self-sealing tank 2.
    await page.reload();
    await dice(6);
    await expect(due).toContainText(/breached.*spoiler is lost.*fire number is 2/);
    await expect(fury).toContainText(/Rating 5\.75.*Tank \[6\].*SD back destroyed/);
  });

  await test.step('it catches fire, burns, and explodes', async () => {
    await tap(page, 'Next round');
    await dice(2, 9, 9);
    await expect(fury).toContainText('On fire');
    await tap(page, 'Next round');
    await dice(9, 5, 9, 9);
    await shows('Blue Fury', 'Front armor 54');
    await expect(fury).toContainText(/Engine \[14\].*Driver wounded/);
    await tap(page, 'Next round');
    await dice(9, 1);
    await expect(fury).toContainText('Destroyed');
    await expect(output(page, 'round')).toHaveText('5');
  });

  await test.step('the last die can be taken back after a reload, and the log tells the story', async () => {
    await page.reload();
    await tap(page, 'Undo');
    await expect(due).toContainText('It explodes on a 1');
    await shows('Blue Fury', 'Front armor 54');
    await expect(page.locator('.tracker-log')).toContainText('Blue Fury catches fire.');
  });
});

test('any figure can be corrected, and a link asks before it replaces the game', async ({ page }) => {
  const { sheet, card, tap, type, shows } = atTable(page);
  await open(page, TRACKER);
  await tap(page, 'Add a vehicle');
  await tap(sheet, 'Cupola');
  await tap(card('Cupola'), 'Cupola edit');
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

test('a game that the first release saved in the middle of a hit goes on from the same die', async ({ page }) => {
  const { due, dice, shows } = atTable(page);
  await open(page, '/backup/');
  await page.getByLabel('Import a backup').setInputFiles('tests/samples/qcarz-1-mid-hit.json');
  await expect(page.getByText('Added: 1 game')).toBeVisible();
  await open(page, TRACKER);
  await expect(due).toContainText(/GMG30 front 1 takes 2.*its ammunition is hit/);
  await dice(9);
  await shows('Zemon F1', 'Left armor 0');
  await expect(page.locator('.tracker-log')).toContainText('Zemon F1 is hit for 17 on the left.');
});
