import { renderSVG } from 'uqr';
import { element } from './element';
import { selectAll } from './select-all';
import type { Shared } from './share';
import { openSheet } from './sheet';

/** The largest QR code holds this many bytes at the lowest error correction. */
const QR_BYTES = 2953;

/** The source of an `<img>`. Nothing for a link that is too long. */
export const qrImage = (url: string): string | undefined =>
  url.length > QR_BYTES
    ? undefined
    : `data:image/svg+xml,${encodeURIComponent(renderSVG(url, { ecc: 'L', border: 4 }))}`;

function qrCode(url: string): HTMLElement {
  const src = qrImage(url);
  if (!src) return element('p', { className: 'notice' }, 'This link is too long for a QR code. Send it as text.');
  return element('img', { className: 'qr', alt: 'QR code of the link', src });
}

export function openShareSheet({ line, url }: Shared): void {
  const value = `${line}\n${url}`;
  const text = element('textarea', {
    className: 'share-text',
    ariaLabel: 'Link to copy',
    readOnly: true,
    rows: 4,
    value,
    onfocus: selectAll,
  });
  openSheet('Share', [qrCode(url), text]);
}
