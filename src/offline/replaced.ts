import { STALL_MS } from './watched-fetch';

/** Starts the name of our cache, and so is in the text of every version of the worker. */
export const CACHE_PREFIX = 'glovebox ';

const THIS_COMPUTER = /^(localhost|.+\.localhost|127\.[\d.]+|\[::1\])$/;

/**
 * Whether another site now has Glovebox's address: the host has no worker of ours, yet has a page to show. A browser
 * never removes a worker for that, so it would hide the other site for good.
 *
 * No answer, a redirect, an error or a 404 for everything is a bad connection or a sick host, when the offline copy
 * matters most. So is a host that gives one page for every address, unless it is this computer, where no portal or
 * holding page can come between.
 */
export async function isReplaced(worker: URL, page: string): Promise<boolean> {
  const isShown = async (url: URL | string): Promise<boolean> =>
    (await fetch(url, { cache: 'no-store', mode: 'same-origin' })).ok;
  try {
    const script = await fetch(worker, { cache: 'no-cache', redirect: 'error', signal: AbortSignal.timeout(STALL_MS) });
    const isScript = script.headers.get('Content-Type')?.includes('javascript');
    if (script.ok && isScript && (await script.text()).includes(CACHE_PREFIX)) return false;
    const isGone = script.ok ? THIS_COMPUTER.test(worker.hostname) : script.status === 404;
    return isGone && ((await isShown(page)) || (await isShown(new URL('./', worker))));
  } catch {
    return false;
  }
}
