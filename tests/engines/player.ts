import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { test as base, expect } from '@playwright/test';
import { DIST } from '../support/built-site';
import { ownHost } from '../support/own-host';
import type { Driver } from './engine';
import { firefox } from './firefox';
import { removeNewerFunctions, spoilNewerMarkup } from './safari-16';
import { webkit } from './webkit';

export { expect };

/** A CSS selector, or one with the label or text of the element wanted. */
type Target = string | [selector: string, name: string];

/** Runs in the page. */
function find(target) {
  const [selector, name] = [target].flat();
  const found = [...document.querySelectorAll(selector)].find(
    (each) => each.getClientRects().length && (!name || (each.ariaLabel ?? each.textContent).trim() === name),
  );
  if (!found) throw new Error(`Nothing shown matches ${target}`);
  return found;
}

/** Runs in the page. A point of the element that a click would reach, once nothing moves. */
function aim(element) {
  element.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = element.getClientRects()[0];
  const point = [Math.round(left + width / 2), Math.round(top + height / 2)];
  if (element.contains(document.elementFromPoint(...point)) && !document.getAnimations().length) return point;
  element.scrollIntoView({ block: 'center' });
  throw new Error(`Something covers ${element.outerHTML}`);
}

/** Runs in the page, before its own scripts. */
function noteFaults() {
  const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ''}${location.pathname}: ${fault}\n`);
  addEventListener('error', ({ message }) => note(message));
  onunhandledrejection = ({ reason }) => note(reason);
  // Leaving a page cuts short the scripts that it was fetching.
  addEventListener('beforeunload', () => (onunhandledrejection = null));
}

const DOUBLE_CLICK_MS = 700;
const SOON = { intervals: [20, 50, 100, 250] };

function playerOf(driver: Driver, host) {
  const run = (script) => driver.evaluate(`(${script})()`);
  const ask = (target: Target, question) => driver.evaluate(`(${question})((${find})(${JSON.stringify(target)}))`);
  async function pointOf(target: Target) {
    let point;
    await expect(async () => (point = await ask(target, aim))).toPass({ ...SOON, timeout: 10_000 });
    return point;
  }
  const sees = (read) => expect.poll(() => read().catch(String), SOON);
  let last;
  const player = {
    run,
    ask,
    /** Two quick clicks in one place would be a double click, which counts once. */
    async clickAt(x: number, y: number) {
      if (last && Math.hypot(x - last.x, y - last.y) < 30) await sleep(last.at + DOUBLE_CLICK_MS - Date.now());
      await driver.clickAt(x, y);
      last = { x, y, at: Date.now() };
    },
    press: driver.press,
    /** To be followed by a matcher, which it tries until it holds. */
    sees: (target: Target, read = (element) => (element.matches('input') ? element.value : element.textContent)) =>
      sees(() => ask(target, read)),
    finds: (script) => sees(() => run(script)),
    /** Waits for the page's tool to be working. */
    async open(url: string) {
      await driver.go(new URL(url, host.root).href);
      await player.finds(() => !document.querySelector('astro-island[client=load][ssr]')).toBe(true);
    },
    click: async (target: Target) => player.clickAt(...(await pointOf(target))),
    tap: (name: string, within = '') => player.click([`${within} :is(a, button, label)`, name]),
    async type(text: string) {
      for (const key of text) await driver.press(key === '\n' ? 'Enter' : key);
    },
    async typeOver(target: Target, text: string) {
      await player.click(target);
      await player.type(text);
    },
  };
  return player;
}

/** Each test has its own port, and so its own storage, and fails on a script error. */
export const test = base.extend({
  driver: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project }) => {
      const engine = [webkit, firefox].find(({ name }) => name === project.name);
      const driver = engine.isInstalled ? await engine.start() : undefined;
      await use(driver);
      await driver?.quit();
    },
    { scope: 'worker' },
  ],

  /** `scripts` run first on every page. The offline download costs seconds, so only a test that asks for it gets it. */
  async host({ driver }, use, { project }) {
    base.skip(!driver, 'The engine is not installed.');
    const isOld = project.name === webkit.name;
    const scripts = isOld ? [noteFaults, removeNewerFunctions] : [noteFaults];
    const host = Object.assign(await ownHost(DIST), { scripts, hasWorker: false });
    host.instead = (address, response) => {
      const path = address.split('?')[0].replace(/(^|\/)$/, '$1index.html');
      if (path === 'sw.js') return !host.hasWorker && response.writeHead(503).end();
      const [, type] = /\.(html|css)$/.exec(path) ?? [];
      if (!type) return false;
      const first = `<script>${host.scripts.map((script) => `(${script})();`).join('')}</script>`;
      const text = readFileSync(`${DIST}/${path}`, 'utf8').replace('<head>', () => `<head>${first}`);
      response.writeHead(200, { 'Content-Type': `text/${type}; charset=utf-8` });
      return response.end(isOld ? spoilNewerMarkup(text) : text);
    };
    await use(host);
    host.stop();
  },

  async player({ driver, host }, use, info) {
    await use(playerOf(driver, host));
    if (info.status !== 'passed') writeFileSync(info.outputPath('last-screen.png'), await driver.screenshot());
    expect(await driver.evaluate('sessionStorage.faults ?? ""')).toBe('');
  },
});
