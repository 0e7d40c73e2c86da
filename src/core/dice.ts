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
