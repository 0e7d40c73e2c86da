import type { JSX } from 'preact';
import { choiceField } from '@/core/fields';
import { Select } from '../controls/Choice';

interface Props<Vehicle> {
  readonly label: string;
  readonly others: readonly Vehicle[];
  readonly chosen?: Vehicle;
  readonly onChange: (vehicle?: Vehicle) => void;
}

/** Picks another vehicle in the fight, or something that has no card. */
export function Opponent<Vehicle extends { readonly id: number; readonly name: string }>(
  props: Props<Vehicle>,
): JSX.Element {
  const { label, others, chosen, onChange } = props;
  const options = [
    ...others.map(({ id, name }) => ({ value: String(id), label: name })),
    { value: '', label: 'Something else' },
  ];
  return (
    <Select
      field={choiceField({ label, options, default: '' })}
      value={String(chosen?.id ?? '')}
      onChange={(value) => onChange(others.find(({ id }) => String(id) === value))}
    />
  );
}
