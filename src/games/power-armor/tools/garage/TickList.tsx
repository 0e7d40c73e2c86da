import type { JSX } from 'preact';
import { flagField } from '@/core/fields';
import { Flag } from '@/ui/controls/Flag';

interface Props<Id> {
  readonly offered: readonly Id[];
  readonly ticked: readonly Id[];
  readonly label: (id: Id) => string;
  readonly onChange: (ticked: Id[]) => void;
}

/** Accessories to tick. The list that comes back keeps the order in which they are offered. */
export function TickList<Id extends string>({ offered, ticked, label, onChange }: Props<Id>): JSX.Element {
  const flags = offered.map((id) => (
    <Flag
      key={id}
      field={flagField(label(id))}
      value={ticked.includes(id)}
      onChange={(isOn) => onChange(offered.filter((each) => (each === id ? isOn : ticked.includes(each))))}
    />
  ));
  return <>{flags}</>;
}
