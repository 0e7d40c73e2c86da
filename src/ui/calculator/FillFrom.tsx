import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Option } from '@/core/fields';
import type { Fields, Values } from '@/core/link';
import { Options } from '../controls/Choice';
import type { Tool } from './use-tool';

export interface Filler<Of extends Fields> extends Omit<Option, 'value'> {
  readonly values: Partial<Values<Of>>;
}

interface Props<Of extends Fields> {
  readonly tool: Tool<Of>;
  readonly label: string;
  readonly from: readonly Filler<Of>[];
  /** What the fillers' figures vary with, such as the face that is struck. A pick that still stands follows it. */
  readonly dependsOn?: string;
}

/** Fills in several fields from a stock or saved vehicle. The link carries the figures, so it needs no save. */
export function FillFrom<Of extends Fields>({ tool, label, from, dependsOn }: Props<Of>): JSX.Element {
  const [picked, setPicked] = useState<number>();
  const fits = (filler?: Filler<Of>): boolean =>
    !!filler && Object.entries(filler.values).every(([key, value]) => tool.values[key] === value);
  const filled = useRef<Filler<Of>>();
  useLayoutEffect(() => {
    const filler = picked === undefined ? undefined : from[picked];
    if (filler && fits(filled.current)) tool.set(filler.values);
    filled.current = filler;
  }, [dependsOn]);
  const pick = (place: string): void => {
    const filler = place && from[Number(place)];
    setPicked(filler ? Number(place) : undefined);
    filled.current = filler || undefined;
    if (filler) tool.set(filler.values);
  };
  return (
    <label class="field">
      <span class="label">{label}</span>
      <select
        value={picked !== undefined && fits(from[picked]) ? picked : ''}
        onChange={({ currentTarget }) => pick(currentTarget.value)}
      >
        <option value="">Fill in from…</option>
        <Options of={from.map((filler, place) => ({ ...filler, value: String(place) }))} />
      </select>
    </label>
  );
}
