// What a tap on a reading page does. It loads with the first.
import { listPage } from '@/saves/page-lists';
import { NOT_SAVED } from '@/saves/storage';
import { markPins, pageOf } from './pins';
import { toast } from '../toast';

export { toggleSelection } from './selection';
export { sharedFrom } from './page-words';

export function togglePin(button: HTMLElement): void {
  const isPinned = button.getAttribute('aria-pressed') !== 'true';
  if (!listPage('pinned', pageOf(button), isPinned)) return toast(NOT_SAVED);
  markPins();
  toast(isPinned ? 'Pinned to the home page.' : 'Unpinned.');
}
