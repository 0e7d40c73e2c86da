import { choiceField, type ChoiceField, type Field } from '@/core/fields';
import type { Bound } from '@/ui/controls/bound';
import type { Design } from '../../rules/design/design';

/** Ties controls to the properties of a design, an engine or a weapon. */
export const binder =
  <Of extends object>(of: Of, edit: (change: Partial<Of>) => void) =>
  <Key extends keyof Of, Control extends Field<Of[Key]>>(key: Key, field: Control): Bound<Control> => ({
    field,
    value: of[key],
    onChange: (value) => edit({ [key]: value } as unknown as Partial<Of>),
  });

export function choiceOf<const Id extends string>(
  label: string,
  ids: readonly [Id, ...Id[]],
  name: (id: Id) => string,
): ChoiceField<Id> {
  return choiceField({ label, options: ids.map((value) => ({ value, label: name(value) })), default: ids[0] });
}

/** A motorcycle is offered only what it may have, and whatever an imported one has anyway. */
export function narrowed<Id extends string>(
  { vehicle }: Design,
  bound: Bound<ChoiceField<Id>>,
  forMotorcycle: readonly NoInfer<Id>[],
): Bound<ChoiceField<Id>> {
  const options = bound.field.options.filter(
    ({ value }) => vehicle === 'car' || value === bound.value || forMotorcycle.includes(value),
  );
  return { ...bound, field: { ...bound.field, options } };
}

export const replaced = <Item>(list: readonly Item[], index: number, change: Partial<Item>): Item[] =>
  list.map((item, i) => (i === index ? { ...item, ...change } : item));

export const without = <Item>(list: readonly Item[], index: number): Item[] => list.filter((_, i) => i !== index);
