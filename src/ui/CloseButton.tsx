import type { JSX } from 'preact';
import { CLOSE } from '@/browser/close-button';
import { Icon } from './Icon';

interface Props {
  readonly label: string;
  readonly onClick: JSX.MouseEventHandler<HTMLButtonElement>;
}

export function CloseButton({ label, onClick }: Props): JSX.Element {
  return (
    <button type="button" aria-label={label} onClick={onClick}>
      <Icon of={CLOSE} />
    </button>
  );
}
