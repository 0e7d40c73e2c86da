import { closeOnBackdrop } from './backdrop';
import { closeOnBack } from './history';

/** A menu is written as a popover, which opens with no script. Safari 16 has none, so the script opens it as a dialog. */
export function openMenu(button: HTMLElement): void {
  const menu = document.getElementById(button.getAttribute('popovertarget') ?? '') as HTMLDialogElement;
  menu.removeAttribute('popover');
  menu.onclick = (event) => ((event.target as Element).closest('a') ? menu.close() : closeOnBackdrop(event));
  menu.addEventListener(
    'close',
    closeOnBack(() => menu.close()),
    { once: true },
  );
  menu.showModal();
}
