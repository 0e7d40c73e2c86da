import { expect, expectAccessible, open, output, test } from '../support/site';

test('A shot is worked out from the successes rolled, with no odds until the table chooses a threshold', async ({
  page,
}) => {
  await open(page, '/moros/tools/to-hit/?weapon=recoilless-gun&tiles=32&target-kmh=95');
  await expect(output(page, 'difficulty')).toHaveText('4');
  await page.locator('input[name="successes"]').fill('2');
  await expect(output(page, 'dice')).toHaveText('3');
  await expect(page.locator('.calculator')).not.toContainText('%');
  await expect(page.getByRole('button', { name: /^Roll/ })).toHaveCount(0);
  await expectAccessible(page);

  await open(page, '/moros/rulings/success/');
  await page.getByRole('radio', { name: /4 or more/ }).check();
  await open(page, '/moros/tools/to-hit/');
  // Four or more successes on six even dice: 15 + 6 + 1 ways in 64.
  await expect(page.getByRole('row', { name: /^5 damage dice/ })).toContainText('34.4%');
  await expect(page.locator('.calculator .house-rule')).toBeVisible();
  await page.locator('select[name="target"]').selectOption('bike');
  await expect(page).toHaveURL(/ruling-success=4-up/);
});

test('Braking into a curve slides the car, and the hazard follows it into the next second', async ({ page }) => {
  await open(page, '/moros/tools/drive/?kmh=70');
  await expect(output(page, 'speed')).toHaveText('95');
  await page.getByRole('radio', { name: 'Brake' }).check();
  await page.getByRole('button', { name: '30', exact: true }).click();
  await page.getByRole('button', { name: '4', exact: true }).click();
  await expect(output(page, 'hazard')).toHaveText('4');
  await page.locator('input[name="successes"]').fill('2');
  await page.locator('input[name="slide-die"]').fill('5');
  await expect(page.locator('.answer')).toContainText(/35 km\/h.*Minor slide.*4 tiles right/);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Next second' }).click();
  await expect(page.locator('input[name="kmh"]')).toHaveValue('35');
  await expect(page.locator('input[name="carried"]')).toHaveValue('2');
});

test('A link carries the reading on where full acceleration ends', async ({ page }) => {
  await open(page, '/moros/tools/drive/?kmh=150');
  await expect(output(page, 'speed')).toHaveText('170');
  await open(page, '/moros/tools/drive/?kmh=150&ruling-full-acceleration=40-below');
  await expect(output(page, 'speed')).toHaveText('160');
});

test('A driver who wants a half turn keeps hazard 3, although the roll could clear it', async ({ page }) => {
  await open(page, '/moros/tools/drive/?kmh=80&pedal=hold&sideways=8&wanted=3');
  await expect(page.locator('.answer')).toContainText('2 successes to make it 3');
  await page.locator('input[name="successes"]').fill('5');
  await expect(page.locator('.answer')).toContainText(/50 km\/h.*Half turn/);
});

test('A collision leads on to the damage that it does', async ({ page }) => {
  await open(page, '/moros/tools/collision/?kmh=80&heavier=1');
  await expect(output(page, 'dice')).toHaveText('3');
  await expect(output(page, 'hits')).toHaveText('3');
  await page.locator('input[name="successes"]').fill('1');
  await page.getByRole('link', { name: 'take it through the armor' }).click();
  // 4 damage breaches 3 armor, which drops to 1; the point inside strikes the Armor location too.
  await expect(output(page, 'armour-left')).toHaveText('0');
  await expect(page.getByRole('group', { name: 'Locations hit' })).toContainText('Driver: 1 damage');
  await expectAccessible(page);
});

test('A shot that breaches the armor is followed to the engine', async ({ page }) => {
  await open(page, '/moros/tools/damage/?armour=3&damage=6');
  await expect(output(page, 'armour-left')).toHaveText('1');
  await page.locator('input[name="location"]').fill('3');
  await page.locator('input[name="engine-defence"]').fill('1');
  await page.locator('input[name="engine"]').fill('5');
  await expect(page.locator('.answer')).toContainText('Engine: Burning');
  await page.locator('input[name="damage"]').fill('7');
  await expect(page.locator('.answer')).toContainText('Roll the location die');
  await expect(page.locator('input[name="location"]')).toHaveValue('');
});

test('Tapping 3d in a rule shows three dice and no total, since Moros counts successes', async ({ page }) => {
  await open(page, '/moros/rules/pushing/');
  await page.getByRole('button', { name: '3d' }).click();
  await expect(page.locator('.die')).toHaveCount(3);
  await expect(page.getByText('Count the successes')).toBeVisible();
});
