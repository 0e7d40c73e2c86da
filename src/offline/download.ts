import { REVISION_DIGITS, type Pack, type PackedFile } from './packs';
import { untilStalled, type FetchBody } from './watched-fetch';

const TYPES: Readonly<Record<string, string>> = {
  html: 'text/html; charset=utf-8',
  css: 'text/css',
  js: 'text/javascript',
  json: 'application/json',
  webmanifest: 'application/manifest+json',
  svg: 'image/svg+xml',
  png: 'image/png',
};

/** Past this share of its files, the pack is the smaller download. */
const PACK_SHARE = 0.25;

/** Packs fetched at once. A browser opens six connections to a host, and a tap on the page needs one too. */
const LANES = 4;

// Paths resolve against the worker's own address, which is the site's root.
export const keyOf = ([path, revision]: PackedFile): string => new URL(`./${path}?${revision}`, location.href).href;

async function store(cache: Cache, file: PackedFile, body: ArrayBuffer): Promise<void> {
  const type = TYPES[/\.(\w+)$/.exec(file[0])?.[1] ?? 'html'] ?? 'application/octet-stream';
  await cache.put(keyOf(file), new Response(body, { headers: { 'Content-Type': type } }));
}

async function downloadFile(cache: Cache, file: PackedFile, fetchBody: FetchBody): Promise<void> {
  const body = await new Response(await fetchBody(`./${file[0]}`, { cache: 'no-cache' })).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', body));
  const revision = Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
  if (revision.slice(0, REVISION_DIGITS) !== file[1]) throw new Error(`${file[0]} is from another version`);
  await store(cache, file, body);
}

async function downloadPack(cache: Cache, { url, files }: Pack, fetchBody: FetchBody): Promise<void> {
  const body = await fetchBody(url);
  // A pack that was cut short fails gzip's own check.
  const packed = await new Response(body.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
  let end = 0;
  await Promise.all(files.map((file) => store(cache, file, packed.slice(end, (end += file[2])))));
}

export interface Gap {
  readonly pack: Pack;
  readonly missing: readonly PackedFile[];
}

/** What the cache lacks, pack by pack. */
export async function gapsIn(cache: Cache, packs: readonly Pack[]): Promise<Gap[]> {
  const held = new Set((await cache.keys()).map(({ url }) => url));
  return packs
    .map((pack) => ({ pack, missing: pack.files.filter((file) => !held.has(keyOf(file))) }))
    .filter(({ missing }) => missing.length);
}

function fillGap(cache: Cache, { pack, missing }: Gap, fetchBody: FetchBody): Promise<unknown> {
  const wholePack = (): Promise<void> => downloadPack(cache, pack, fetchBody);
  if (missing.length > Math.max(1, pack.files.length * PACK_SHARE)) return wholePack();
  // A host that is stale, or that rewrites pages, serves files that fail their hash. The pack has the true ones.
  return Promise.all(missing.map((file) => downloadFile(cache, file, fetchBody))).catch(wholePack);
}

/** Fills the gaps side by side, as far as it can. What arrives before a failure is kept for the next try. */
export async function download(cache: Cache, gaps: readonly Gap[]): Promise<void> {
  const queue = gaps.values();
  const lane = async (fetchBody: FetchBody): Promise<void> => {
    for (const gap of queue) await fillGap(cache, gap, fetchBody).catch(() => undefined);
  };
  await untilStalled((fetchBody) => Promise.all(Array.from({ length: LANES }, () => lane(fetchBody))));
}
