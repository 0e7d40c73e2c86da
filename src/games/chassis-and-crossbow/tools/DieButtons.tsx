import type { JSX } from 'preact';
import { choiceField, type DieField } from '@/core/fields';
import type { Bound } from '@/ui/controls/bound';
import { Choice } from '@/ui/controls/Choice';

const PIPS = ['1', '2', '3', '4', '5', '6'].map((value) => ({ value, label: value }));

/** One die, as a button for each face. */
export function DieButtons({ field, name, label = field.label, value, onChange }: Bound<DieField>): JSX.Element {
  return (
    <Choice
      name={name}
      field={choiceField<string>({ label, options: PIPS, default: '' })}
      isAwaited={value === null}
      value={field.print(value)}
      onChange={(face) => onChange(Number(face))}
    />
  );
}
