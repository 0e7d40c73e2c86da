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
export const overQuery = (values: ByPlace, shares: ByPlace): number =>
  values.reduce((sum, value, place) => sum + value * (shares[place] ?? 0), 0);
