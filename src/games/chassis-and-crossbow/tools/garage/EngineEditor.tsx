import type { JSX } from 'preact';
import { choiceField } from '@/core/fields';
import { dollars } from '@/core/format';
import { Select } from '@/ui/controls/Choice';
import { CiteLink } from '@/ui/CiteLink';
import { Flag } from '@/ui/controls/Flag';
import { Group } from '@/ui/controls/Group';
import { NumberInput } from '@/ui/controls/NumberInput';
import type { Engine } from '../../rules/design';
import { STOCK_DESIGNS } from '../../rules/samples';
import { FIELDS } from './design-fields';
import type { Editing } from './editing';

const DONORS = STOCK_DESIGNS.map(({ id, name, design: { engine } }) => ({
  value: id,
  label: `${name}: ${engine.cubicInches} cu. in., ${dollars(engine.cost)}`,
  engine,
})).toSorted((a, b) => a.engine.cubicInches - b.engine.cubicInches);
const DONOR = choiceField({
  label: 'Take a sample’s engine',
  options: [{ value: '', label: 'Your own figures' }, ...DONORS],
  default: '',
});

const FIGURES = [
  ['cost', 'Engine cost'],
  ['weightLb', 'Engine weight'],
  ['cubicInches'],
  ['spaces', 'Spaces, with tank'],
  ['accelerationMph'],
  ['topMph'],
  ['mpg'],
] as const;

export function EngineEditor({ design: { engine, gallons }, edit }: Editing): JSX.Element {
  const change = (changes: Partial<Engine>): void => edit({ engine: { ...engine, ...changes } });
  const donor = DONORS.find((each) => FIGURES.every(([key]) => key === 'spaces' || each.engine[key] === engine[key]));
  return (
    <Group label="Engine and tank">
      <p class="source">
        The engine table is <CiteLink cite="ruling:engine-table">not in this text</CiteLink>. Enter figures from
        Dueltrack, or take ones that we worked back from a sample. Those lack spaces, and their speeds hold only at that
        sample’s weight.
      </p>
      <div class="full">
        <Select
          field={DONOR}
          value={donor?.value ?? ''}
          onChange={(id) => change({ ...DONORS.find(({ value }) => value === id)?.engine })}
        />
      </div>
      {FIGURES.map(([key, label]) => (
        <NumberInput
          key={key}
          field={FIELDS[key]}
          label={label}
          value={engine[key]}
          onChange={(value) => change({ [key]: value })}
        />
      ))}
      <NumberInput field={FIELDS.gallons} value={gallons} onChange={(value) => edit({ gallons: value })} />
      <Flag field={FIELDS.isTuned} value={engine.isTuned} onChange={(isTuned) => change({ isTuned })} />
    </Group>
  );
}
