import type { Page } from '@playwright/test';
import { PRINTED_BLOCKS } from '../../src/games/qcarz/rules/vehicle/printed-blocks';
import { expect, expectAccessible, open, output, test } from '../support/site';

const GARAGE = '/qcarz/tools/garage/';
const PARTS = ['Body', 'Crew', 'Engine', 'Wheels', 'Weapons', 'Equipment', 'Armor', 'Performance'];

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const unfold = (page: Page, part: string) => button(page, new RegExp(`^${part} `)).click();
const statBlock = (page: Page) => page.getByRole('textbox', { name: 'Stat block' });

async function paste(page: Page, text: string) {
  await statBlock(page).fill(text);
  await page.getByRole('button', { name: 'Import', exact: true }).click();
}

test('a player builds the Jackhammer from blank, with the totals in view, and finds it again after a reload', async ({
  page,
}) => {
  await open(page, GARAGE);
  await page.getByLabel('Design name').fill('Sherman');
  await unfold(page, 'Body');
  await page.getByRole('textbox', { name: 'Body size' }).fill('230');
  await unfold(page, 'Crew');
  await button(page, 'Raise Gunners').click();
  await unfold(page, 'Engine');
  await page.getByRole('radio', { name: 'HO', exact: true }).check();
  await page.getByRole('textbox', { name: 'Horsepower' }).fill('300');
  await page.getByRole('textbox', { name: 'Gallons' }).fill('20');
  await unfold(page, 'Weapons');
  for (const [name, shots] of [
    ['60 mm cannon', '12'],
    ['Mine dropper', '8'],
  ] as const) {
    await button(page, 'Add a weapon').click();
    await button(page, name).click();
    await page.getByRole('group', { name }).getByRole('textbox', { name: 'Shots', exact: true }).fill(shots);
  }
  await page.getByRole('textbox', { name: 'Armor piercing shots' }).fill('12');
  await unfold(page, 'Equipment');
  await button(page, 'Raise AI targeting computers').click();
  await unfold(page, 'Armor');
  await page.getByRole('radio', { name: 'Sloped' }).check();
  await button(page, 'Spend remaining weight on armor').click();

  // One point more than the book's 179, at $28.75 and 11.05 lb.
  await expect(output(page, 'cost')).toHaveText('71,625');
  await expect(output(page, 'weight')).toHaveText('6,663');
  for (const name of ['cost', 'weight', 'space-left']) await expect(output(page, name)).toBeInViewport();
  await expect(page.getByRole('heading', { name: 'Within every limit' })).toBeVisible();

  await page.reload();
  await expect(statBlock(page)).toHaveValue(/^Sherman - 230 cf\..* C60 \[7\] front \(12 regular, 12 AP\)/);
  await expect(output(page, 'sr')).toHaveText('5.25');
  await expect(output(page, 'legality')).toHaveText('6');
});

test('the Blue Fury opens from its page as printed, 23 lb over by its parts, and one tap makes it legal', async ({
  page,
}) => {
  await open(page, '/qcarz/rules/blue-fury/');
  await page.getByRole('link', { name: 'Open in the garage' }).click();
  await expect(output(page, 'cost')).toHaveText('46,612');
  await expect(page.getByRole('link', { name: /23 lb over/ })).toHaveAttribute('href', /rules\/car-body\/$/);
  await button(page, 'Shed armor to make weight').click();
  await expect(output(page, 'weight')).toHaveText('4,346');
  await page.getByRole('textbox', { name: 'Budget' }).fill('$45,000');
  await expect(page.getByRole('list', { name: 'Broken limits' })).toHaveText(
    'Cost is $1,955 over the budget of $45,000.',
  );
});

test('a pasted stat block becomes a design, with what was unread or wrong pointed out', async ({ page }) => {
  await open(page, GARAGE);
  const block = PRINTED_BLOCKS['blue-fury']
    .replace('Blue Fury', '<i>Fury</i>')
    .replace('spoiler', 'spoiler,\r\nejector seat');
  await paste(page, `For Friday\r\n${block}`);
  await expect(output(page, 'weight')).toHaveText('4,342');
  await expect(page.getByRole('alert')).toContainText('“ejector seat”');
  await expect(page.getByText('Cost: listed as $46,612, but the parts give $47,011.')).toBeVisible();
  await expect(page.getByText('Read “<i>Fury</i>” in as a new design.')).toBeVisible();
  await expectAccessible(page);

  await paste(page, 'milk, eggs');
  await expect(page.getByRole('alert')).toContainText('Could not find a stat block');
  await expect(output(page, 'weight')).toHaveText('4,342');
});

test('a post with several cars gives a design for each, and names what it left out of each', async ({ page }) => {
  await open(page, GARAGE);
  const roadHog = [
    '**Road Hog**',
    '• standard body 160 cf, 200 hp V8, 15 gallons',
    '• fuzzy dice',
    '• .50 MG front, 20 rounds',
    '• house item (Bob’s $5 horn $120, 3 lb, 0 cf)',
    '• AC 7, armor 40/25/25/30/10/10',
  ].join('\n');
  await paste(page, `${roadHog}\n\n${PRINTED_BLOCKS.jackhammer}\n\nBarge - 9000 cf. cheap body`);
  await expect(page.getByText('Read “Road Hog” and “Jackhammer” in as 2 new designs.')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveText([/“Road Hog”.*left out:\s*“fuzzy dice”\s*$/, /“Barge”.*Body size/]);
  await expect(page.getByRole('alert').first()).toBeInViewport();
  await expect(page.getByLabel('Design name')).toHaveValue('Road Hog');
  await expect(statBlock(page)).toHaveValue(/MG50 \[4\] front \(20\), house item \(Bob’s \$5 horn \$120.*F40, L25/);

  await page.reload();
  await expect(page.getByLabel('Design name')).toHaveValue('Road Hog');
  await button(page, 'Designs').click();
  // The saved one, and the stock one.
  await expect(button(page, /^Jackhammer/)).toHaveCount(2);
});

test('the largest stock car fits a 320 px screen with every step open, and prints on one page', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 660 });
  await open(page, `${GARAGE}?stock=hw4000`);
  for (const part of PARTS) await unfold(page, part);
  await expect(page.getByRole('textbox', { name: 'Front armor' })).toHaveValue('60');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);
  expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test('the Jackal QF keeps its printed figures through a rename and a budget, until a part changes', async ({
  page,
}) => {
  await open(page, `${GARAGE}?stock=jackal-qf`);
  await expect(page.getByText('Recalculated: $19,158, SR 5.25, 89 mph')).toBeInViewport();
  await page.getByLabel('Design name').fill('Rusty');
  await page.getByRole('textbox', { name: 'Budget' }).fill('19500');
  await page.reload();
  await expect(output(page, 'top-speed')).toHaveText('109');
  await expect(statBlock(page)).toHaveValue(/^Rusty - .*SR 5\.5, TS 109.*\$19,690/);
  await expect(page.getByText('Cost is $190 over the budget')).toBeVisible();

  await unfold(page, 'Performance');
  await expect(page.getByText('As cargo it takes 188 cf')).toBeVisible();
  await button(page, 'Lower Acceleration').click();
  await expect(output(page, 'cost')).toHaveText('19,158');
  await page.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect(output(page, 'cost')).toHaveText('19,690');

  await paste(page, PRINTED_BLOCKS.igo);
  await expect(output(page, 'cost')).toHaveText('3,778');
  await expect(page.getByRole('textbox', { name: 'Budget' })).toHaveValue('');
});
