import { href } from '@/browser/address';
import { element } from '@/browser/element';
import { adoptStyles, fetchPage } from '@/browser/reading/other-page';
import { closeOnBackdrop } from '@/browser/backdrop';
import { loadSearch } from './load';
import { runPanel } from './panel';
import { closeButton } from '@/browser/close-button';

/**
 * Opens the search page over this one, at its own address. A phone raises its keyboard only during a tap, so
 * `standIn` has held the focus since then, and has whatever was typed meanwhile.
 */
export async function openSearchSheet(standIn: HTMLInputElement): Promise<void> {
  void loadSearch();
  const page = await fetchPage(href('/search/'));
  if (!page) return;
  const form = page.querySelector<HTMLFormElement>('form.search');
  if (!form) return location.assign(href('/search/'));

  const close = closeButton('Close');
  const sheet = element(
    'dialog',
    { className: 'sheet search-sheet', ariaLabel: 'Search', onclick: closeOnBackdrop },
    form,
  );
  form.querySelector('.search-bar')?.append(close);
  close.onclick = () => sheet.close();
  // In a search box, Escape would only clear the text.
  sheet.onkeydown = ({ key }) => void (key === 'Escape' && sheet.close());
  adoptStyles(page);

  history.pushState({ isSearch: true }, '', href('/search/'));
  sheet.onclose = () => {
    sheet.remove();
    if (history.state?.isSearch) history.back();
  };
  document.body.append(sheet);
  sheet.showModal();
  runPanel(form, new URLSearchParams({ q: standIn.value, game: document.documentElement.dataset.game ?? '' }));
}

addEventListener('popstate', () => {
  const sheet = document.querySelector<HTMLDialogElement>('.search-sheet');
  if (!history.state?.isSearch) sheet?.close();
  else if (!sheet) location.reload();
});
