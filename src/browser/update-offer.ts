import type { Question } from '@/offline/messages';
import { UPDATE_PUT_OFF_KEY } from '@/saves/keys';
import { readText, writeText } from '@/saves/storage';
import { element } from './element';

/** Longer than an evening's play. */
const PUT_OFF_MS = 12 * 3_600_000;

/** With none waiting, another tab has already put the new version in charge. */
function update({ waiting }: ServiceWorkerRegistration): void {
  if (!waiting) return location.reload();
  waiting.addEventListener('statechange', () => waiting.state === 'activated' && location.reload());
  waiting.postMessage('take-over' satisfies Question);
}

/** The offer floats over every page until it is put off, and then waits in the footer. */
export function updateOffer(registration: ServiceWorkerRegistration): HTMLElement {
  const take = element('button', { onclick: () => update(registration) }, 'Update');
  const offer = element('div', {}, 'A new version is ready. ', take);
  if (Date.now() - Number(readText(UPDATE_PUT_OFF_KEY)) < PUT_OFF_MS) return offer;
  const later = element('button', {}, 'Later');
  later.onclick = () => {
    later.remove();
    offer.className = '';
    writeText(UPDATE_PUT_OFF_KEY, String(Date.now()));
  };
  offer.className = 'toast';
  offer.append(later);
  return offer;
}
