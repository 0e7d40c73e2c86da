import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import type { ChoiceField, Option } from '@/core/fields';
import type { Bound } from './bound';
import './controls.css';

interface Props<Value extends string> extends Bound<ChoiceField<Value>> {
  /** Fewer than the field's own, where others do not apply. */
  readonly options?: readonly Option<Value>[];
}

/** A few options, as one-tap buttons. `isAwaited` is for a die that is still to be entered. */
export function Choice<Value extends string>(props: Props<Value> & { readonly isAwaited?: boolean }): JSX.Element {
  const { field, value, onChange, label = field.label, options = field.options } = props;
  const ownName = useId();
  return (
    <fieldset class="field full" data-awaited={props.isAwaited || undefined}>
      <legend class="label">{label}</legend>
      <div class="buttons">
        {options.map((option) => (
          <label class="toggle" key={option.value}>
            <input
              type="radio"
              name={props.name ?? ownName}
              value={option.value}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** The `<option>`s of a list, under their groups' headings. */
export function Options({ of }: { readonly of: readonly Option[] }): JSX.Element {
  // A list may hold hundreds of saved designs, which a tap elsewhere should not redraw.
  const groups = useMemo(
    () =>
      [...new Set(of.map(({ group }) => group))].map((heading) => {
        const options = of
          .filter(({ group }) => group === heading)
          .map(({ value, label }) => <option value={value}>{label}</option>);
        return heading ? <optgroup label={heading}>{options}</optgroup> : options;
      }),
    [of],
  );
  return <>{groups}</>;
}

/** Many options, as a list. */
export function Select<Value extends string>(props: Props<Value>): JSX.Element {
  const { field, value, onChange, name, label = field.label, options = field.options } = props;
  return (
    <label class="field">
      <span class="label">{label}</span>
      <select name={name} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value as Value)}>
        <Options of={options} />
      </select>
    </label>
  );
}
