import { element } from './element';
import { closeButton } from './close-button';

const SHOWN_MS = 4000;
let box: HTMLElement | undefined;
let timer: number | undefined;

/** A short message at the foot of the screen. One with buttons stays until it is closed or replaced. */
export function toast(...content: (Node | string)[]): void {
  const shown = (box ??= element('div', { className: 'toast', role: 'status' }));
  // Everything outside an open sheet is inert.
  const host = [...document.querySelectorAll('dialog[open]:not(.menu)')].at(-1) ?? document.body;
  if (shown.parentNode !== host) host.append(shown);
  shown.replaceChildren(...content);
  const close = (): void => shown.replaceChildren();
  clearTimeout(timer);
  if (content.every((part) => typeof part === 'string')) timer = window.setTimeout(close, SHOWN_MS);
  else shown.append(Object.assign(closeButton('Dismiss'), { onclick: close }));
}
