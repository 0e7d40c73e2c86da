import type { Question, Reply } from '@/offline/messages';
import { href } from './address';
import { toast } from './toast';
import { updateOffer } from './update-offer';

const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 60_000;

const SAVING = 'Saving for offline use…';
const NOT_READY = 'Not yet saved for offline use. Trying again…';

/** Whether a worker has all its files, once it has fetched any that it lacked. */
function completes(worker: ServiceWorker, onSaving?: () => void): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage('check' satisfies Question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<Reply>) => (data === 'saving' ? onSaving?.() : resolve(data));
  });
}

/** Whether a new worker got all its files. */
function installs(worker: ServiceWorker): Promise<boolean> {
  return new Promise((resolve) => worker.addEventListener('statechange', () => resolve(worker.state !== 'redundant')));
}

/** Saves the whole site for use with no signal, says how that stands in `status`, and offers new versions. */
export function keepOffline(status: HTMLElement, registered?: ServiceWorkerRegistration): void {
  const workers = navigator.serviceWorker;
  let retryMs = FIRST_RETRY_MS;
  let timer: number | undefined;
  /** The version that this page belongs to, which another tab may replace. */
  let own = workers.controller;
  let isOffering = false;

  const say = (text: string): void => {
    if (!isOffering) status.textContent = text;
  };

  function offer(registration: ServiceWorkerRegistration): void {
    isOffering = true;
    status.replaceChildren(updateOffer(registration));
  }

  async function saveThisVersion(registration: ServiceWorkerRegistration): Promise<boolean> {
    if (!registration.active) {
      say(SAVING);
      if (!(registration.installing ? await installs(registration.installing) : registration.waiting)) return false;
      await workers.ready;
      toast('Every rule and tool now works with no signal.');
    }
    return !!registration.active && completes(registration.active, () => say(SAVING));
  }

  async function saveNextVersion(registration: ServiceWorkerRegistration): Promise<boolean> {
    // With no signal there is no new version to look for, which is no failure.
    if (!registration.installing && !registration.waiting) await registration.update().catch(() => undefined);
    if (registration.installing && !(await installs(registration.installing))) return false;
    if (!registration.waiting) return true;
    if (!(await completes(registration.waiting))) return false;
    offer(registration);
    return true;
  }

  async function attempt(known?: ServiceWorkerRegistration): Promise<boolean> {
    const registration = known ?? (await workers.register(href('/sw.js')));
    const isSaved = await saveThisVersion(registration);
    say(isSaved ? 'Ready offline.' : NOT_READY);
    if (!registration.active) return false;
    own ??= registration.active;
    if (own !== registration.active) offer(registration);
    // A version that cannot mend its cache may have left the host, and then the next one is the cure.
    return (await saveNextVersion(registration)) && isSaved;
  }

  async function run(known?: ServiceWorkerRegistration): Promise<void> {
    if (await attempt(known).catch(() => say(NOT_READY))) return;
    clearTimeout(timer);
    timer = window.setTimeout(run, retryMs);
    retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
  }

  // Dice need nothing else, so they can roll even if the signal goes before the packs have come.
  if (!own) import('./reading/tap-to-roll').catch(() => undefined);
  addEventListener('online', () => run());
  // An installed app is more often brought forward than reloaded.
  document.addEventListener('visibilitychange', () => document.hidden || run());
  void run(registered);
}
