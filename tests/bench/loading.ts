import lighthouse from 'lighthouse';
import { budgets, offlineBytes, RULE_KB, weightOf } from '../support/weight';
import { KINDS } from './pages';
import { median, medianOf, onNewPhone, report, slowDown } from './phone';
import { slowLink } from './slow-link';

export async function weight({ browser, urlOf }) {
  for (const [path, kB] of new Map([[KINDS.rule, RULE_KB], ...budgets()]))
    report(`Weight of ${path}`, (await onNewPhone(browser, (page) => weightOf(page, urlOf(path)))) / 1000, 'kB', kB);
}

export async function offline({ browser, port, urlOf }) {
  const slowPort = await slowLink(port, { megabits: 9, roundTripMs: 150 });
  const visit = async (page) => {
    await slowDown(page);
    await page.goto(urlOf(KINDS.rule, slowPort));
    await page.getByText('Ready offline').waitFor({ timeout: 180_000 });
    return page.evaluate(() => performance.now() / 1000);
  };
  report('Ready offline', await medianOf(() => onNewPhone(browser, visit, 'allow'), 3), 's', 30);
  report('Offline download', offlineBytes() / 1e6, 'MB', 3);
}

export async function audit({ debuggingPort, urlOf }) {
  const onlyCategories = ['performance', 'accessibility'];
  for (const [kind, path] of Object.entries(KINDS)) {
    const runs = [];
    for (let run = 0; run < 3; run++)
      runs.push((await lighthouse(urlOf(path), { port: debuggingPort, onlyCategories })).lhr);
    for (const category of onlyCategories) {
      const score = median(runs.map(({ categories }) => categories[category].score * 100));
      report(`Lighthouse ${category}: ${kind}`, score, '', 100, score === 100);
    }
  }
}
