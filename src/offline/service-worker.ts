import { download, gapsIn, keyOf } from './download';
import type { Question, Reply } from './messages';
import type { Pack } from './packs';
import { CACHE_PREFIX, isReplaced } from './replaced';

declare const self: ServiceWorkerGlobalScope;
/** Written in by the build. */
declare const PACKS: readonly Pack[];

const ROOT = new URL('./', location.href).href;
const FILES = new Map(PACKS.flatMap(({ files }) => files.map((file) => [file[0], file])));

// One cache holds every version, keyed by revision, so a new version finds its unchanged files already there.
const CACHE = CACHE_PREFIX + ROOT;
const openCache = (): Promise<Cache> => caches.open(CACHE);

let downloading: Promise<void> | undefined;

/** Whether everything is here, after fetching what was not. It looks each time, since a browser can empty a cache. */
async function complete(onSaving?: () => void): Promise<boolean> {
  const cache = await openCache();
  const gaps = await gapsIn(cache, PACKS);
  if (!gaps.length) return true;
  onSaving?.();
  await (downloading ??= download(cache, gaps).finally(() => (downloading = undefined)));
  return !(await gapsIn(await openCache(), PACKS)).length;
}

async function install(): Promise<void> {
  if (!(await complete())) throw new Error('The download was cut short');
}

async function dropOldFiles(): Promise<void> {
  // Another tab may still be running the old version's scripts, and a newer version may be arriving.
  const { installing, waiting } = self.registration;
  if ((await self.clients.matchAll()).length > 1 || installing || waiting) return;
  const cache = await openCache();
  const current = new Set([...FILES.values()].map(keyOf));
  await Promise.all((await cache.keys()).map((key) => current.has(key.url) || cache.delete(key)));
}

async function cached(path: string): Promise<Response | undefined> {
  const file = FILES.get(path);
  if (file) return caches.match(keyOf(file), { cacheName: CACHE });
  const isHashed = /^(_astro|pagefind)\//.test(path);
  return isHashed ? caches.match(ROOT + path, { cacheName: CACHE, ignoreSearch: true }) : undefined;
}

async function answer(request: Request): Promise<Response> {
  const { origin, pathname, search } = new URL(request.url);
  const path = (origin + pathname).slice(ROOT.length).replace(/(^|\/)index\.html$/, '$1');
  if (FILES.has(`${path}/`)) return Response.redirect(`${ROOT}${path}/${search}`);
  try {
    return (await cached(path)) ?? (await fetch(request));
  } catch {
    const notFound = request.mode === 'navigate' && (await cached('404.html'));
    return notFound ? new Response(notFound.body, { status: 404, headers: notFound.headers }) : Response.error();
  }
}

/** Runs behind a page that has already been answered, so that a poor signal never holds one up. */
async function giveWayIfReplaced({ request, resultingClientId }: FetchEvent): Promise<void> {
  if (!(await isReplaced(new URL(location.href), request.url))) return;
  const tab = await self.clients.get(resultingClientId);
  await self.registration.unregister();
  await caches.delete(CACHE);
  if (tab instanceof WindowClient) await tab.navigate(request.url);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim().then(dropOldFiles)));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(ROOT)) return;
  event.respondWith(answer(request));
  if (request.mode === 'navigate') event.waitUntil(giveWayIfReplaced(event));
});

self.addEventListener('message', (event) => {
  if ((event.data as Question) === 'take-over') return event.waitUntil(self.skipWaiting());
  const reply = (message: Reply): void => event.ports[0]?.postMessage(message);
  event.waitUntil(complete(() => reply('saving')).then(reply, () => reply(false)));
});
