import type { JSX } from 'preact';
import type { TextField } from '@/core/fields';
import type { Bound } from './bound';
import './controls.css';

export function TextInput({ field, value, onChange, name, label = field.label }: Bound<TextField>): JSX.Element {
  return (
    <label class="field">
      <span class="label">{label}</span>
      <input
        name={name}
        value={value}
        maxLength={field.maxLength}
        autocomplete="off"
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}
