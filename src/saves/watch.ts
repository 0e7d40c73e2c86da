import { KEY_PREFIX } from './keys';

/** An import or a clearing in another tab sends an event for each key. They are answered together, after a lull. */
const LULL_MS = 50;

/**
 * Calls back when another tab changes keys that start with `prefix`. It names none where they are not known: when
 * storage was wiped, or this page comes back after missing such news.
 */
export function watchSaves(changed: (keys: readonly string[]) => void, prefix = KEY_PREFIX): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let keys: string[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tell = (): void => {
    const told = keys;
    keys = [];
    if (!signal.aborted) changed(told);
  };
  const note = ({ key }: StorageEvent): void => {
    if (key !== null && !key.startsWith(prefix)) return;
    if (key) keys.push(key);
    clearTimeout(timer);
    timer = setTimeout(tell, LULL_MS);
  };
  addEventListener('storage', note, { signal });
  addEventListener('pageshow', ({ persisted }) => persisted && tell(), { signal });
  return () => listening.abort();
}
