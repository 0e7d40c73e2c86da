import { medianOf, onNewPhone, report, slowDown, timeTap } from './phone';

const RUNS = 3;
const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Copies of a design that the garage itself saved, by key. */
async function manyDesigns(page, urlOf, count) {
  await page.goto(urlOf('/qcarz/tools/garage/?stock=blank'));
  await button(page, 'Save').click();
  const stored = await page.evaluate(() => Object.entries(localStorage));
  const [key, text] = stored.find(([each]) => each.startsWith('glovebox:design:'));
  return Object.fromEntries(Array.from({ length: count }, (_, copy) => [key + copy, text]));
}

async function clearing(page, urlOf, count) {
  await page.evaluate((saves) => void Object.assign(localStorage, saves), await manyDesigns(page, urlOf, count));
  await page.goto(urlOf('/backup/'));
  await button(page, 'Clear this device').click();
  await slowDown(page);
  return timeTap(button(page, 'Delete everything'));
}

/** From the first news of an import in another tab until to-hit has stopped working on it. */
async function following(page, urlOf, count) {
  const backup = { format: 'glovebox-backup', version: 1, saves: await manyDesigns(page, urlOf, count) };
  await page.goto(urlOf('/qcarz/tools/to-hit/'), { waitUntil: 'networkidle' });
  const other = await page.context().newPage();
  await other.goto(urlOf('/backup/'), { waitUntil: 'networkidle' });
  await slowDown(page);
  await page.evaluate((events) => {
    const times = [];
    window.followed = new Promise((done) =>
      addEventListener('storage', async () => {
        if (times.push(performance.now()) < events) return;
        // Long enough for the tool's own timer to have come first.
        await new Promise((later) => setTimeout(later, 60));
        await new Promise((idle) => requestIdleCallback(idle));
        done(performance.now() - times[0]);
      }),
    );
  }, count);
  const buffer = Buffer.from(JSON.stringify(backup));
  await other
    .getByLabel('Import a backup')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  return page.evaluate(() => window.followed);
}

export async function saves({ browser, urlOf }) {
  const time = (job, count) => medianOf(() => onNewPhone(browser, (page) => job(page, urlOf, count)), RUNS);
  for (const count of [500, 5000]) report(`Clearing ${count} designs`, await time(clearing, count), 'ms', 1000);
  for (const count of [50, 500])
    report(`To-hit follows an import of ${count} designs in another tab`, await time(following, count), 'ms', 1000);
}
