import { bandOf } from '@/core/bands';
import { d10, diceText } from '@/core/dice';
import { figure, signed } from '@/core/format';
import { mapOutcomes, totals, type Odds } from '@/core/odds';
import { roundDown } from '@/core/round';
import { add, explain, type Explained } from '@/core/steps';
import { ROLLOVER, SPIN } from './spins-and-rolls';

export const TABLE_TWO_DICE = d10(2);
export const MPH_PER_TABLE_TWO_POINT = 25;
export const BIKE_MODIFIER = 1;

export interface LossOfControl {
  readonly id: 'recovers' | 'light-skid' | 'fishtail' | 'moderate-skid' | 'heavy-skid' | 'wild-slide' | 'spin' | 'roll';
  readonly from: number;
  readonly name: string;
  /** Added to the to-hit number of the vehicle's aimed weapons. The book gives none for a spin or a roll. */
  readonly aimModifier: number;
  /** Lost once in a skid, and every round in a spin or a roll. */
  readonly mphLost: number;
  readonly effect: string;
}

// prettier-ignore
export const TABLE_TWO: readonly LossOfControl[] = [
  { id: 'recovers', from: 2, name: 'Control regained', aimModifier: 0, mphLost: 0,
    effect: 'No harm done. Reroll if the driver is unconscious or dead.' },
  { id: 'light-skid', from: 5, name: 'Light skid', aimModifier: -1, mphLost: 0,
    effect: 'The car still points the same way.' },
  { id: 'fishtail', from: 9, name: 'Light skid and fishtail', aimModifier: -1, mphLost: 0,
    effect: 'The tail swings into a random lane and sideswipes any car there at point-blank range. Tail off the road: Table Two again.' },
  { id: 'moderate-skid', from: 12, name: 'Moderate skid and fishtail', aimModifier: -2, mphLost: 5,
    effect: 'A fishtail, with the car itself briefly in that lane.' },
  { id: 'heavy-skid', from: 14, name: 'Heavy skid and fishtail', aimModifier: -3, mphLost: 10,
    effect: 'A fishtail that carries the whole car into that lane. Off the road: Table Three.' },
  { id: 'wild-slide', from: 16, name: 'Wild slide', aimModifier: -3, mphLost: 15,
    effect: 'The car moves one random lane, and its tail reaches the lane beyond. Off the road: Table Three.' },
  { id: 'spin', from: 19, name: 'Spin', aimModifier: 0, mphLost: SPIN.mphLost,
    effect: `Each wheel takes ${diceText(SPIN.wheelDamage)}. At the start of each round, ${SPIN.recoversOn} or less on one die ends the spin, facing forward.` },
  { id: 'roll', from: 21, name: 'Roll', aimModifier: 0, mphLost: ROLLOVER.mphLost,
    effect: `One side and ${ROLLOVER.yardsPerSide} yards per ${ROLLOVER.mphPerSide} mph. Each side that lands takes half collision damage; on the underside, each wheel takes ${diceText(ROLLOVER.wheelDamage)}.` },
];

export function tableTwoModifier(mph: number, isBike: boolean): Explained {
  return explain([
    add(`${figure(mph)} mph`, roundDown(mph / MPH_PER_TABLE_TWO_POINT), 'rule:table-two'),
    isBike && add('Bike', BIKE_MODIFIER, 'rule:motorcycles'),
  ]);
}

export const REROLL_TEXT = 'With the driver out, control cannot be regained. Roll Table Two again.';

/** The row for a total that already includes the modifier. Nothing if it has to be rolled again. */
export function tableTwoResult(total: number, isDriverOut = false): LossOfControl | undefined {
  const row = bandOf(TABLE_TWO, total);
  return isDriverOut && row.id === 'recovers' ? undefined : row;
}

/** After any rerolls. */
export function tableTwoOdds(modifier: number, isDriverOut: boolean): Odds<LossOfControl> {
  const odds = mapOutcomes(totals(TABLE_TWO_DICE), (roll) => tableTwoResult(roll + modifier, isDriverOut));
  return new Map([...odds].flatMap(([row, ways]) => (row ? [[row, ways]] : [])));
}

/** "Lose 10 mph; −3 to hit." Empty where a result costs nothing. */
export function costText({ id, mphLost, aimModifier }: LossOfControl): string {
  if (id === 'spin' || id === 'roll') return `Lose ${mphLost} mph a round.`;
  const costs = [mphLost && `Lose ${mphLost} mph`, aimModifier && `${signed(aimModifier)} to hit`].filter(Boolean);
  return costs.length ? `${costs.join('; ')}.` : '';
}
