// `npm run bench` measures the last build. `npm run bench -- taps cold` runs only those parts.
import { createServer } from 'node:net';
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { DIST } from '../support/built-site';
import { findChromium, WHOLE_BROWSERS } from '../support/chromium';
import { cold } from './cold';
import { duel } from './duel';
import { growth } from './growth';
import { audit, offline, weight } from './loading';
import { pasting } from './pasting';
import { saves } from './saves';
import { listen, serve } from './serve';
import { taps } from './taps';

const PARTS = { weight, cold, taps, duel, pasting, saves, offline, audit, growth };
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (asked.some((name) => !Object.hasOwn(PARTS, name)))
  throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}`);

const site = await serve(DIST);
const spare = createServer();
const debuggingPort = await listen(spare);
spare.close();
const browser = await chromium.launch({
  executablePath: findChromium(WHOLE_BROWSERS),
  args: [`--remote-debugging-port=${debuggingPort}`],
});

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}, Chromium ${browser.version()}\n`);
try {
  for (const name of asked) await PARTS[name]({ browser, debuggingPort, ...site });
} finally {
  await browser.close();
}
