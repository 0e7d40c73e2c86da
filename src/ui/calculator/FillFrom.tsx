import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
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
  /** An input whose figure in the fillers varies, and what with: armor, and the face that is struck. A pick follows that. */
  readonly varies?: { readonly key: keyof Of; readonly by: string };
}

/** No filler's place, as `findIndex` gives it. */
const NONE = -1;

/** Fills in several fields from a stock or saved vehicle. The link carries the figures, so it needs no save. */
export function FillFrom<Of extends Fields>({ tool, label, from, varies }: Props<Of>): JSX.Element {
  const [picked, setPicked] = useState(NONE);
  const fits = (filler?: Filler<Of>, but?: keyof Of): boolean =>
    !!filler && Object.entries(filler.values).every(([key, value]) => key === but || tool.values[key] === value);
  const standing = fits(from[picked], varies?.key) ? picked : NONE;
  const pick = (place: number): void => {
    setPicked(place);
    const filler = from[place];
    if (filler) tool.set(filler.values);
  };
  useLayoutEffect(() => pick(standing), [varies?.by]);
  // A link has only the figures, so the pick is found again from them.
  useLayoutEffect(() => {
    if (varies && tool.isReady && standing === NONE) setPicked(from.findIndex((filler) => fits(filler)));
  }, [tool.isReady, from.length]);
  return (
    <label class="field">
      <span class="label">{label}</span>
      <select
        value={standing === NONE ? '' : standing}
        onChange={({ currentTarget: { value } }) => pick(value ? Number(value) : NONE)}
      >
        <option value="">Fill in from…</option>
        <Options of={from.map((filler, place) => ({ ...filler, value: String(place) }))} />
      </select>
    </label>
  );
}
