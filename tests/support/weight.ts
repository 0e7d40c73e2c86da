import { readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { filesUnder } from '../../src/build/built-files';
import { builtPages, DIST, htmlOf, isRule, isTool } from './built-site';

/** Bytes that a cold visit fetches before it registers the service worker, gzipped. */
export async function weightOf(page, url) {
  const bodies = new Map();
  const keep = (response) => bodies.set(response.url(), response.body());
  page.on('response', keep);
  await page.addInitScript(
    () => (navigator.serviceWorker.register = () => new Promise(() => (window.isRegistering = true))),
  );
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.waitForFunction(() => window.isRegistering);
  page.off('response', keep);
  // A headless browser does not ask for the manifest, but a phone does.
  const fetched = [...(await Promise.all(bodies.values())), readFileSync(`${DIST}/manifest.webmanifest`)];
  return fetched.reduce((bytes, body) => bytes + gzipSync(body).length, 0);
}

/** The rules and rulings without a calculator, heaviest first. */
const heaviestRules = () =>
  builtPages()
    .filter((path) => isRule(path) && !htmlOf(path).includes('<astro-island'))
    .map((path) => ({ path, bytes: gzipSync(htmlOf(path)).length }))
    .sort((a, b) => b.bytes - a.bytes)
    .map(({ path }) => path);

export const RULE_KB = 14;
const PICTURED_KB = 18;
const TOOL_KB = { 'to-hit': 40, garage: 75, tracker: 75 };

const hasPicture = (path) => /<figure class="picture"/.test(htmlOf(path));
const hasSwitchForm = (path) => /<fieldset [^>]*data-switch/.test(htmlOf(path));

function ruleBudgets() {
  const rules = heaviestRules();
  const weighed = [
    ...rules.filter((path) => !hasPicture(path)).slice(0, 5),
    ...rules.filter(hasPicture).slice(0, 3),
    // These load a script of their own.
    ...rules.filter((path) => !hasPicture(path) && hasSwitchForm(path)).slice(0, 2),
  ];
  return weighed.map((path) => [path, hasPicture(path) ? PICTURED_KB : RULE_KB]);
}

/** The pages that are weighed, each with its budget in kB. */
export const budgets = () =>
  new Map([
    ...ruleBudgets(),
    ...builtPages()
      .filter(isTool)
      .map((path) => [path, TOOL_KB[path.split('/')[3]]])
      .filter(([, kB]) => kB),
    // A link that brings its vehicles fetches their rules too.
    ['/qcarz/tools/tracker/?cars=blue-fury,jackal-qf', TOOL_KB.tracker],
  ]);

export const offlineBytes = () =>
  filesUnder(`${DIST}/offline`).reduce(
    (bytes, pack) => bytes + statSync(`${DIST}/offline/${pack}`).size,
    gzipSync(readFileSync(`${DIST}/sw.js`)).length,
  );
