import { expect, expectAccessible, open, output, test } from '../support/site';

test('A pick-up is built in the garage, printed, and fights a van in the tracker', async ({ page }) => {
  const pick = async (list: string, name: string) => {
    await page.getByRole('button', { name: list }).click();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: new RegExp(`^${name}`) })
      .click();
  };
  await open(page, '/moros/tools/garage/?stock=pick-up');
  await expect(output(page, 'cost')).toHaveText('10,000');
  await page.getByLabel('Design name').fill('Mule <b>');
  await pick('Add a weapon', 'Gun turret');
  await pick('Add a weapon', 'Rocket launcher');
  await page.getByRole('checkbox', { name: 'Armour +2' }).check();
  await expect(output(page, 'cost')).toHaveText('28,000');
  await page.getByRole('button', { name: 'Raise Mines' }).click();
  await expect(page.getByRole('list', { name: 'Broken limits' })).toHaveText('1 over the loading weight of 22');
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.locator('select[name="gunner"]').selectOption('army-gunner');
  await expect(output(page, 'weight')).toHaveText('22 of 22');
  await expectAccessible(page);

  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.moros-track', { hasText: 'Front armor' }).locator('.marked')).toHaveText('5');
  await page.emulateMedia({ media: 'screen' });

  await open(page, '/moros/tools/tracker/?cars=van');
  await pick('Add a car', 'Mule <b>');
  const mule = page.getByRole('region', { name: 'Mule <b>' });
  const van = page.getByRole('region', { name: 'Van' });
  const sheet = page.getByRole('dialog');

  await mule.getByRole('button', { name: /^Gun turret/ }).click();
  await expect(sheet.locator('.answer')).toContainText('Difficulty 1 · roll 8d');
  await expect(sheet.getByRole('button', { name: 'Fire' })).toBeDisabled();
  await sheet.locator('input[name="successes"]').fill('1');
  await sheet.getByRole('button', { name: 'Fire' }).click();
  await expect(sheet).toContainText('4 damage dice');
  await sheet.getByRole('button', { name: 'Left 2' }).click();
  await expect(sheet.getByRole('button', { name: 'Apply' })).toBeDisabled();
  await sheet.locator('input[name="damage"]').fill('5');
  await expect(sheet.getByRole('button', { name: 'Apply' })).toBeDisabled();
  await sheet.locator('input[name="location"]').fill('4');
  await sheet.locator('input[name="tires-defence"]').fill('1');
  await sheet.getByRole('button', { name: 'Apply' }).click();
  await expect(van.getByRole('button', { name: 'Left 0' })).toBeVisible();
  await expect(van).toContainText(/Hazard 1 to drive off.*cruise 100.*Handling −1 in curves, 2 on impact/);
  await expect(van).toContainText('No driver · Tires: 2 damage');
  await expect(mule.getByRole('button', { name: /^Gun turret/ })).toContainText('19 left');
  await van.getByLabel('Van km/h', { exact: true }).fill('60');
  await page.keyboard.press('Enter');

  await page.getByRole('button', { name: 'Next second' }).click();
  await van.getByRole('button', { name: 'Drive' }).click();
  await expect(sheet.locator('input[name="successes"]')).toHaveCount(0);
  await pick('Add a driver', 'Gang driver');
  await sheet.locator('input[name="successes"]').fill('20');
  await expect(sheet.locator('.answer')).toContainText('6 dice cannot give 20 successes.');
  await expect(sheet.getByRole('button', { name: 'Apply' })).toBeDisabled();
  await sheet.locator('input[name="successes"]').fill('1');
  await sheet.getByRole('button', { name: 'Apply' }).click();
  await expect(van.getByLabel('Van km/h', { exact: true })).toHaveValue('70');

  await van.getByRole('button', { name: 'Collide' }).click();
  await sheet.locator('select[name="into"]').selectOption('streetlight');
  await sheet.locator('input[name="successes"]').fill('1');
  await sheet.getByRole('button', { name: 'Take the damage' }).click();
  await sheet.getByRole('button', { name: 'Front 3' }).click();
  await sheet.getByRole('button', { name: 'Apply' }).click();
  await expect(van.getByRole('button', { name: 'Front 2' })).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await expect(output(page, 'round')).toHaveText('2');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(van.getByRole('button', { name: 'Front 3' })).toBeVisible();
});

