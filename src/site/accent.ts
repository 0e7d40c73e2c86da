import type { Game } from './content/games';

/** A `style` attribute that gives an element its game's accent color. The build lowers `light-dark()` only in CSS files. */
export const accentStyle = ({ data: { accent } }: Game): string =>
  `--accent-light:${accent.light};--accent-dark:${accent.dark}`;
