import { toChildArray, type ComponentChildren, type JSX, type VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Field } from '@/core/fields';
import type { Bound } from './bound';
import './controls.css';

interface Props {
  readonly label: string;
  /** Bound controls, each a direct child. */
  readonly children: ComponentChildren;
}

/** Seldom-used fields, folded away. One that is off its default stays in view, so that nothing counts unseen. */
export function Folded({ label, children }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  // Once shown, a field stays until the next fold, so that it cannot vanish under a finger.
  const shown = useRef(new Set<Field | undefined>()).current;
  const controls = toChildArray(children) as VNode<Partial<Bound<Field>>>[];
  for (const { props } of controls)
    if (props.field && !(props.isDefault ?? props.value === props.field.default)) shown.add(props.field);
  const toggle = (): void => {
    shown.clear();
    setOpen(!isOpen);
  };
  return (
    <>
      <button type="button" class="fold full" aria-expanded={isOpen} onClick={toggle}>
        {label}
      </button>
      {controls.map((control) => (isOpen || shown.has(control.props.field)) && control)}
    </>
  );
}
