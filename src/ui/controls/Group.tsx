import type { ComponentChildren, JSX } from 'preact';
import './controls.css';

/** Fields that belong together, such as one vehicle's. */
export function Group({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <fieldset class="group full">
      <legend>{label}</legend>
      <div class="fields">{children}</div>
    </fieldset>
  );
}
