import type { ChoiceField, FlagField, NumberField } from '@/core/fields';
import type { Fields, Values } from '@/core/link';
import { fieldsOf } from './lexicon';
import { amountOf } from './units';
import type { Sum } from './words';

/** One input in a few words: "range 45 yd", "no rain". */
export function told(sum: Sum, key: string, values: Values<Fields>): string {
  const own = sum.tell?.[key]?.(values);
  if (own) return own;
  const field = fieldsOf(sum)[key] as NumberField | ChoiceField | FlagField;
  const value = values[key];
  // "A’s speed" keeps its capital.
  const label = field.label.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase());
  if (field.kind === 'flag') return value ? label : label.replace(/^(.*: )?/, '$1no ');
  if (field.kind === 'number') return `${label} ${amountOf(value as number, field.unit)}`;
  return `${label}: ${field.options.find((option) => option.value === value)?.label ?? ''}`;
}
