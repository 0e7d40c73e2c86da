import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { writeOfflineFiles } from '../../src/build/offline-files';
import { basePathOf, createSiteServer } from '../../src/serve/site-server';
import { DIST } from './built-site';

/** A server of the test's own, which it can watch and stop. `host.instead` may answer a request, and then says true. */
export async function ownHost(dist) {
  const site = createSiteServer(dist);
  const base = basePathOf(dist);
  const server = createServer((request, response) => {
    const path = request.url.slice(base.length);
    host.requests.push(path);
    if (!host.instead?.(path, response)) site.emit('request', request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = {
    root: `http://127.0.0.1:${server.address().port}${base}`,
    requests: [],
    instead: undefined,
    stop: () => server.close().closeAllConnections(),
  };
  return host;
}

/** Copies the scripts and a few pages, and packs those, for a download that takes a moment. */
export function smallSite(dist, pages) {
  for (const name of ['_astro', '404.html', 'manifest.webmanifest', ...pages.map((path) => `${path}index.html`)])
    cpSync(`${DIST}/${name}`, `${dist}/${name}`, { recursive: true });
  writeOfflineFiles(dist);
}

export const rewrite = (file, change) => writeFileSync(file, change(readFileSync(file, 'utf8')));
