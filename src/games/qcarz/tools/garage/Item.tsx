import type { ComponentChildren, JSX, TargetedMouseEvent } from 'preact';
import { CloseButton } from '@/ui/CloseButton';

interface Props {
  readonly title: string;
  readonly onRemove: () => void;
  readonly children: ComponentChildren;
}

/** One of several engines, weapons or house items. */
export function Item({ title, onRemove, children }: Props): JSX.Element {
  const remove = ({ currentTarget }: TargetedMouseEvent<HTMLElement>): void => {
    // The keyboard's focus would otherwise go with the button.
    currentTarget.closest('.part')?.querySelector('button')?.focus({ preventScroll: true });
    onRemove();
  };
  return (
    <div class="item full" role="group" aria-label={title}>
      <header>
        <h3>{title}</h3>
        <CloseButton label={`Remove ${title}`} onClick={remove} />
      </header>
      <div class="fields">{children}</div>
    </div>
  );
}
