import puppeteer from 'puppeteer-core';
import { onPath, type Engine } from './engine';

const executablePath = process.env.FIREFOX_PATH || onPath('firefox-esr', 'firefox');

/** Playwright drives only its own build of Firefox. Puppeteer drives the ordinary one. */
export const firefox: Engine = {
  name: 'Firefox',
  packages: 'firefox-esr',
  isInstalled: !!executablePath,
  async start() {
    const defaultViewport = { width: 390, height: 660 };
    const browser = await puppeteer.launch({ browser: 'firefox', executablePath, defaultViewport });
    const page = await browser.newPage();
    return {
      go: (url) => page.goto(url),
      evaluate: (expression) => page.evaluate(expression),
      clickAt: (x, y) => page.mouse.click(x, y),
      async press(...keys) {
        for (const key of keys) await page.keyboard.down(key);
        for (const key of keys.toReversed()) await page.keyboard.up(key);
      },
      screenshot: () => page.screenshot(),
      quit: () => browser.close(),
    };
  },
};
