// What a tap on a reading page does. It loads with the first.
import { listPage } from '@/saves/page-lists';
import { NOT_SAVED } from '@/saves/storage';
import { sharedFrom } from './page-words';
import { markPins, pageOf } from './pins';
import { copy, share, showQr } from './share';
import { toast } from './toast';

export { toggleSelection } from './selection';
export const sharePage = (button: HTMLElement): Promise<void> => share(sharedFrom(button));
export const showPageQr = (button: HTMLElement): Promise<void> => showQr(sharedFrom(button));

export function togglePin(button: HTMLElement): void {
  const isPinned = button.getAttribute('aria-pressed') !== 'true';
  if (!listPage('pinned', pageOf(button), isPinned)) return toast(NOT_SAVED);
  markPins();
  toast(isPinned ? 'Pinned to the home page.' : 'Unpinned.');
}

export async function copyNotation(button: HTMLElement): Promise<void> {
  const text = button.closest('figure')?.querySelector('p');
  if (text && !(await copy(text.textContent))) getSelection()?.selectAllChildren(text);
}
