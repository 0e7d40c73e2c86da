import { readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { filesUnder } from './built-files';

const EAGER_ISLAND = /<astro-island [^>]*client="load"[^>]*>/g;
const ISLAND_SCRIPT = / (?:component|renderer)-url="([^"]+)"/g;
/** As the minifier writes them: `from"./a.js"` and `import"./a.js"`, but not `import("./a.js")`. */
const STATIC_IMPORT = /\b(?:from|import)"(\.\/[^"]+\.js)"/g;

const matchesOf = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([whole, part]) => part ?? whole);

/**
 * A page with its tool's scripts named in its head. Otherwise the browser learns of the island only once the
 * page is parsed, and of the island's imports only after the island has.
 */
export function withPreloads(html: string, scriptAt: (url: string) => string): string {
  const urls = new Set(matchesOf(html, EAGER_ISLAND).flatMap((island) => matchesOf(island, ISLAND_SCRIPT)));
  for (const url of urls)
    for (const path of matchesOf(scriptAt(url), STATIC_IMPORT)) urls.add(posix.join(url, '..', path));
  const links = [...urls].map((url) => `<link rel="modulepreload" href="${url}">`);
  // Ahead of the styles, so that they are asked for as the first packet arrives.
  return html.replace('<title>', `${links.join('')}<title>`);
}

export function writePreloads(dist: string, base: string): void {
  const read = (file: string): string => readFileSync(join(dist, file), 'utf8');
  for (const page of filesUnder(dist).filter((file) => file.endsWith('.html')))
    writeFileSync(
      join(dist, page),
      withPreloads(read(page), (url) => read(url.slice(base.length))),
    );
}
