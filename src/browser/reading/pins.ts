import { readPages, type ListedPage } from '@/saves/page-lists';

/** The page that a Pin button stands for, which in a preview is not the one in the address. */
export function pageOf(pin: HTMLElement): ListedPage {
  const { path = '', title = '', gameTitle: game = '' } = pin.parentElement?.dataset ?? {};
  return { path, title, game };
}

export function markPins(): void {
  for (const pin of document.querySelectorAll<HTMLElement>('[data-pin]'))
    pin.setAttribute('aria-pressed', String(readPages('pinned').some(({ path }) => path === pageOf(pin).path)));
}
