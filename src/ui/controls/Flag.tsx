import type { JSX } from 'preact';
import type { FlagField } from '@/core/fields';
import type { Bound } from './bound';
import './controls.css';

export function Flag({ field, value, onChange, name, label = field.label }: Bound<FlagField>): JSX.Element {
  return (
    <label class="toggle flag">
      <input
        type="checkbox"
        name={name}
        checked={value}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}
