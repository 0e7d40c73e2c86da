import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { closeOnBack } from '@/browser/history';
import { closeOnBackdrop } from '@/browser/backdrop';
import { CloseButton } from './CloseButton';
import '@/styles/sheet.css';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** When one sheet gives way to the next, focus still returns to what opened the first. */
let handedOn: Element | null = null;

/** A modal sheet over the page, open for as long as it is rendered. */
export function Sheet({ title, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = handedOn ?? document.activeElement;
    const shown = dialog.current;
    shown?.showModal();
    const release = closeOnBack(() => shown?.close());
    return () => {
      release();
      // A message about what was just applied outlasts the sheet.
      document.body.append(...(shown?.querySelectorAll('.toast') ?? []));
      handedOn = opener;
      queueMicrotask(() => {
        handedOn = null;
        if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
      });
    };
  }, []);
  return (
    <dialog class="sheet" aria-label={title} ref={dialog} onClose={onClose} onClick={closeOnBackdrop}>
      <header>
        <h2>{title}</h2>
        <CloseButton label="Close" onClick={() => dialog.current?.close()} />
      </header>
      {children}
    </dialog>
  );
}
