import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { createSiteServer } from './site-server';

// An error that would end the command is uncaught here too, and Vitest fails on it.
const HOME = 'The home page';
let dist, server;

function build(scope = '/') {
  mkdirSync(dist, { recursive: true });
  const files = { 'manifest.webmanifest': JSON.stringify({ scope }), 'index.html': HOME, '404.html': 'Lost' };
  for (const [name, content] of Object.entries({ ...files, 'sw.js': '' })) writeFileSync(join(dist, name), content);
}

async function ask(path, headers = {}) {
  const [response] = await once(get({ host: '127.0.0.1', port: server.address().port, path, headers }), 'response');
  return [response.statusCode, await text(response)];
}

beforeEach(async () => {
  dist = mkdtempSync(join(tmpdir(), 'glovebox-'));
  build();
  await once((server = createSiteServer(dist).listen(0, '127.0.0.1')), 'listening');
});

afterEach(() => {
  server.close().closeAllConnections();
  rmSync(dist, { recursive: true, force: true });
});

test.each(['bytes=10-5', 'bytes=-5', 'bytes=0-0', 'bytes=0-1,4-5', 'bytes=99999999999999999999-', 'pages'])(
  'a request for the range %s gets the whole file',
  async (range) => expect(await ask('/', { range })).toEqual([200, HOME]),
);

test.each(['/%', '/%00', '/%E0%A4%A', '/index.html/x/', `/${'a'.repeat(5000)}/`, '*'])(
  'mistyped address %# is not found',
  async (path) => expect(await ask(path)).toEqual([404, 'Lost']),
);

test('during a build the site is unavailable, and afterwards the new one is served', async () => {
  rmSync(dist, { recursive: true });
  expect(await ask('/')).toEqual([503, expect.stringContaining('being built')]);
  build('/club/');
  expect(await ask('/club/')).toEqual([200, HOME]);
});

test.each(['sw.js', '404.html', 'manifest.webmanifest'])('a site without its %s is unavailable', async (name) => {
  rmSync(join(dist, name));
  expect((await ask('/nowhere/'))[0]).toBe(503);
});

test('a file that vanishes as it is opened costs that request alone', async () => {
  server.once('request', () => rmSync(join(dist, 'index.html')));
  await expect(ask('/')).rejects.toThrow('socket hang up');
  build();
  expect(await ask('/')).toEqual([200, HOME]);
});

test('a file is closed when its visitor leaves', async () => {
  writeFileSync(join(dist, 'big.pack'), Buffer.alloc(20e6));
  const piped = new Promise((found) => server.prependListener('request', (_, response) => response.on('pipe', found)));
  const [response] = await once(get(`http://127.0.0.1:${server.address().port}/big.pack`), 'response');
  response.destroy();
  const file = await piped;
  await expect.poll(() => file.closed).toBe(true);
});
