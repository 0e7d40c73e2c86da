import { KEY_PREFIX } from './keys';

/** Calls back when another tab saves, with the key if known, and when this page comes back after missing such news. */
export function watchSaves(changed: (key?: string) => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener('storage', ({ key }) => (key ?? KEY_PREFIX).startsWith(KEY_PREFIX) && changed(key ?? undefined), {
    signal,
  });
  addEventListener('pageshow', ({ persisted }) => persisted && changed(), { signal });
  return () => listening.abort();
}
