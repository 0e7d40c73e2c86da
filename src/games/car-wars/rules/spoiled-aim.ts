// Car Wars Classic, p. 17.

/** What a crash does to aimed fire for the rest of the turn, from least to worst. The worst allows none. */
export const SPOILED_AIMS = {
  slight: { modifier: -3 },
  bad: { modifier: -6 },
  wild: { modifier: undefined },
} as const;
export type SpoiledAim = keyof typeof SPOILED_AIMS;

export function worseAim(aim: SpoiledAim, other: SpoiledAim = aim): SpoiledAim {
  const order = Object.keys(SPOILED_AIMS);
  return order.indexOf(other) > order.indexOf(aim) ? other : aim;
}
