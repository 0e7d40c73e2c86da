import type { JSX } from 'preact';

/** `of` is a path from `browser/icons.ts` or `site/icons.ts`. */
export function Icon({ of }: { readonly of: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={of} />
    </svg>
  );
}
