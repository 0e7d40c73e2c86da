// The script of every page. It only listens; whatever is heavy loads on first use.
import { currentPath, currentUrl, href } from './address';
import { guardDoubleTaps } from './double-taps';
import { followBack } from './history';
import { listPage, readPages } from '@/saves/page-lists';
import { offerKeepAwake, offerTheme } from './settings';
import { copy, share, showQr, type Shared } from './share';
import { fetched, reportLostScript } from './signal';
import { NOT_SAVED } from '@/saves/storage';
import { onTaps } from './taps';
import { toast } from './toast';

const find = <Found extends HTMLElement>(selector: string): Found | null => document.querySelector<Found>(selector);

const thisPage = {
  path: currentPath(),
  title: find('h1')?.textContent ?? '',
  game: find('.bar .game')?.textContent ?? '',
};

const shared = (button: HTMLElement): Shared => ({
  line: button.parentElement?.dataset.line ?? document.title,
  url: location.origin + location.pathname + location.hash,
});

function togglePin(button: HTMLElement): void {
  const isPinned = button.ariaPressed !== 'true';
  if (!listPage('pinned', thisPage, isPinned)) return toast(NOT_SAVED);
  button.ariaPressed = String(isPinned);
  toast(isPinned ? 'Pinned to the home page.' : 'Unpinned.');
}

async function copyNotation(button: HTMLElement): Promise<void> {
  const text = button.closest('figure')?.querySelector('p');
  if (text && !(await copy(text.textContent))) getSelection()?.selectAllChildren(text);
}

onTaps({
  'a.cite': async (link) => (await fetched(import('./preview')))?.preview((link as HTMLAnchorElement).href),
  '[data-dice]': async (button) => (await fetched(import('./tap-to-roll')))?.tapToRoll(button),
  '[data-share]': (button) => share(shared(button)),
  '[data-qr]': (button) => showQr(shared(button)),
  '[data-pin]': togglePin,
  '[data-copy]': copyNotation,
  '[data-print]': () => print(),
});

addEventListener('unhandledrejection', reportLostScript);
guardDoubleTaps();
followBack();
const { previews } = { ...history.state } as { previews?: string[] };
if (previews?.length) void import('./preview').then(({ reopenPreviews }) => reopenPreviews(previews));

// A tool reads its keys from the tidied address. A mangled path or anchor has to be gone to.
const tidied = currentUrl();
if (tidied.pathname !== location.pathname || tidied.hash !== location.hash) location.replace(tidied);

async function markSwitches(): Promise<void> {
  if (find('[data-switch]')) (await import('./switch-marks')).markSwitches();
}
addEventListener('previewed', markSwitches);
void markSwitches();

const pin = find('[data-pin]');
if (pin) {
  pin.ariaPressed = String(readPages('pinned').some(({ path }) => path === thisPage.path));
  listPage('recent', thisPage, true);
}

document.querySelectorAll<HTMLSelectElement>('[data-theme-choice]').forEach(offerTheme);
document.querySelectorAll<HTMLInputElement>('[data-awake]').forEach(offerKeepAwake);

const RETRY_MS = 5000;

function startOffline(status: HTMLElement): void {
  navigator.serviceWorker
    .register(href('/sw.js'))
    .then(async (registration) => (await import('./offline')).keepOffline(status, registration))
    .catch(() => setTimeout(startOffline, RETRY_MS, status));
}

// The download waits until the page is usable. Over plain HTTP there is no service worker.
addEventListener('load', () => {
  const status = find('#offline');
  if (status && import.meta.env.PROD && 'serviceWorker' in navigator) setTimeout(startOffline, 1000, status);
});
