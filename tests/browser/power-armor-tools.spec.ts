import { expect, expectAccessible, open, output, test } from '../support/site';

test('a suit stops to brace, then punches instead', async ({ page }) => {
  await open(page, '/power-armor/tools/to-hit/?weapon=rocket-launcher&inches=9&target=large-suit');
  await expect(output(page, 'needed')).toHaveText('12');
  await page.getByRole('textbox', { name: 'Own speed' }).fill('0');
  await expect(output(page, 'needed')).toHaveText('10');
  await expect(output(page, 'chance')).toHaveText('16.7%');
  await page.getByRole('radio', { name: 'Punch' }).check();
  await expect(output(page, 'needed')).toHaveText('7');
  await expect(output(page, 'needed')).toBeInViewport();
  await expectAccessible(page);
});

test('top speed follows the weight, and an overload is named', async ({ page }) => {
  await open(page, '/power-armor/tools/top-speed/?power=130&lb=260');
  await expect(output(page, 'top-speed')).toHaveText('17.5');
  await expect(output(page, 'acceleration')).toHaveText('10');
  await page.getByRole('textbox', { name: 'Loaded weight' }).fill('530 lbs');
  await expect(output(page, 'top-speed')).toHaveText('10');
  await expect(page.getByRole('alert')).toContainText('10 lb more');
  await expectAccessible(page);
});

test('a link that names only the braking starts from a speed that allows it', async ({ page }) => {
  await open(page, '/power-armor/tools/crash/?braking=25');
  await expect(output(page, 'hazard')).toHaveText('9');
  await expect(page.getByRole('textbox', { name: 'Speed' })).toHaveValue('25');
});

test('hard braking leads to a control roll and a fall', async ({ page }) => {
  await open(page, '/power-armor/tools/crash/?braking=10');
  await expect(output(page, 'hazard')).toHaveText('3');
  await page.getByRole('button', { name: 'Raise Braking by' }).click();
  await expect(output(page, 'chance')).toHaveText('83.3%');
  await page.getByRole('textbox', { name: 'Control roll' }).fill('1');
  await page.getByRole('textbox', { name: 'Crash roll' }).fill('10');
  await expect(page.locator('.answer')).toContainText('Fall, stunned.');
  await page.getByRole('button', { name: 'Raise Braking by' }).click();
  await expect(page.getByRole('textbox', { name: 'Control roll' })).toHaveValue('');
  await expect(page.locator('.answer')).not.toContainText('stunned');
  await expectAccessible(page);
});

test('a hand weapon is halved, and a collision asks for its dice', async ({ page }) => {
  await open(page, '/power-armor/tools/damage/?attack=hand&damage=15&armor=6&from=rear');
  await expect(output(page, 'taken')).toHaveText('7');
  await expect(page.locator('.answer')).toContainText('Plant loses 1, 1 left.');
  await expect(output(page, 'repair')).toHaveText('132');
  await open(page, '/power-armor/tools/damage/?attack=collision&mph=40&other-lb=3000');
  await expect(output(page, 'dice')).toHaveText('3d6');
  await page.getByRole('textbox', { name: 'Ram dice' }).fill('14');
  await expect(output(page, 'taken')).toHaveText('9');
  await expect(output(page, 'dealt')).toHaveText('4');
  await expectAccessible(page);
});

test('a suit built in the garage is saved and offered in the calculators', async ({ page }) => {
  await open(page, '/power-armor/tools/garage/');
  await page.getByLabel('Design name').fill('<b>Tin</b>');
  await page.getByRole('group', { name: 'Frame' }).getByLabel('Small').check();
  await page.getByRole('group', { name: 'Power plant' }).getByLabel('Small').check();
  await page.getByRole('group', { name: 'Right arm' }).getByRole('combobox').selectOption('machine-gun');
  await page.getByRole('button', { name: 'Most armor' }).click();
  await expect(output(page, 'cost')).toHaveText('3,780');
  await expect(output(page, 'weight')).toHaveText('399');
  await page.getByRole('button', { name: 'Raise Armor' }).click();
  await expect(page.getByRole('list', { name: 'Broken limits' })).toContainText('2 lb over');
  await expectAccessible(page);

  await open(page, '/power-armor/tools/top-speed/');
  await page.getByRole('combobox', { name: 'Suit' }).selectOption({ label: '<b>Tin</b>' });
  await expect(page.getByRole('textbox', { name: 'Loaded weight' })).toHaveValue('402');
});

test('a weapon from the player’s own books is halved, billed and kept', async ({ page }) => {
  await open(page, '/power-armor/tools/garage/');
  const front = page.getByRole('group', { name: 'Front' });
  await front.getByRole('combobox').selectOption('own');
  await front.getByRole('textbox', { name: 'Weight (lb)', exact: true }).fill('100');
  await front.getByRole('textbox', { name: 'A shot’s weight' }).fill('2.5');
  await page.reload();
  await expect(output(page, 'weight')).toHaveText('360');
});

