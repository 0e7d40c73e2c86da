import { href } from '../address';
import { selectedNear } from './selection';
import type { Shared } from '../share';

/** As it reads, with the mark of a ruling spelled out. */
function wordsOf(part: Element | null | undefined): string {
  const copy = part?.cloneNode(true) as Element | undefined;
  for (const mark of copy?.querySelectorAll('.ours sup') ?? []) mark.replaceWith(` (${mark.textContent.trim()})`);
  return copy?.textContent.replace(/\s+/g, ' ').trim() ?? '';
}

function rowWords(row: HTMLTableRowElement): string {
  const heads = row.closest('table')?.rows[0]?.cells;
  const cells = [...row.cells].map((cell, column) => [wordsOf(heads?.[column]), wordsOf(cell)]);
  const filled = cells.filter(([, words]) => words && words !== '—');
  return filled.map((pair) => pair.filter(Boolean).join(': ')).join(' · ');
}

function selectionLine(part: HTMLElement, title: string): string {
  if (part instanceof HTMLTableRowElement) {
    const caption = wordsOf(part.closest('.table')?.querySelector('.caption'));
    return `${caption.includes(title) ? caption : [title, caption].filter(Boolean).join(', ')}. ${rowWords(part)}`;
  }
  const next = part.nextElementSibling;
  return `${title}, ${wordsOf(part)}${next?.matches('p') ? `: ${wordsOf(next)}` : ''}`;
}

/** What Share sends from a page or preview: its selection or its gist, and any reading that the table has chosen there. */
export function sharedFrom(button: HTMLElement): Shared {
  const { line = '', title = '', path = '' } = button.parentElement?.dataset ?? {};
  const url = new URL(href(path), location.href);
  const selected = selectedNear(button);
  url.hash = selected?.id ?? '';
  const scope = button.closest('.preview, main');
  const changed = [...(scope?.querySelectorAll<HTMLElement>('[data-preview] [data-chosen]') ?? [])];
  const readings = changed.map(({ dataset }) => {
    url.searchParams.set(dataset.key ?? '', dataset.chosen ?? '');
    return `Our table plays it differently: ${dataset.reading}`;
  });
  // On a ruling's own page the gist is the standard verdict, which this table has put aside.
  const gist = changed.some((place) => place.matches('fieldset')) ? title : line;
  return { line: [selected ? selectionLine(selected, title) : gist, ...readings].join(' '), url: url.href };
}
