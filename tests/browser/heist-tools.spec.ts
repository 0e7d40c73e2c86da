import { expect, expectAccessible, open, output, test } from '../support/site';

const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
const marked = (page, track) => page.getByRole('group', { name: track }).getByRole('button', { pressed: true });

test('a hit of 5 on V-Armor 2 and Armor 1 does 3 to the vehicle and 1 to each occupant', async ({ page }) => {
  await open(page, '/heist/tools/v-harm/?incoming=5&v-armor=2&armor=1');
  await expect(output(page, 'vehicle')).toHaveText('3');
  await expect(output(page, 'occupants')).toHaveText('1');
  await expectAccessible(page);
});

test('a hot, damaged car turns a stat of +1 into −1, or 0 where the penalties do not add', async ({ page }) => {
  const link = '/heist/tools/move/?stat=1&heat=4&v-harm=4&roll=7';
  await open(page, link);
  await expect(output(page, 'miss')).toHaveText('58.3%');
  await expect(page.getByText('= 6: miss')).toBeVisible();
  await open(page, `${link}&ruling-stacking-penalties=once`);
  await expect(output(page, 'miss')).toHaveText('41.7%');
  await expect(page.getByText('= 7: hit')).toBeVisible();
  await expectAccessible(page);
});

test("the book's quarter mile is won with a hit and a strong hit, and can be rerun with other marks", async ({
  page,
}) => {
  await open(page, '/heist/tools/tracker/');
  await button(page, /^Quarter mile/).click();
  await button(page, /^Hit/).click();
  await button(page, /^Strong hit/).click();
  await expect(page.getByText('Player wins', { exact: true })).toBeVisible();
  await expect(marked(page, 'Rival track')).toHaveCount(1);

  await button(page, 'Change the race').click();
  await button(page, 'Clear the marks').click();
  await button(page, 'Miss: rival plus 1').click();
  await expectAccessible(page);
  await button(page, 'Close').click();
  await button(page, /^Miss/).click();
  await expect(marked(page, 'Rival track')).toHaveCount(2);
});

test('in the convoy heist, the downhill, Heat and V-Harm all count against a move', async ({ page }) => {
  await open(page, '/heist/tools/tracker/?race=convoy');
  await button(page.getByRole('group', { name: 'Opposition track' }), '4').click();
  await expect(page.getByText('−1 ongoing in this stage')).toBeVisible();

  await button(page, 'Add a vehicle').click();
  await page.getByLabel('Name or type').fill('<b>Le Car</b>');
  await page.getByLabel('Size', { exact: true }).fill('compact');
  await page.getByLabel('Mods', { exact: true }).fill('Speedboat, remote control');
  await button(page, 'Armor plus 1').click();
  await expect(page.getByText('3 mods, with room for 2')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Done').click();

  const car = page.getByRole('region', { name: '<b>Le Car</b>' });
  await button(car.getByRole('group', { name: 'Heat' }), '4').click();
  await button(car, 'Take V-Harm').click();
  await page.locator('[name=incoming]').fill('5');
  await button(page, 'Apply').click();
  await expect(car.getByText('−2 ongoing')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('each occupant takes 2 harm');

  await button(car, 'Roll').click();
  await page.locator('[name=roll]').fill('10');
  await expect(output(page, 'total')).toHaveText('7');
  await button(page, 'Mark the hit').click();
  await expect(marked(page, 'Family track')).toHaveCount(1);
  await expect(marked(page, 'Opposition track')).toHaveCount(5);

  await button(car, 'Idle session').click();
  await expect(car.locator('header')).toContainText('−1 ongoing');
  await expectAccessible(page);
  await page.setViewportSize({ width: 320, height: 600 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test('Roll on Dom’s car names and marks Dom’s track, and “Rolling for” lasts through a reload', async ({ page }) => {
  await open(page, '/heist/tools/tracker/?race=three-stage');
  await button(page, 'Change the race').click();
  await page.getByLabel('Name', { exact: true }).last().fill('Dom');
  await button(page, 'Close').click();
  await button(page, 'Add a vehicle').click();
  await page.getByLabel('Owner').fill('Dom');
  await button(page, 'Done').click();

  await button(page, 'Roll').click();
  const sheet = page.getByRole('dialog', { name: 'Roll with Vehicle 1' });
  await expect(sheet.getByLabel('Rolling for').locator(':checked')).toHaveText('Dom');
  await expect(button(sheet, 'Mark the result')).toBeDisabled();
  await page.locator('[name=roll]').fill('11');
  await button(sheet, 'Mark the strong hit').click();
  await expect(marked(page, 'Dom track')).toHaveCount(2);
  await expect(marked(page, 'Player track')).toHaveCount(0);

  await page.reload();
  await expect(page.getByLabel('Rolling for').locator(':checked')).toHaveText('Dom');
});
