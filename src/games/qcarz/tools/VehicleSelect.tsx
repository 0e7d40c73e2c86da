import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { choiceField } from '@/core/fields';
import type { Bound } from '@/ui/controls/bound';
import { Select } from '@/ui/controls/Choice';
import { useVehicles } from './use-vehicles';
import type { VehicleField } from './vehicle-field';

/** Picks a saved design, a stock car or a piece of traffic. One that came in a link is listed too. */
export function VehicleSelect({ field, value, onChange, name }: Bound<VehicleField>): JSX.Element {
  const vehicles = useVehicles();
  const text = field.print(value);
  const options = useMemo(() => {
    const listed = vehicles.map(({ group, vehicle }) => ({ group, value: field.print(vehicle), label: vehicle.name }));
    const isLinked = value && !listed.some((option) => option.value === text);
    return [{ value: '', label: 'Any' }, ...(isLinked ? [{ value: text, label: value.name }] : []), ...listed];
  }, [vehicles, text]);
  // By way of its text, so that the vehicle is the very one that a reload or a shared link gives.
  const pick = (picked: string): void => {
    const parsed = field.parse(picked);
    if ('value' in parsed) onChange(parsed.value);
  };
  return (
    <Select
      field={choiceField({ label: field.label, options, default: '' })}
      name={name}
      value={text}
      onChange={pick}
    />
  );
}
