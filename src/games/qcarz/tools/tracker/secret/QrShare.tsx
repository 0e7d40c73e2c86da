import type { ComponentChildren, JSX } from 'preact';
import { qrImage } from '@/browser/share-sheet';
import { share } from '@/browser/share';

interface Props {
  readonly line: string;
  /** For this tracker, on another phone. */
  readonly query: string;
  /** Further buttons. */
  readonly children?: ComponentChildren;
}

/** A line to read out, over the code that says the same. */
export function QrShare({ line, query, children }: Props): JSX.Element {
  const url = `${location.origin}${location.pathname}?${query}`;
  const src = qrImage(url);
  return (
    <div class="qr-share">
      <p>
        <b>{line}</b>
      </p>
      {src && <img class="qr" alt="QR code of the link" src={src} />}
      <p class="source">{url}</p>
      <div class="fields">
        {children}
        <button type="button" onClick={() => share({ line, url })}>
          Send the link
        </button>
      </div>
    </div>
  );
}
