#!/usr/bin/env node
// The `glovebox` command. The build bundles it to bin/glovebox.js, beside dist/.
import { existsSync } from 'node:fs';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { renderANSI } from 'uqr';
import { EVERY_ADDRESS, readOptions, USAGE, type Options } from './options';
import { basePathOf, createSiteServer } from './site-server';

const DIST = fileURLToPath(new URL('../dist', import.meta.url));

function fail(message: string): never {
  console.error(`glovebox: ${message}`);
  process.exit(1);
}

/** What to type into a browser to reach a host that we listen on. */
function reachableAt(host: string): string[] {
  if (host !== EVERY_ADDRESS && host !== '::') return [isIPv6(host) ? `[${host}]` : host];
  const outward = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return [...outward.map(({ address }) => address), 'localhost'];
}

function serve({ port, host }: Options): void {
  if (!existsSync(`${DIST}/manifest.webmanifest`)) fail('The site is not built. Run "npm run build" first.');
  const base = basePathOf(DIST);
  const server = createSiteServer(DIST);
  server.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    if (server.listening) return console.error(`glovebox: A connection was not accepted: ${message}`);
    if (code === 'EADDRINUSE')
      fail(`Port ${port} is already in use. Stop what is using it, or pick another with --port.`);
    fail(`Cannot listen on ${host ?? 'localhost'}, port ${port}: ${message}`);
  });
  server.listen(port, host ?? '127.0.0.1', () => {
    const { port: chosen } = server.address() as AddressInfo;
    const urls = reachableAt(host ?? 'localhost').map((name) => `http://${name}:${chosen}${base}`);
    console.log(`Glovebox is at ${urls.join('\n  and at ')}`);
    if (host && urls[0])
      console.log(`\nScan this on a phone on the same network:\n${renderANSI(urls[0], { border: 2 })}`);
  });
}

try {
  const options = readOptions(process.argv.slice(2), process.env.PORT || undefined);
  if (options.help) console.log(USAGE);
  else serve(options);
} catch (error) {
  fail(`${(error as Error).message}\nSee "glovebox --help".`);
}
