/** A list with one item's properties changed. The other items stay the same objects. */
export const changedAt = <Item>(items: readonly Item[], place: number, changes: Partial<Item>): Item[] =>
  items.map((item, i) => (i === place ? { ...item, ...changes } : item));

export const unusedId = (items: readonly { readonly id: number }[]): number =>
  Math.max(0, ...items.map(({ id }) => id)) + 1;

/** A second "Van" is "Van 2", so that a log can tell them apart. */
export function unusedName(name: string, items: readonly { readonly name: string }[]): string {
  let unused = name;
  for (let copy = 2; items.some((item) => item.name === unused); copy++) unused = `${name} ${copy}`;
  return unused;
}

/** A list with the item of that id replaced. The other items stay the same objects. */
export const changedById = <Item extends { readonly id: number }>(
  items: readonly Item[],
  id: number,
  change: (item: Item) => Item,
): Item[] => items.map((item) => (item.id === id ? change(item) : item));

/** A short list starts over. */
export const inTurn = <Item>(items: readonly Item[], place: number): Item | undefined => items[place % items.length];
