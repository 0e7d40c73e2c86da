import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { REVISION_DIGITS, type Pack } from '../offline/packs';
import { filesUnder, pathOf } from './built-files';
import { OLDEST_BROWSERS } from './oldest-browsers';

const FILES_IN_A_PACK = 120;

/** The worker itself, and what is for crawlers and chat previews. */
const ONLINE_ONLY = /^sw\.js$|^sitemap|(^|\/)preview\.png$/;
/** Pagefind's ready-made interfaces, and the fragments that they draw results from. Search asks for neither. */
const UNUSED = /^pagefind\/(fragment\/|pagefind-.*(ui|highlight)\.)/;

const revisionOf = (content: Buffer): string =>
  createHash('sha256').update(content).digest('hex').slice(0, REVISION_DIGITS);

function writePack(dist: string, names: readonly string[]): Pack {
  const files = names.map((name) => ({ name, content: readFileSync(join(dist, name)) }));
  const packed = gzipSync(Buffer.concat(files.map(({ content }) => content)), { level: 9 });
  // Not ".gz", which some hosts would unzip on the way.
  const url = `offline/${revisionOf(packed)}.pack`;
  writeFileSync(join(dist, url), packed);
  return { url, files: files.map(({ name, content }) => [pathOf(name).slice(1), revisionOf(content), content.length]) };
}

export function writePacks(dist: string): Pack[] {
  rmSync(join(dist, 'offline'), { recursive: true, force: true });
  mkdirSync(join(dist, 'offline'));
  // Files of one kind compress well together, and tend to change together.
  const names = filesUnder(dist)
    .filter((name) => !ONLINE_ONLY.test(name) && !UNUSED.test(name))
    .sort((a, b) => extname(a).localeCompare(extname(b), 'en'));
  return Array.from({ length: Math.ceil(names.length / FILES_IN_A_PACK) }, (_, i) =>
    writePack(dist, names.slice(i * FILES_IN_A_PACK, (i + 1) * FILES_IN_A_PACK)),
  );
}

/** Packs a built site and writes the service worker that lists it. Run it last, after the search index. */
export function writeOfflineFiles(dist: string): void {
  const packs = writePacks(dist);
  buildSync({
    entryPoints: ['src/offline/service-worker.ts'],
    outfile: join(dist, 'sw.js'),
    bundle: true,
    minify: true,
    target: OLDEST_BROWSERS,
    define: { PACKS: JSON.stringify(packs) },
  });
}
