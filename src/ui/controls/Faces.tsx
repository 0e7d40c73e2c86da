import type { JSX } from 'preact';

/** Each die of a roll. */
export function Faces({ of }: { readonly of: readonly number[] }): JSX.Element {
  return (
    <span class="faces">
      {of.map((face) => (
        <span class="die">{face} </span>
      ))}
    </span>
  );
}
