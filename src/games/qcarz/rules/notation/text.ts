/** The book's longest block has under 700 characters. */
export const LONGEST_PASTE = 20_000;
export const MOST_BLOCKS = 50;

export type Optional = string | false;

export const words = (...parts: Optional[]): string => parts.filter(Boolean).join(' ');

/** "gunner", "2 gunners", or nothing for none. */
export const plural = (count: number, name: string): Optional =>
  count > 0 && (count === 1 ? name : `${count} ${name.replace(/s$/, '')}s`);

/** "left, right and back". */
export const listed = (items: readonly string[]): string =>
  [items.slice(0, -1).join(', '), items.at(-1)].filter(Boolean).join(' and ');

/** What comes before "Turbocharged", by the number of turbochargers. */
export const TURBO_WORDS: readonly string[] = ['', '', 'Twin-', 'Triple-', 'Quad-'];

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Quotes enough of a phrase to find it by. */
export const excerpt = (text: string): string => `“${text.length > 120 ? `${text.slice(0, 120)}…` : text.trim()}”`;
