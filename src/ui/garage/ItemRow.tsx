import type { ComponentChildren, JSX } from 'preact';
import { CloseButton } from '../CloseButton';
import './item-row.css';

interface Props {
  readonly name: string;
  readonly onRemove: () => void;
  readonly children: ComponentChildren;
}

/** One thing that is fitted or carried: its fields, then its Remove button. */
export function ItemRow({ name, onRemove, children }: Props): JSX.Element {
  return (
    <div class="item-row full">
      {children}
      <CloseButton label={`Remove ${name}`} onClick={onRemove} />
    </div>
  );
}
