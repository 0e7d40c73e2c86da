import type { JSX } from 'preact';
import { Select } from '@/ui/controls/Choice';
import { CiteLink } from '@/ui/CiteLink';
import { Group } from '@/ui/controls/Group';
import { NumberInput } from '@/ui/controls/NumberInput';
import { TextInput } from '@/ui/controls/TextInput';
import type { Extra } from '../../rules/design/design';
import { DESIGN_FIELDS as FIELDS, MOST_EXTRAS } from './design-fields';

const NEW_EXTRA: Extra = { kind: 'hand-weapon', name: '', cost: 0, weightLb: 0 };

interface Props {
  readonly extras: readonly Extra[];
  readonly onChange: (extras: readonly Extra[]) => void;
}

export function ExtrasEditor({ extras, onChange }: Props): JSX.Element {
  const items = extras.map((extra, place) => {
    const set = (change: Partial<Extra>): void => onChange(extras.with(place, { ...extra, ...change }));
    return (
      <Group label={`Item ${place + 1}`}>
        <Select field={FIELDS.kind} value={extra.kind} onChange={(kind) => set({ kind })} />
        <TextInput field={FIELDS.name} value={extra.name} onChange={(name) => set({ name })} />
        <NumberInput field={FIELDS.cost} value={extra.cost} onChange={(cost) => set({ cost })} />
        <NumberInput field={FIELDS.weightLb} value={extra.weightLb} onChange={(weightLb) => set({ weightLb })} />
        <button type="button" onClick={() => onChange(extras.toSpliced(place, 1))}>
          Remove item {place + 1}
        </button>
      </Group>
    );
  });
  return (
    <div class="fields">
      <p class="source">
        Hand weapons, stowed items, AP grenades and infrared shielding are priced in{' '}
        <CiteLink cite="ruling:other-books">other books</CiteLink>, so you enter their figures.
      </p>
      {items}
      <button
        type="button"
        class="full"
        disabled={extras.length >= MOST_EXTRAS}
        onClick={() => onChange([...extras, NEW_EXTRA])}
      >
        Add an item
      </button>
    </div>
  );
}
