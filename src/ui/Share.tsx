import type { JSX } from 'preact';
import { share, showQr, type Shared, type Soon } from '@/browser/share';
import { QR, SHARE } from '@/browser/icons';
import { Icon } from './Icon';

interface Props {
  readonly line: string;
  /** The whole address, worked out on the tap. */
  readonly url: () => Soon<string>;
  readonly label?: string;
  readonly disabled?: boolean;
}

export function Share({ line, url, label = 'Share', disabled }: Props): JSX.Element {
  const shared = async (): Promise<Shared> => ({ line, url: await url() });
  return (
    <>
      <button type="button" class="qr-button" aria-label="QR code" disabled={disabled} onClick={() => showQr(shared())}>
        <Icon of={QR} />
      </button>
      <button type="button" class="share-button" disabled={disabled} onClick={() => share(shared())}>
        <Icon of={SHARE} />
        {label}
      </button>
    </>
  );
}
