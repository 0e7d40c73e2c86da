// The script of every page. It only listens; whatever is heavy loads on first use.
import { currentUrl, href } from './address';
import { guardDoubleTaps } from './double-taps';
import { followBack } from './history';
import { RULINGS_KEY } from '@/saves/keys';
import { listPage } from '@/saves/page-lists';
import { readText } from '@/saves/storage';
import { openMenu } from './menus';
import { markPins, pageOf } from './reading/pins';
import { offerKeepAwake, offerTheme } from './settings';
import { copy, share, showQr, type Shared } from './share';
import { fetched, reportLostScript } from './signal';
import { onTaps } from './taps';

const find = <Found extends HTMLElement>(selector: string): Found | null => document.querySelector<Found>(selector);

const actions = (): Promise<typeof import('./reading/page-actions')> => import('./reading/page-actions');
const sharedFrom = async (button: HTMLElement): Promise<Shared> => (await actions()).sharedFrom(button);

async function copyNotation(button: HTMLElement): Promise<void> {
  const text = button.closest('figure')?.querySelector('p');
  if (text && !(await copy(text.textContent))) getSelection()?.selectAllChildren(text);
}

onTaps({
  'a.cite': async (link) => (await fetched(import('./reading/preview')))?.preview((link as HTMLAnchorElement).href),
  '[data-dice]': async (button) => (await fetched(import('./reading/tap-to-roll')))?.tapToRoll(button),
  '[popovertarget]': openMenu,
  '[data-share]': (button) => share(sharedFrom(button)),
  '[data-qr]': (button) => showQr(sharedFrom(button)),
  '[data-pin]': async (button) => (await fetched(actions()))?.togglePin(button),
  '[data-copy]': copyNotation,
  '.prose :is(tr, h2, h3)[id]': async (part) => (await fetched(actions()))?.toggleSelection(part),
  '[data-print]': () => print(),
});

addEventListener('unhandledrejection', reportLostScript);
guardDoubleTaps();
followBack();
const { previews } = { ...history.state } as { previews?: string[] };
if (previews?.length) void import('./reading/preview').then(({ reopenPreviews }) => reopenPreviews(previews));

// A tool reads its keys from the tidied address. A mangled path or anchor has to be gone to.
const tidied = currentUrl();
if (tidied.pathname !== location.pathname || tidied.hash !== location.hash) location.replace(tidied);

async function markSaved(): Promise<void> {
  markPins();
  // Until the table or the link chooses a reading, a rule is right as it stands, and only a ruling's form needs a script.
  const mayDiffer = readText(RULINGS_KEY) || location.search;
  if (find(mayDiffer ? '[data-switch]' : 'fieldset[data-switch]'))
    (await import('./reading/switch-marks')).markSwitches();
}
for (const type of ['previewed', 'storage', 'pageshow']) addEventListener(type, markSaved);
void markSaved();

const pin = find('[data-pin]');
if (pin) listPage('recent', pageOf(pin), true);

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
