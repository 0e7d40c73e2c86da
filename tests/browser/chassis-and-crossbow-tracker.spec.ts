import { expect, expectAccessible, open, output, test } from '../support/site';

const TOOLS = '/chassis-and-crossbow/tools';

function controls(page) {
  const box = (name) => page.getByRole('textbox', { name, exact: true });
  const card = (name) => page.getByRole('region', { name, exact: true });
  return {
    box,
    card,
    due: card('Due'),
    tap: (name) => page.getByRole('button', { name, exact: true }).click(),
    button: (owner, name) => card(owner).getByRole('button', { name }),
    choose: (group, name) => page.getByRole('group', { name: group, exact: true }).getByLabel(name).check(),
    async answer(...names) {
      for (const name of names) await card('Due').getByRole('button', { name, exact: true }).click();
    },
    async type(name, text) {
      await box(name).fill(text);
      await box(name).blur();
    },
  };
}

test('a Roan and a Katydid trade shots and meet head-on', async ({ page }) => {
  const { box, card, due, tap, button, choose, answer, type } = controls(page);
  await open(page, `${TOOLS}/tracker/?cars=roan,katydid`);
  await type('Roan Speed', '30');
  await type('Katydid Speed', '20');

  // The machine gun's 7 is 9 against a subcompact's front. A 6 beats 4 armor and 1 skin, and strips a point.
  await button('Roan', 'Machine gun').click();
  await choose('Target’s side', 'Front');
  await expect(output(page, 'needed')).toHaveText('9');
  await expectAccessible(page);
  await tap('Hit');
  await answer('6', '3', 'Driver');
  await expect(button('Roan', 'Machine gun')).toContainText('19 left');
  await expect(button('Katydid', 'Front 3')).toBeVisible();
  await expect(card('Katydid')).toContainText('Driver 2 of');

  await button('Katydid', 'Edit').click();
  await tap('Arm the gunner');
  await page.getByRole('button', { name: /^Crossbow To hit/ }).click();
  await tap('Close');
  await button('Katydid', /^Crossbow/).click();
  await tap('Miss');
  await tap('Next turn');
  await tap('Next turn');
  await expect(card('Katydid')).toContainText('Reloading, 1 turn');

  // 50 mph is 5d, and two thirds of 18 is 12 each. They keep 15 and 10 mph, so the Roan goes on at 5: a D3.
  const apply = page.getByRole('button', { name: 'Apply' });
  await button('Roan', 'Ram').click();
  await expect(apply).toBeDisabled();
  await page.getByLabel('What the dice show').fill('18');
  await apply.click();
  await page.reload();
  for (const [name, value] of Object.entries({ 'Roan Speed': '5', 'Roan Handling': '-2', 'Katydid Speed': '0' }))
    await expect(box(name)).toHaveValue(value);
  await expect(button('Roan', 'Front 3')).toBeVisible();
  await expect(button('Katydid', 'Front 1')).toBeVisible();
  await expect(due).toContainText('The referee’s die for 3 damage');
  await expectAccessible(page);
  await answer('2');
  await expect(due).toContainText('does no harm');

  await tap('Undo');
  await tap('Undo');
  await expect(button('Roan', 'Front 6')).toBeVisible();
  await expect(output(page, 'round')).toHaveText('3');
});

test('hits on a tire and a gunner show on the card, and the driver takes over the gun', async ({ page }) => {
  const { card, due, tap, button, answer } = controls(page);
  await open(page, `${TOOLS}/tracker/?cars=rat-patrol-special,roan`);
  await button('Rat Patrol Special', 'Vulcan').click();
  await page.getByRole('combobox', { name: 'Target' }).selectOption('compact-tire');
  await tap('Hit');
  await answer('Back left tire', '7');
  await expect(card('Roan')).toContainText('Back left tire: lost');

  await button('Rat Patrol Special', 'Vulcan').click();
  await expect(page.getByRole('dialog')).toContainText('already been used this turn');
  await page.getByLabel('Aim at a person in it').check();
  await tap('Hit');
  await expect(due).toContainText('already been used this turn');
  await answer('Gunner', '4');
  await expect(card('Roan')).toContainText('Gunner is dead');

  await button('Roan', 'Machine gun').click();
  const firer = page.getByRole('group', { name: 'Who fires' });
  await expect(firer.getByLabel('Driver')).toBeChecked();
  await expect(firer.getByLabel('Gunner')).toHaveCount(0);
});

test('a sidecar from the garage brings its armor, and a tap on it waits for every die', async ({ page }) => {
  const { card, tap, button, choose, answer, type } = controls(page);
  await open(page, `${TOOLS}/garage/?stock=hummingbird`);
  await page.getByLabel('Design name').fill('Outfit');
  await page.getByRole('combobox', { name: 'Sidecar' }).selectOption('light-sidecar');
  await type('Sidecar armor', '3');
  await open(page, `${TOOLS}/tracker/`);
  await tap('Add a vehicle');
  await page.getByRole('button', { name: /^Outfit/ }).click();

  const apply = page.getByRole('button', { name: 'Apply' });
  await button('Outfit', 'Front 4').click();
  await page.getByRole('combobox', { name: 'Weapon' }).selectOption('machine-gun');
  await choose('Damage die', '6');
  await expect(output(page, 'through')).toHaveText('2');
  await choose('The referee’s die', '1');
  await choose('Side that is hit', 'Sidecar');
  await expect(output(page, 'through')).toHaveText('3');
  await expect(apply).toBeDisabled();
  await choose('The referee’s die', '5');
  await apply.click();
  await answer('Engine or other');
  await expect(button('Outfit', 'Sidecar 2')).toBeVisible();
  await expect(card('Outfit')).toContainText('Engine or other: 3 damage');
});

test('a bend too tight for 60 mph calls for the rolls, and the car spins, slows and recovers', async ({ page }) => {
  const { box, card, due, tap, button, answer, type } = controls(page);
  const moves = card('Roan').getByRole('list', { name: 'Move in each phase' }).getByRole('listitem');
  await open(page, `${TOOLS}/tracker/?cars=roan`);
  await type('Roan Speed', '60');
  await expect(moves).toHaveText(['2″', '1″', '1″', '1″', '1″']);
  await button('Roan', 'Drive').click();
  await expectAccessible(page);
  await tap('60° bend D4 · needs 3');
  await answer('2', '7');
  await page.reload();
  await expect(due).toContainText('Spinout, on 9');
  await answer('1', '1', '2', '1');
  await tap('Next turn');
  await expect(box('Roan Speed')).toHaveValue('40');
  await expect(moves).toHaveText(['1″', '1″', '1″', '–', '1″']);
  await button('Roan', 'Try to end the spin').click();
  await answer('4');
  await expect(card('Roan')).not.toContainText('Spinning');
  await tap('Undo');
  await expect(card('Roan')).toContainText('Spinning');
});
