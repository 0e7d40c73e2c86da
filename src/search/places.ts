/** A number for each word of the query, by its place. A word that has none leaves a hole. */
export type ByPlace = number[];

export function raise(best: ByPlace, places: readonly number[], value: number): void {
  for (const place of places) best[place] = Math.max(best[place] ?? 0, value);
}

/** The fewer pages use a word, the more it says. */
export const rarity = (users: number, pages: number): number => Math.log(1 + pages / (users + 2));

/** Each word's share of the query. */
export function sharesOf(rarities: ByPlace): ByPlace {
  const total = rarities.reduce((sum, each) => sum + each, 0);
  return rarities.map((each) => each / total);
}

/** The average over the query's words, each counted by its share. */
export function overQuery(values: ByPlace, shares: ByPlace): number {
  // This runs thousands of times a keystroke, and `reduce` is slow on an array with holes.
  let sum = 0;
  for (let place = 0; place < values.length; place++) sum += (values[place] ?? 0) * (shares[place] ?? 0);
  return sum;
}
