import { expect, expectAccessible, open, output, test } from '../support/site';

const TOOLS = '/chassis-and-crossbow/tools';

test('a driver works out a crossbow shot, closes in, and aims at the other driver', async ({ page }) => {
  await open(page, `${TOOLS}/to-hit/?weapon=crossbow&inches=2&role=driver&own-mph=20&target-mph=20`);
  await expect(output(page, 'needed')).toHaveText('9');
  await expect(output(page, 'chance')).toHaveText('27.8%');
  await expect(output(page, 'needed')).toBeInViewport();
  await page.getByRole('button', { name: '<1' }).click();
  await page.getByLabel('Aim at a person in it').check();
  await page.reload();
  await expect(output(page, 'needed')).toHaveText('10');
  await expectAccessible(page);
});

test('a link carries its reading of the mount penalty', async ({ page }) => {
  const shot = `${TOOLS}/to-hit/?weapon=submachine-gun&role=driver&mount=articulated`;
  await open(page, shot);
  await expect(output(page, 'needed')).toHaveText('8');
  await open(page, `${shot}&ruling-mount-penalty=adds`);
  await expect(output(page, 'needed')).toHaveText('11');
});

test('a T-bone gives each car its damage, and refuses a roll that the dice cannot show', async ({ page }) => {
  await open(page, `${TOOLS}/collision/?type=t-bone&a-mph=40&b-mph=30&a-lb=2,300&b-lb=6600&roll=14&a-armor=4`);
  for (const [name, text] of Object.entries({
    closing: '40',
    'a-takes': '14',
    'b-takes': '9',
    'a-through': '2',
    'a-armor-left': '2',
    'a-speed': '20',
  }))
    await expect(output(page, name)).toHaveText(text);
  await expectAccessible(page);
  await page.getByLabel('What the dice show').fill('19');
  await expect(page.getByRole('alert')).toContainText('from 3 to 18');
  await expect(output(page, 'a-takes')).toHaveText('3–18');
});

test('a ram asks for the referee’s die, forgets its dice for another collision, and refuses a slow rear-end', async ({
  page,
}) => {
  await open(page, `${TOOLS}/collision/?type=t-bone&a-mph=40&b-mph=50&roll=15&a-armor=6`);
  await page.getByRole('group', { name: 'The referee’s die for B' }).getByLabel('2').check();
  await expect(output(page, 'b-through')).toHaveText('10');
  await expect(output(page, 'b-harm')).toHaveText('0');
  await page.getByLabel('Head-on').check();
  await expect(page.getByLabel('What the dice show')).toHaveValue('');
  await page.getByLabel('Rear-end').check();
  await expect(page.getByText('A cannot rear-end B unless it is going faster.')).toBeInViewport();
});

test('a Katydid stops at a wall, its armor follows the face, and a link leads on to its control roll', async ({
  page,
}) => {
  await open(page, `${TOOLS}/collision/?a-mph=40&b=object&roll=12`);
  await page.getByLabel('Vehicle A').selectOption({ label: 'Katydid' });
  await expect(output(page, 'a-speed')).toHaveText('0');
  await expect(output(page, 'a-hazard')).toHaveText('4');
  await expect(page.getByRole('link', { name: 'A’s control roll' })).toHaveAttribute('href', /mph=40.*status=-3/);
  await page.getByLabel('Sideswipe').check();
  await expect(page.getByRole('textbox', { name: 'A’s right armor' })).toHaveValue('3');
});

test('armor typed for one face is never another’s, and a vehicle is known again after a reload', async ({ page }) => {
  const armor = (face) => page.getByRole('textbox', { name: `B’s ${face} armor` });
  await open(page, `${TOOLS}/collision/?b-armor=9`);
  await page.getByLabel('T-bone').check();
  await expect(armor('left')).toHaveValue('0');
  await page.getByLabel('Vehicle B').selectOption({ label: 'Katydid' });
  await armor('left').fill('1');
  await page.getByLabel('Head-on').check();
  await expect(armor('front')).toHaveValue('4');
  await page.reload();
  await page.getByLabel('Rear-end').check();
  await expect(armor('back')).toHaveValue('2');
});

test('60 mph at −3 needs 3, with +1, and a miss goes on to the crash table', async ({ page }) => {
  await open(page, `${TOOLS}/control/?mph=60&status=-3`);
  for (const [name, text] of Object.entries({ needed: '3', chance: '66.7%', 'crash-modifier': '+1' }))
    await expect(output(page, name)).toHaveText(text);
  for (const die of ['2', '6']) await page.getByRole('button', { name: die, exact: true }).click();
  await expect(page.locator('tr[aria-current]')).toHaveText('7–8: Severe skid30.6%');
  await expectAccessible(page);
});

test('a recoilless rifle’s 6 and 5 put 6 through the Katydid’s front and strip 2 points', async ({ page }) => {
  await open(page, `${TOOLS}/armor/?weapon=recoilless-rifle&armor=0`);
  await page.getByLabel('Target and face').selectOption({ label: 'Katydid, front' });
  await page.getByRole('group', { name: 'First damage die' }).getByLabel('6').check();
  await page.getByRole('group', { name: 'Second damage die' }).getByLabel('5').check();
  await expect(output(page, 'through')).toHaveText('6');
  await expect(output(page, 'armor-left')).toHaveText('2');
  await expectAccessible(page);
});

test('no tool scrolls sideways on the narrowest phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 600 });
  for (const tool of [
    'to-hit/',
    'collision/?roll=17',
    'armor/',
    'control/?cause=hazard',
    'garage/?stock=battlewagon',
    'tracker/?cars=rat-patrol-special,battlewagon',
  ]) {
    await open(page, `${TOOLS}/${tool}`);
    await expect(page.locator('main output').first()).not.toBeEmpty();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), tool).toBe(320);
  }
});
