import { expect, expectAccessible, open, output, test } from '../support/site';

const expectOutputs = async (page, expected) => {
  for (const [name, text] of Object.entries(expected)) await expect(output(page, name)).toHaveText(text);
};

test('a Jackal rams a Blue Fury: the dice and the range first, then the damage', async ({ page }) => {
  await open(page, '/qcarz/tools/collision/?type=rear&a-mph=70&b-mph=40');
  await page.getByLabel('Vehicle A').selectOption('Jackal QF');
  await page.getByLabel('Vehicle B').selectOption('Blue Fury');
  // 2 to 20, times 1.25: halved for A, and raised by half twice for B.
  await expectOutputs(page, { closing: '30', dice: '2d10', 'a-takes': '1–13', 'b-takes': '6–56' });
  await page.getByLabel('Dice total').fill('16');
  await page.reload();
  await expectOutputs(page, { 'a-takes': '10', 'b-takes': '45', 'a-speed': '55', 'b-speed': '55' });
  await expect(page.getByRole('status').first()).toContainText('B ends at 55 mph · hazard Turn IV');
  await expectAccessible(page);
  await page.getByLabel('Dice total').fill('21');
  await expect(page.getByRole('alert')).toContainText('2d makes 2 to 20');
});

test('a link carries the table’s reading of a head-on', async ({ page }) => {
  const link = '/qcarz/tools/collision/?type=head-on&a-mph=60&b-mph=40';
  await open(page, link);
  await expectOutputs(page, { closing: '100', dice: '9d10', 'a-speed': '10' });
  await open(page, `${link}&ruling-head-on-speeds=averaged`);
  await expectOutputs(page, { 'a-speed': '50' });
});

test('Harry’s chain gun breaches Jill’s back and cooks off her oil', async ({ page }) => {
  await open(page, '/qcarz/tools/damage/?weapon=cg5&side=back&armor=10&facing=3,3&linked=1');
  // 2d+1 reaches 10 on 9 or more.
  await expectOutputs(page, { 'breach-chance': '72%' });
  await page.getByRole('textbox', { name: 'Damage rolled' }).fill('14');
  await page
    .getByRole('group', { name: /ammunition is hit/ })
    .getByRole('button', { name: '2', exact: true })
    .click();
  await page.reload();
  await expectOutputs(page, { 'armor-left': '0' });
  await expect(page.getByRole('list', { name: 'What happened' })).toContainText(
    'cooks off, destroying Facing weapon 2',
  );
  await expectAccessible(page);
});

test('a stock target’s armor follows the side that is hit', async ({ page }) => {
  await open(page, '/qcarz/tools/damage/');
  await page.getByRole('combobox', { name: 'Target' }).selectOption('Igo');
  await page.getByRole('radio', { name: 'Left' }).check();
  await expectOutputs(page, { 'armor-left': '21', 'breach-chance': '10%' });
});

test('Johnny’s fire number runs 1, 3, 2, and he burns on a 2', async ({ page }) => {
  await open(page, '/qcarz/tools/fire/');
  await expectOutputs(page, { 'fire-number': '1', chance: '10%' });
  await page.getByRole('button', { name: 'Next round' }).click();
  await page.locator('[name="flames"]').fill('2');
  await expectOutputs(page, { 'fire-number': '3' });
  await page.getByRole('button', { name: 'Next round' }).click();
  await page.locator('[name="roll"]').fill('2');
  await expect(page.getByRole('status').first()).toContainText(/on 2 or less.*It is on fire/);
  await expectAccessible(page);
});

test('a link of bare rolls, as the first release wrote them, goes on from the same question', async ({ page }) => {
  await open(page, '/qcarz/tools/damage/?weapon=cg5&side=back&armor=10&facing=3,3&linked=1&damage=14&rolls=2');
  await expect(page.getByRole('list', { name: 'What happened' })).toContainText('cooks off');
});

test('a tool’s own address follows the table’s new reading, after Back, a reload and Reset', async ({ page }) => {
  await open(page, '/qcarz/tools/collision/');
  await page.getByRole('radio', { name: 'Head-on' }).check();
  await expectOutputs(page, { 'a-speed': '15' });
  await open(page, '/qcarz/rulings/head-on-speeds/');
  await page.getByRole('radio', { name: /Half the sum/ }).check();
  await page.goBack();
  await expectOutputs(page, { 'a-speed': '45' });
  await page.reload();
  await expectOutputs(page, { 'a-speed': '45' });
  await open(page, '/qcarz/tools/collision/?type=head-on&a-mph=60');
  await expectOutputs(page, { 'a-speed': '15' });
  await page.getByRole('button', { name: 'Reset' }).click();
  await page.getByRole('radio', { name: 'Head-on' }).check();
  await expectOutputs(page, { 'a-speed': '45' });
});
