import type { Dice } from './dice';

/** Dice as they stand in running text. */
export const DICE_NOTATION = /(?<![\w.½])(\d{1,2})d(6|10)?(?:([+−-])(\d{1,3}))?(?!\w)/;

/** Reads "2d+1" or "2d6". `gameSides` is the die meant when the text names none. */
export function parseDice(text: string, gameSides: number): Dice | undefined {
  const match = DICE_NOTATION.exec(text);
  if (match?.[0] !== text) return undefined;
  const [, count, sides = gameSides, sign = '+', plus = 0] = match;
  return { count: Number(count), sides: Number(sides), plus: sign === '+' ? Number(plus) : -Number(plus) };
}
