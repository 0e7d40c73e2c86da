import { expect, expectAccessible, open, output, test } from '../support/site';

const answer = (page) => page.locator('.answer');
const box = (page, name) => page.locator(`input[name="${name}"]`);

test('the handbook’s corner needs 6 or less, and a failed roll leads through Table Two', async ({ page }) => {
  await open(page, '/qcarz/tools/control/?sr=3.25&mph=84&turn=4');
  await expect(output(page, 'rating')).toHaveText('6.25');
  await expect(answer(page)).toContainText('6 or less on 1d10 · 60%');
  await expect(answer(page)).toContainText('house rule');
  await expect(output(page, 'chance-slower')).toHaveText('70%');

  await box(page, 'roll').fill('7');
  await box(page, 'table-two').fill('11');
  await expect(output(page, 'outcome')).toHaveText('Heavy skid and fishtail');
  await expect(page.getByText('Lose 10 mph; −3 to hit.')).toBeVisible();
  await expectAccessible(page);
});

test('picking the Blue Fury brings its spoiler and brakes into the check', async ({ page }) => {
  await open(page, '/qcarz/tools/control/?sr=6&mph=101&braking=19');
  await expect(output(page, 'turn-total')).toHaveText('3');
  await page.getByLabel('Vehicle').selectOption({ label: 'Blue Fury' });
  await expect(output(page, 'rating')).toHaveText('7.25');
  await expect(output(page, 'turn-total')).toHaveText('2');
  await expect(output(page, 'chance')).toHaveText('90%');
});

test('a design saved in the garage fills in the control check', async ({ page }) => {
  await open(page, '/qcarz/tools/garage/');
  await page.getByLabel('Design name').fill('Commuter');
  await page.getByRole('button', { name: /^Body / }).click();
  await page.getByRole('textbox', { name: 'Body size' }).fill('230');
  await expect(output(page, 'sr')).toHaveText('5.25');
  await open(page, '/qcarz/tools/control/?mph=50');
  await page.getByLabel('Vehicle').selectOption({ label: 'Commuter' });
  await expect(output(page, 'rating')).toHaveText('7.25');
});

test('a group with the real Table One is asked for its number again when the cell changes', async ({ page }) => {
  await open(page, '/qcarz/tools/control/?sr=5&mph=50&turn=2&ruling-lost-table-one=own');
  await expect(answer(page)).toContainText('Look it up');
  await box(page, 'table-one').fill('7');
  await page.getByRole('button', { name: 'Raise Speed' }).click();
  await expect(output(page, 'chance')).toHaveText('70%');
  await page.getByRole('button', { name: 'III', exact: true }).click();
  await expect(answer(page)).toContainText('Look it up');
});

test('leaving the road at 60 mph with a roll of 7 hits the guard rail', async ({ page }) => {
  await open(page, '/qcarz/tools/off-road/?mph=60');
  await expect(output(page, 'fatal')).toHaveText('21%');
  await box(page, 'roll').fill('7');
  await expect(answer(page)).toContainText('guard rail');
  await expect(output(page, 'speed')).toHaveText('35');
  await expectAccessible(page);
});

test('a 42 brings a small car with its figures, and the next player’s die starts afresh', async ({ page }) => {
  await open(page, '/qcarz/tools/traffic/?amount=5');
  await box(page, 'roll').fill('4');
  await box(page, 'percentile').fill('42');
  await expect(answer(page)).toContainText('Small car');
  await expect(output(page, 'hits')).toHaveText('28');
  await expectAccessible(page);
  await box(page, 'roll').fill('2');
  await expect(answer(page)).toContainText('Roll percentile dice');
  await box(page, 'roll').fill('5');
  await expect(answer(page)).toContainText('No traffic');
});

test('a hunter who kills an Igo and a Jackal takes $11,734', async ({ page }) => {
  await open(page, '/qcarz/tools/payout/?role=hunter');
  for (const name of ['Igo', 'Jackal QF']) {
    await page.getByRole('button', { name: 'Add a kill' }).click();
    await page.getByRole('button', { name }).click();
  }
  await expect(output(page, 'take')).toHaveText('11,734');
  await expectAccessible(page);
});

test('Leadfoot spends his 21 points and wins a contest of Power', async ({ page }) => {
  await open(page, '/qcarz/tools/character/?points=21&agility=5&power=6');
  await expect(output(page, 'left')).toHaveText('2');
  await box(page, 'brains').fill('6');
  await expect(output(page, 'left')).toHaveText('0');
  await page.getByRole('radio', { name: 'Contest' }).check();
  await expect(output(page, 'chance')).toHaveText('69.2%');
  await box(page, 'roll').fill('5');
  await box(page, 'rival-roll').fill('5');
  await expect(answer(page)).toContainText('You win');
  await box(page, 'roll').fill('2');
  await expect(box(page, 'rival-roll')).toHaveValue('');
  await expectAccessible(page);
});

test('a 6 at 70 mph leads from the roadside to 6d10 against a 25-hit object', async ({ page }) => {
  await open(page, '/qcarz/tools/off-road/?mph=70&roll=6');
  await page.getByRole('link', { name: /6d10 against a 25-hit object/ }).click();
  await expect(page.getByRole('button', { name: 'Roll 6d10' })).toBeEnabled();
  await expect(box(page, 'b-hits')).toHaveValue('25');
});

test('a character made inside its rule is still there after a reload', async ({ page }) => {
  await open(page, '/qcarz/rules/characters/');
  await page.locator('.calculator').scrollIntoViewIfNeeded();
  await box(page, 'points').fill('21');
  await box(page, 'power').fill('6');
  await page.reload();
  await page.locator('.calculator').scrollIntoViewIfNeeded();
  await expect(output(page, 'left')).toHaveText('3');
});

test('a car that has caught fire is still alight next round, and an unreadable history cannot be shared', async ({
  page,
}) => {
  await open(page, '/qcarz/tools/fire/?flames=2&roll=2');
  await page.getByRole('button', { name: 'Next round' }).click();
  await expect(answer(page)).toContainText('It is on fire');
  await page.getByLabel('Already on fire').uncheck();
  await expect(output(page, 'fire-number')).toHaveText('1');
  await box(page, 'earlier').fill('two');
  await expect(page.getByRole('button', { name: 'Share' })).toBeDisabled();
});
