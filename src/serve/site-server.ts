import { accessSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import compression from 'compression';
import sirv from 'sirv';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** These have their content's hash in their name, so they never change. Everything else is checked on each use. */
const HASHED = /^\/(_astro|offline|pagefind\/(fragment|index|filter))\//;

/** The base path that a site was built for, with its last slash. */
export function basePathOf(dist: string): string {
  return (JSON.parse(readFileSync(join(dist, 'manifest.webmanifest'), 'utf8')) as { scope: string }).scope;
}

/** Not a 404, which would tell a phone's service worker that Glovebox has left this address. */
function unavailable(response: ServerResponse): void {
  if (response.headersSent) return void response.destroy();
  response.writeHead(503, { 'Content-Type': 'text/plain; charset=utf-8', 'Cache-Control': 'no-store' });
  response.end('Glovebox’s files cannot be read. If the site is being built, try again when that ends.\n');
}

/** Serves a built site under its base path, compressed. It looks at the disk each time, so a build needs no restart. */
export function createSiteServer(dist: string): Server {
  // Its types ask for Express, but it needs only Node's own request and response.
  const compress = compression({ threshold: 256 }) as unknown as Middleware;
  const serveFile = sirv(dist, {
    dev: true,
    etag: true,
    setHeaders: (response, path) =>
      response.setHeader('Cache-Control', HASHED.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache'),
    onNoMatch: (_, response) => notFound(response),
  });

  function notFound(response: ServerResponse): void {
    const page = readFileSync(join(dist, '404.html'));
    response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-cache' }).end(page);
  }

  function answer(request: IncomingMessage, response: ServerResponse): unknown {
    // A build writes this last.
    accessSync(join(dist, 'sw.js'));
    const base = basePathOf(dist);
    const [, path = '', query = ''] = /^([^?]*)(.*)$/s.exec(request.url ?? '') ?? [];
    const redirect = (to: string): unknown => response.writeHead(302, { Location: to + query }).end();
    if (/^(\/[\w-]+)+$/.test(path)) return redirect(`${path}/`);
    if (!path.startsWith(base)) return path === '/' ? redirect(base) : notFound(response);
    request.url = path.slice(base.length - 1);
    // HTTP lets a server send the whole file instead. All of ours are small, and sirv misreads some ranges.
    delete request.headers.range;
    return serveFile(request, response);
  }

  return createServer((request, response) => {
    // sirv pipes a file and looks no further, but the file can vanish and the visitor can leave.
    response.once('pipe', (file: Readable) => {
      file.on('error', () => unavailable(response));
      response.once('close', () => file.destroy());
    });
    try {
      compress(request, response, () => answer(request, response));
    } catch {
      unavailable(response);
    }
  });
}
