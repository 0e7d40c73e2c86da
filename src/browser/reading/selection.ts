// One row or heading of a page is selected: the one that its address names, or the last that was tapped or rolled.
// A preview has a selection and an address of its own.
import { rewriteEntry } from '../history';

const scopeOf = (part: Element): Element => part.closest('.preview, main') ?? document.body;

/** The selection of the page or preview that holds this element. */
export function selectedNear(part: Element): HTMLElement | null {
  const scope = scopeOf(part);
  return scope.querySelector('.lit') ?? scope.querySelector(':not(.retargeted *):is(tr, h2, h3):target');
}

function mark(part: Element, isSelected: boolean): void {
  const scope = scopeOf(part);
  scope.querySelector('.lit')?.classList.remove('lit');
  part.classList.toggle('lit', isSelected);
  const anchor = isSelected ? part.id : '';
  const previewed = scope.querySelector<HTMLAnchorElement>('.open-page');
  if (previewed) return void (previewed.hash = anchor);
  // Rewriting the address leaves `:target` where it was.
  scope.classList.add('retargeted');
  rewriteEntry({}, Object.assign(new URL(location.href), { hash: anchor }));
}

export const select = (part: Element): void => mark(part, true);

/** A second tap lets go of it, so that Share sends the whole rule again. */
export const toggleSelection = (part: Element): void => mark(part, selectedNear(part) !== part);

addEventListener('hashchange', () => {
  document.querySelector('main .lit')?.classList.remove('lit');
  document.querySelector('.retargeted')?.classList.remove('retargeted');
});
