import { expect, test, vi } from 'vitest';
import { isReplaced } from './replaced';

const page = (status = 200) => new Response('<h1>glovebox or not</h1>', { status });
const script = (text) => new Response(text, { headers: { 'Content-Type': 'text/javascript' } });
const only = (shown) => (path) => page(path === shown ? 200 : 404);
const withWorker = (text) => (path) => (path === '/sw.js' ? script(text) : page());

test.each([
  ['Glovebox', withWorker('caches.open(`glovebox ${root}`)'), false, false],
  ['nothing', () => Promise.reject(new TypeError('Failed to fetch')), false, false],
  ['a failing host', () => page(502), false, false],
  ['a host that fails for the worker alone', (path) => page(path === '/sw.js' ? 500 : 200), false, false],
  ['a host that has lost every file', () => page(404), false, false],
  ['a portal that asks for a login', () => page(511), false, false],
  ['a site with a home page', only('/'), true, true],
  ['a site with the page asked for', only('/shop/'), true, true],
  ['one page for every address', () => page(), true, false],
  ['a site with a worker of its own', withWorker('caches.open("shop")'), true, false],
])('%s is another site: on this computer and elsewhere', async (_, answer, ...expected) => {
  vi.stubGlobal('fetch', async (url) => answer(new URL(url).pathname));
  const ask = (origin) => isReplaced(new URL(`${origin}/sw.js`), `${origin}/shop/`);
  expect([await ask('http://localhost:4321'), await ask('https://club.example')]).toEqual(expected);
});
