import { signed } from './format';

export interface Dice {
  readonly count: number;
  readonly sides: number;
  readonly plus: number;
  /** The least that the roll counts as, where the rule sets a floor of its own. */
  readonly least?: number;
}

export const d6 = (count: number, plus = 0): Dice => ({ count, sides: 6, plus });
export const d10 = (count: number, plus = 0): Dice => ({ count, sides: 10, plus });

export const lowestTotal = ({ count, plus }: Dice): number => count + plus;
export const highestTotal = ({ count, sides, plus }: Dice): number => count * sides + plus;

export const successesIn = (faces: readonly number[], lowestSuccess: number): number =>
  faces.filter((face) => face >= lowestSuccess).length;

/** As the books write damage, with the game's die understood: "2d+1". */
export function diceText({ count, plus }: Dice): string {
  return `${count}d${plus ? signed(plus) : ''}`;
}

/** With the die named: "2d10+1". */
export function fullDiceText({ count, sides, plus }: Dice): string {
  return `${count}d${sides}${plus ? signed(plus) : ''}`;
}

/** Dice as they stand in running text. */
export const DICE_NOTATION = /(?<![\w.½])(\d{1,2})d(6|10)?(?:([+−-])(\d{1,3}))?(?!\w)/;

/** Reads "2d+1" or "2d6". `gameSides` is the die meant when the text names none. */
export function parseDice(text: string, gameSides: number): Dice | undefined {
  const match = DICE_NOTATION.exec(text);
  if (match?.[0] !== text) return undefined;
  const [, count, sides = gameSides, sign = '+', plus = 0] = match;
  return { count: Number(count), sides: Number(sides), plus: sign === '+' ? Number(plus) : -Number(plus) };
}