test('two suits fight until one loses its plant, and Undo works after a reload', async ({ page }) => {
  await open(page, '/power-armor/tools/tracker/?cars=patrol,breacher');
  const patrol = page.getByRole('region', { name: 'Patrol' });
  const sheet = page.getByRole('dialog');
  const speed = patrol.getByRole('textbox', { name: 'Speed' });

  await patrol.getByRole('button', { name: 'Machine gun' }).click();
  await expect(output(page, 'needed')).toHaveText('6');
  await sheet.getByRole('button', { name: 'Hit', exact: true }).click();
  await expect(sheet.getByRole('heading')).toHaveText('Breacher (our sample) is hit for 1d6');
  await sheet.getByRole('textbox', { name: 'Damage rolled' }).fill('4');
  await expect(sheet.getByRole('button', { name: 'Apply' })).toBeDisabled();
  await sheet.getByRole('group', { name: 'arm or shoulder weapon' }).getByRole('button', { name: '2' }).click();
  await sheet.getByRole('button', { name: 'Apply' }).click();
  await expect(page.getByRole('textbox', { name: 'Breacher (our sample) Armor' })).toHaveValue('21');
  await expect(patrol).toContainText('19 left');
  await expect(patrol.getByRole('button', { name: 'Machine gun' })).toBeFocused();

  await speed.fill('12.5');
  await speed.press('Enter');
  await page.getByRole('button', { name: 'Next turn' }).click();
  await speed.fill('5');
  await speed.press('Enter');
  await expect(patrol).toContainText('Braking: D2');
  await patrol.getByRole('button', { name: 'Control' }).click();
  await sheet.getByRole('button', { name: 'Apply' }).click();
  await expect(patrol.getByRole('textbox', { name: 'Handling' })).toHaveValue('-3');

  await patrol.getByRole('button', { name: 'Take hit' }).click();
  await sheet.getByRole('textbox', { name: 'Damage rolled' }).fill('35');
  await sheet.getByLabel('Rear').check();
  await sheet.getByRole('button', { name: 'Apply' }).click();
  await expect(patrol).toContainText('Plant destroyed');
  await expect(page.getByRole('region', { name: 'Due' })).toContainText('locks up');
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('falls at 5 mph');
  await expect(patrol.getByRole('button', { name: 'Punch' })).toBeDisabled();
  await patrol.getByRole('button', { name: 'Speed plus' }).click();
  await expect(page.getByRole('alert')).toContainText('cannot go at 2.5 mph: Plant destroyed');
  await expectAccessible(page);

  await page.reload();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(patrol.getByRole('textbox', { name: 'Armor' })).toHaveValue('33');
  await expect(output(page, 'round')).toHaveText('2');
});

test('a shot from behind opens its damage on Rear, and Apply waits for a roll that the dice can show', async ({
  page,
}) => {
  await open(page, '/power-armor/tools/tracker/?cars=patrol,breacher');
  const sheet = page.getByRole('dialog');
  const apply = sheet.getByRole('button', { name: 'Apply' });
  await page.getByRole('region', { name: 'Patrol' }).getByRole('button', { name: 'Machine gun' }).click();
  await sheet.getByRole('group', { name: 'target’s arc' }).getByLabel('Back').check();
  await sheet.getByRole('textbox', { name: 'Your roll' }).fill('9');
  await expect(sheet.getByRole('button', { name: 'Miss' })).toBeDisabled();
  await sheet.getByRole('button', { name: 'Hit', exact: true }).click();
  await expect(sheet.getByLabel('Rear')).toBeChecked();
  await expect(apply).toBeDisabled();
  await sheet.getByRole('textbox', { name: 'Damage rolled' }).fill('0');
  await expect(sheet.locator('.answer')).toContainText('1d6 can show 1 to 6, not 0');
  await expect(apply).toBeDisabled();
  await sheet.getByRole('textbox', { name: 'Damage rolled' }).fill('5');
  await apply.click();
  await expect(page.getByRole('textbox', { name: 'Breacher (our sample) Armor' })).toHaveValue('20');
});

test('a crash waits for its dice, and its fall and stun outlast a new turn and a reload', async ({ page }) => {
  await open(page, '/power-armor/tools/tracker/?cars=patrol');
  const patrol = page.getByRole('region', { name: 'Patrol' });
  const sheet = page.getByRole('dialog');
  const due = page.getByRole('region', { name: 'Due' });
  const apply = sheet.getByRole('button', { name: 'Apply' });
  const nextTurn = () => page.getByRole('button', { name: 'Next turn' }).click();
  const tap = (name) => due.getByRole('button', { name, exact: true }).click();
  const setSpeed = async (mph) => {
    await patrol.getByRole('textbox', { name: 'Speed' }).fill(mph);
    await page.keyboard.press('Enter');
  };

  await setSpeed('12.5');
  await nextTurn();
  await setSpeed('0');
  await nextTurn();
  await expect(due).toContainText('never took the D4');
  await page.getByRole('button', { name: 'Undo' }).click();

  await patrol.getByRole('button', { name: 'Control' }).click();
  await expect(apply).toBeDisabled();
  await sheet.getByRole('textbox', { name: 'Control roll' }).fill('1');
  await expect(sheet).toContainText('Control lost');
  await expect(apply).toBeDisabled();
  await sheet.getByRole('textbox', { name: 'Crash roll' }).fill('10');
  await apply.click();

  await nextTurn();
  await expect(due).toContainText('Roll 1d6−1 for the fall at 12.5 mph');
  await tap('6');
  await page.reload();
  await expectAccessible(page);
  for (const answer of ['Front', 'Phase 4', '7']) await tap(answer);
  await expect(patrol.getByRole('textbox', { name: 'Armor' })).toHaveValue('32');
  await expect(patrol).toContainText('Stunned through phase 4 of next turn');
  await patrol.getByRole('button', { name: 'Get up' }).click();
  await nextTurn();
  const moves = patrol.getByRole('list', { name: 'Move in each phase' }).getByRole('listitem');
  await expect(moves).toHaveText(['stun', 'stun', 'stun', 'stun', 'rise']);
  await nextTurn();
  await expect(patrol).not.toContainText('Stunned');
});
