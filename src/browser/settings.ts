import { AWAKE_KEY, THEME_KEY } from '@/saves/keys';
import { readText, writeText } from '@/saves/storage';

export function offerTheme(choice: HTMLSelectElement): void {
  const { dataset } = document.documentElement;
  choice.value = dataset.theme ?? '';
  choice.onchange = () => writeText(THEME_KEY, (dataset.theme = choice.value));
}

/**
 * The browser drops a wake lock with each page and whenever the tab is hidden, so it is asked for again. Safari refuses
 * until the page has had a tap or a key.
 */
export function offerKeepAwake(toggle: HTMLInputElement): void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const apply = (): void => {
    const isWanted = toggle.checked && !document.hidden && 'wakeLock' in navigator;
    if (!isWanted) void lock?.then((held) => held?.release());
    lock = isWanted ? (lock ?? navigator.wakeLock.request().catch(() => (lock = undefined))) : undefined;
  };
  toggle.checked = readText(AWAKE_KEY) === '1';
  toggle.onchange = () => {
    writeText(AWAKE_KEY, toggle.checked ? '1' : '0');
    apply();
  };
  for (const type of ['visibilitychange', 'click', 'keydown']) document.addEventListener(type, apply);
  apply();
}
