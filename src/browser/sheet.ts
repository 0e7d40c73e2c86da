import styles from '@/styles/sheet.css?inline';
import { closeOnBackdrop } from './backdrop';
import { element } from './element';
import { closeOnBack } from './history';
import { closeButton } from './close-button';

// This loads with the first sheet, so a page that never opens one does without its styles.
document.head.prepend(element('style', {}, styles));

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
