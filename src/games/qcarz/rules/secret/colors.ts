/** A fixed list, so that a card's color cannot carry anything more. */
// prettier-ignore
export const COLORS = ['Red', 'Orange', 'Yellow', 'Green', 'Blue', 'Purple', 'Pink', 'Silver', 'White', 'Black'] as const;
export type Color = (typeof COLORS)[number];
