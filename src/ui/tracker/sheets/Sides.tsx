import type { JSX } from 'preact';
import { FATES, type Contender, type Fate, type Placed, type Standing } from '@/core/ending/standings';

interface Props {
  readonly contenders: readonly Contender[];
  readonly placed: readonly Placed[];
  readonly sides: readonly string[];
  readonly onChange: (word: Standing) => void;
}

const FATE_NAMES: Readonly<Record<Fate, string>> = { in: 'Still in', out: 'Out', finished: 'Finished' };

function select(label: string, value: string, options: readonly string[][], set: (value: string) => void): JSX.Element {
  return (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => set(currentTarget.value)}>
      {options.map(([each, text]) => (
        <option value={each}>{text}</option>
      ))}
    </select>
  );
}

/** Each vehicle's side, whether it is out, and whose kill that was. */
export function Sides({ contenders, placed, sides, onChange }: Props): JSX.Element {
  const row = ({ id, name, side = '', fate, by, isBystander }: Placed): JSX.Element => {
    const own = contenders.find((each) => each.id === id);
    const sideless = own?.side ? [] : [['', own?.isBystander ? 'Bystander' : 'Solo']];
    const sideOptions = [...sideless, ...sides.map((each) => [each, each])];
    const fates = FATES.filter((each) => !isBystander || each !== 'finished').map((each) => [each, FATE_NAMES[each]]);
    const others = placed
      .filter((other) => other.id !== id)
      .map((other) => [String(other.id), `Killed by ${other.name}`]);
    return (
      <li key={id}>
        <b>{name}</b>
        {select(`${name}’s side`, side, sideOptions, (to) => onChange({ id, side: to || undefined }))}
        {select(`${name}’s fate`, fate, fates, (to) => onChange({ id, fate: to as Fate }))}
        {fate === 'out' &&
          select(`Who killed ${name}`, String(by ?? ''), [['', 'Nobody’s kill'], ...others], (to) =>
            onChange({ id, by: to ? Number(to) : undefined }),
          )}
      </li>
    );
  };
  return (
    <section aria-label="Sides">
      <h3>Sides, and who is out</h3>
      <ul class="sides">{placed.map(row)}</ul>
      <p class="source">
        The tracker suggests who is out from the cards, and gives a kill to whoever hit last. That is our bookkeeping
        and no rule, so change what your table sees differently.
      </p>
    </section>
  );
}
