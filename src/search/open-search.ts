// Runs on every page. Search itself loads on first use.
import { fetched } from '@/browser/signal';
import { onTaps } from '@/browser/taps';

/** A phone raises its keyboard only during the tap, so an unseen box takes the focus until search has loaded. */
function openSearch(): void {
  const open = document.querySelector<HTMLElement>('.search input, .stand-in');
  if (open) return open.focus();
  const standIn = document.body.appendChild(document.createElement('input'));
  standIn.className = 'stand-in';
  standIn.style.cssText = 'position:fixed;top:0;opacity:0';
  standIn.focus();
  void fetched(import('./search-sheet'))
    .then((sheet) => sheet?.openSearchSheet(standIn))
    .finally(() => standIn.remove());
}

addEventListener('keydown', (event) => {
  const isTyping = (event.target as Element).matches('textarea, input:not([type=radio], [type=checkbox])');
  if (event.ctrlKey || event.metaKey ? event.key !== 'k' : event.key !== '/' || isTyping) return;
  event.preventDefault();
  openSearch();
});

onTaps({ '[data-search]': openSearch });
