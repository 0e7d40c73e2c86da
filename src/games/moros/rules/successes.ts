import { counted } from '@/core/format';
import { combine, type Odds } from '@/core/odds';
import { defineSwitch, type Reading } from '@/core/switches';

/** The book counts successes and never says which faces they are, so the standard reading is to have no answer. */
export const SUCCESS = defineSwitch({
  game: 'moros',
  ruling: 'success',
  title: 'What counts as a success',
  readings: {
    none: 'None chosen: enter the successes that you rolled, and see no odds.',
    '3-up': 'A die succeeds on 3 or more, by house rule.',
    '4-up': 'A die succeeds on 4 or more, by house rule.',
    '5-up': 'A die succeeds on 5 or more, by house rule.',
    '6-only': 'A die succeeds only on a 6, by house rule.',
  },
  standard: 'none',
});
export type SuccessReading = Reading<typeof SUCCESS>;

export const LOWEST_SUCCESS = { none: null, '3-up': 3, '4-up': 4, '5-up': 5, '6-only': 6 } as const;
export type LowestSuccess = (typeof LOWEST_SUCCESS)[SuccessReading];

/** Why a count of successes cannot be right, if it cannot. */
export const tooManySuccesses = (successes: number | null, dice: number): string | false =>
  successes !== null &&
  successes > dice &&
  `${counted(dice, 'die', 'dice')} cannot give ${counted(successes, 'success', 'successes')}.`;

/** The odds of each number of successes, fewest first, where a die succeeds on `lowestFace` or more. */
export function successOdds(dice: number, lowestFace: number): Odds {
  const oneDie = new Map([
    [0, BigInt(lowestFace - 1)],
    [1, BigInt(7 - lowestFace)],
  ]);
  let odds: Odds = new Map([[0, 1n]]);
  for (let die = 0; die < dice; die++) odds = combine(odds, oneDie, (before, more) => before + more);
  return odds;
}

/** The odds of the successes that are left once the defense's are taken off. */
export function netSuccessOdds(dice: number, defenceDice: number, lowestFace: number): Odds {
  const defence = successOdds(defenceDice, lowestFace);
  return combine(successOdds(dice, lowestFace), defence, (attack, stopped) => Math.max(0, attack - stopped));
}
