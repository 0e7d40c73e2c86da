import type { JSX } from 'preact';
import { share, showQr, type Shared } from '@/browser/share';
import { QR, SHARE } from '@/browser/icons';
import { Icon } from './Icon';

interface Props {
  readonly line: string;
  /** The whole address, worked out on the tap. */
  readonly url: () => string | Promise<string>;
  readonly label?: string;
  readonly disabled?: boolean;
}

export function Share({ line, url, label = 'Share', disabled }: Props): JSX.Element {
  const send = (how: (shared: Shared) => Promise<void>) => async () => how({ line, url: await url() });
  return (
    <>
      <button type="button" class="qr-button" aria-label="QR code" disabled={disabled} onClick={send(showQr)}>
        <Icon of={QR} />
      </button>
      <button type="button" class="share-button" disabled={disabled} onClick={send(share)}>
        <Icon of={SHARE} />
        {label}
      </button>
    </>
  );
}
