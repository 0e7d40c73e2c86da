import { tidied, tokensOf, type Token } from './tokens';

export interface Found<Meaning> {
  readonly meanings: readonly Meaning[];
  /** How many tokens the phrase has. */
  readonly length: number;
}

/** Finds the longest listed phrase that starts at a token, and is no longer than `most`. */
export type Finder<Meaning> = (tokens: readonly Token[], at: number, most?: number) => Found<Meaning> | undefined;

/** "Lasers" is "laser", but "his" is not "hi". */
const singular = (word: string): string =>
  /^(his|its|hes|yes|has|was|ls)$/.test(word) ? word : word.replace(/(?<=..)s$/, '');
const keyOf = (tokens: readonly Token[]): string => tokens.map(({ word }) => singular(word)).join(' ');

export function finder<Meaning>(listed: readonly (readonly [phrases: string | undefined, Meaning])[]): Finder<Meaning> {
  const byKey = new Map<string, Meaning[]>();
  /** By first word, so that most words cost one look-up. */
  const longest = new Map<string, number>();
  for (const [phrases, meaning] of listed)
    for (const phrase of phrases?.split(/,\s+/) ?? []) {
      // A mark such as " is a token only after a number.
      const key = keyOf(tokensOf(tidied(phrase))) || phrase;
      const [first = '', ...rest] = key.split(' ');
      longest.set(first, Math.max(longest.get(first) ?? 0, rest.length + 1));
      byKey.set(key, [...new Set([...(byKey.get(key) ?? []), meaning])]);
    }
  return (tokens, at, most = Infinity) => {
    const possible = longest.get(singular(tokens[at]?.word ?? '')) ?? 0;
    for (let length = Math.min(most, possible, tokens.length - at); length > 0; length--) {
      const meanings = byKey.get(keyOf(tokens.slice(at, at + length)));
      if (meanings) return { meanings, length };
    }
    return undefined;
  };
}
