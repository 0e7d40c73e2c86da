import { KINDS } from './pages';
import { median, medianOf, onNewPhone, report, RUNS, slowDown } from './phone';
import { serve } from './serve';
import { slowLink } from './slow-link';

const SLOW_4G = { megabits: 1.6, roundTripMs: 150 };
const PAGES = {
  ...KINDS,
  garage: '/qcarz/tools/garage/?stock=hw4000',
  tracker: '/qcarz/tools/tracker/?cars=jackhammer,blue-fury',
};
/** The moment that is timed, and its target in milliseconds and as a percentage of the first release's time. */
const TIMED = {
  rule: ['readable', 1000, 65],
  'to-hit': ['working', 2000, 75],
  garage: ['working', 2000, 100],
  tracker: ['working', 2000, 100],
};

function watchLoading(sign) {
  const seen = (window.seen = { shift: 0 });
  new PerformanceObserver((list) => {
    for (const { entryType, value, startTime } of list.getEntries())
      if (entryType === 'layout-shift') seen.shift += value;
      else seen.readable = startTime;
  }).observe({ entryTypes: ['layout-shift', 'largest-contentful-paint'] });
  const watcher = new MutationObserver(() => {
    const island = document.querySelector('astro-island:not([ssr])');
    if (!island?.querySelector('output')?.textContent) return;
    if (sign && ![...island.querySelectorAll('h2, h3')].some(({ textContent }) => textContent.includes(sign))) return;
    watcher.disconnect();
    requestAnimationFrame(() => (seen.working = performance.now()));
  });
  watcher.observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ['ssr'] });
}

const visit = (browser, url, sign) =>
  onNewPhone(browser, async (page) => {
    await slowDown(page);
    await page.addInitScript(watchLoading, sign);
    await page.goto(url, { waitUntil: 'networkidle' });
    return page.evaluate(() => window.seen);
  });

/** From following a link to a search until its first result is drawn, with nothing cached. */
const firstSearch = (browser, url) =>
  onNewPhone(browser, async (page) => {
    await slowDown(page);
    await page.goto(url, { waitUntil: 'commit' });
    return page.evaluate(async () => {
      while (!document.querySelector('[aria-label=Results] li')) await new Promise(requestAnimationFrame);
      return performance.now();
    });
  });

/**
 * `AGAINST` names the `dist` of another build. The two are visited in turn, so that a busy machine slows both alike.
 * `PAGES=rule,to-hit` times only those kinds, and `RUNS` sets the visits to each.
 */
export async function cold({ browser, ...site }) {
  const { AGAINST, PAGES: kinds } = process.env;
  const sites = AGAINST ? [site, await serve(AGAINST)] : [site];
  const relays = await Promise.all(sites.map(({ port }) => slowLink(port, SLOW_4G)));
  for (const [kind, path] of Object.entries(PAGES)) {
    if (kinds && !kinds.split(',').includes(kind)) continue;
    const [moment, target, percent] = TIMED[kind] ?? [];
    const visits = (moment ? sites : [site]).map(() => []);
    for (let run = 0; run < RUNS; run++)
      for (const [i, seen] of visits.entries())
        seen.push(await visit(browser, sites[i].urlOf(path, relays[i]), kind === 'tracker' && 'Blue Fury'));

    if (moment) {
      if (visits.flat().some((seen) => !seen[moment])) throw new Error(`${path} was never ${moment}`);
      const [ours, theirs] = visits.map((all) => median(all.map((seen) => seen[moment])));
      report(`Cold link to ${moment} ${kind}`, ours, 'ms', target);
      if (theirs)
        report(`  of the ${Math.round(theirs)} ms that ${AGAINST} takes`, (100 * ours) / theirs, '%', percent);
    }
    const shift = median(visits[0].map((seen) => seen.shift));
    report(`Layout shift: ${kind}`, shift, '', 0.02, shift < 0.02);
  }
  if (kinds && !kinds.split(',').includes('search')) return;
  for (const [i, each] of sites.entries()) {
    const url = each.urlOf('/search/?q=who+goes+first&game=qcarz', relays[i]);
    report(
      i ? `  in ${AGAINST}` : 'Cold link to first search results',
      await medianOf(() => firstSearch(browser, url)),
      'ms',
      4000,
    );
  }
}
