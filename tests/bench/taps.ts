import { STOCK_IDS } from '../../src/games/qcarz/rules/vehicle/stock-cars';
import { medianOf, onNewPhone, report, slowDown, timeTap } from './phone';

const TAPS = 15;
const ready = (page) => page.locator('astro-island:not([ssr])').waitFor({ state: 'attached' });
const button = (page, name) => page.getByRole('button', { name, exact: true }).first();

/** The median time of tapping the buttons in turn. */
async function timeTaps(page, names) {
  // Found beforehand, since finding a button by its role is itself heavy work in the page.
  const buttons = await Promise.all(names.map((name) => button(page, name).elementHandle()));
  await slowDown(page);
  return medianOf((run) => timeTap(buttons[run % buttons.length]), TAPS);
}

async function toHit(page, urlOf) {
  await page.goto(urlOf('/qcarz/tools/to-hit/?shooter=jackhammer&target=blue-fury'));
  await ready(page);
  report(
    'Tap to new answer: to-hit',
    await timeTaps(page, ['Point-blank', '60–89', 'Swap shooter and target']),
    'ms',
    50,
  );
}

async function garage(page, urlOf) {
  await page.goto(urlOf('/qcarz/tools/garage/?stock=hw4000'));
  await page.getByLabel('Design name').fill('One of many');
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => each.startsWith('glovebox:design:'));
    for (let copy = 1; copy < 500; copy++) localStorage.setItem(`${key}${copy}`, localStorage.getItem(key));
  });
  await page.reload();
  await page.getByRole('button', { name: /^Crew / }).click();
  report(
    'Tap to new answer: garage with 500 designs',
    await timeTaps(page, ['Raise Gunners', 'Lower Gunners']),
    'ms',
    50,
  );
}

/** By round 100 the log and the undo history are at their limits, and all of it is saved on each tap. */
const trackerIn = (lastRound) => async (page, urlOf) => {
  const cars = Array.from({ length: 30 }, (_, i) => STOCK_IDS[i % STOCK_IDS.length]);
  await page.goto(urlOf(`/qcarz/tools/tracker/?cars=${cars}&mph=40&gap=15&lane=1,2,3&bends=2000-2100:1`));
  await ready(page);
  const [faster, slower] = ['+1', '−1'];
  const openCard = () => page.locator('.tracker-card [aria-expanded]').first().click();
  await openCard();
  for (let round = 1; round < lastRound; round++)
    for (const name of [faster, slower, faster, slower, 'Next round']) await button(page, name).dispatchEvent('click');
  await page.locator('output[name=round]', { hasText: String(lastRound) }).waitFor();
  await page.reload();
  await ready(page);
  await openCard();
  report(
    `Tap to new answer: tracker, 30 vehicles on a road, round ${lastRound}`,
    await timeTaps(page, [faster, slower]),
    'ms',
    50,
  );
  report('Next round and Undo, in the same game', await timeTaps(page, ['Next round', 'Undo']), 'ms', 50);
};

async function search(page, urlOf) {
  await page.goto(urlOf('/search/?q=armor'));
  await page.locator('ol[aria-busy=false] li').first().waitFor();
  await slowDown(page);
  const typed = ['grenade luancher', 'who goes first', 'MG50', 'my car got hit in the back what do i roll'].flatMap(
    (query) => [...query].map((_, i) => query.slice(0, i + 1)),
  );
  const keystroke = (text) =>
    page.getByRole('searchbox').evaluate(async (box, value) => {
      await new Promise((idle) => setTimeout(idle, 150));
      const start = performance.now();
      box.value = value;
      box.dispatchEvent(new Event('input', { bubbles: true }));
      do await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      while (document.querySelector('ol[aria-busy=true]'));
      return performance.now() - start;
    }, text);
  report('Keystroke to results', await medianOf((run) => keystroke(typed[run]), typed.length), 'ms', 100);
  const sum = 'mg30 at 45 yards, he is doing 70';
  const figureAt = sum.indexOf('45') + 1;
  const typeSum = (run) => keystroke(sum.slice(0, figureAt + run));
  report('Keystroke to a sum’s answer and results', await medianOf(typeSum, sum.length - figureAt + 1), 'ms', 100);
}

export async function taps({ browser, urlOf }) {
  for (const measure of [toHit, garage, trackerIn(10), trackerIn(100), search])
    await onNewPhone(browser, (page) => measure(page, urlOf));
}
