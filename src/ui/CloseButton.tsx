import type { JSX } from 'preact';
import { CLOSE } from '@/browser/icons';
import { Icon } from './Icon';

export function CloseButton({ label, onClick }: { readonly label: string; readonly onClick: () => void }): JSX.Element {
  return (
    <button type="button" aria-label={label} onClick={onClick}>
      <Icon of={CLOSE} />
    </button>
  );
}
