import { element } from './element';
import { closeOnBack } from './history';
import { closeButton } from './icons';

/** Closes a sheet on a tap outside it. A tap on its own padding lands on the dialog too, so the place decides. */
export function closeOnBackdrop(event: MouseEvent): void {
  const { target, clientX, clientY } = event;
  if (!(target instanceof HTMLDialogElement)) return;
  const { top, left, right, bottom } = target.getBoundingClientRect();
  if (clientY < top || clientY > bottom || clientX < left || clientX > right) target.close();
}

/** Opens a modal sheet over the page. It leaves the document when it closes, with `back` as its value if Back did that. */
export function openSheet(title: string, content: readonly Node[]): HTMLDialogElement {
  const close = Object.assign(closeButton('Close'), { autofocus: true });
  const header = element('header', {}, element('h2', {}, title), close);
  const sheet = element(
    'dialog',
    { className: 'sheet', ariaLabel: title, onclick: closeOnBackdrop },
    header,
    ...content,
  );
  close.onclick = () => sheet.close();
  sheet.addEventListener(
    'close',
    closeOnBack(() => sheet.close('back')),
  );
  sheet.addEventListener('close', () => sheet.remove());
  document.body.append(sheet);
  sheet.showModal();
  return sheet;
}