test('A rocket wounds the driver and jams a gun through a reload, and the gun is repaired', async ({ page }) => {
  const sheet = page.getByRole('dialog');
  const due = page.getByRole('region', { name: 'Due' });
  const van = page.getByRole('region', { name: 'Van' });
  const tap = (name: string | RegExp, within = sheet) => within.getByRole('button', { name, exact: true }).click();
  const arm = async (car: string, ...lists: [string, RegExp][]) => {
    await tap('Edit', page.getByRole('region', { name: car }));
    for (const [list, name] of lists) {
      await tap(list);
      await tap(name, sheet.last());
    }
    await page.keyboard.press('Escape');
  };
  await open(page, '/moros/tools/tracker/?cars=van,bolide');
  await arm('Bolide', ['Add a gunner', /^Army gunner/], ['Add a front weapon', /^Rocket launcher/]);
  await arm(
    'Van',
    ['Add a driver', /^Gang driver/],
    ['Add a front weapon', /^Gun turret/],
    ['Add a front weapon', /^Flame thrower/],
  );

  await tap(/^Rocket launcher/, page.getByRole('region', { name: 'Bolide' }));
  await sheet.locator('input[name="successes"]').fill('4');
  await tap('Fire');
  await tap('Left 2');
  await expect(sheet.locator('select[name="attack"]')).toHaveValue('rocket');
  for (const [name, value] of Object.entries({ damage: 4, 'tires-defence': 2, 'engine-defence': 2 }))
    await sheet.locator(`input[name="${name}"]`).fill(String(value));
  await sheet.locator('input[name="weapons-defence"]').fill('0');
  await tap('Apply');

  // The book names no succeeding faces, so there is no Roll.
  await expect(due.getByRole('group').getByRole('button')).toHaveText(['0', '1', 'Skip']);
  await expectAccessible(page);
  await tap('1', due);
  await page.reload();
  await expect(due).toContainText('takes 1 damage. Where?');
  await tap('4', due);
  await tap('2. Flame thrower, front', due);
  await expect(van).toContainText('Gang driver (driver): 1 wound, skills −2');
  await expect(van.getByRole('button', { name: /^Flame thrower/ })).toContainText('Malfunction, 2 hits');

  await open(page, '/moros/rulings/success/');
  await page.getByRole('radio', { name: /4 or more/ }).check();
  await open(page, '/moros/tools/tracker/');
  await tap(/^Repair/, van);
  await tap('Flame thrower, front: 40 seconds');
  await tap(/^Finish the repair/, van);
  await expect(due.getByRole('group').getByRole('button')).toHaveText(['0', '1', '2', '3', 'Roll', 'Skip']);
  await tap('Roll', due);
  await expect(due).toContainText(/Flame thrower, front (works again|still has [12] hits?)\./);
  await page.getByRole('button', { name: 'Undo' }).click();
  await tap('2', due);
  await expect(van.getByRole('button', { name: /^Flame thrower/ })).toBeEnabled();
});

test('A car is added by keyboard alone, and an arrow key adds nothing', async ({ page }) => {
  await open(page, '/moros/tools/tracker/');
  const add = page.getByRole('button', { name: 'Add a car' });
  await add.press('ArrowDown');
  await add.press('Enter');
  await page.getByRole('dialog').getByRole('button', { name: 'Van' }).press('Enter');
  await expect(page.locator('.tracker-card h2')).toHaveText(['Van']);
  await expect(add).toBeFocused();
});
