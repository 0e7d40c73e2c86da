import { bandOf } from '@/core/bands';
import { d6 } from '@/core/dice';
import { chanceOf, totals, type Chance } from '@/core/odds';
import { add, explain, start, type Explained } from '@/core/steps';

export const MOVE_DICE = d6(2);

/** The same for Heat, for V-Harm and for a hard stage. */
export const ONGOING_PENALTY = -1;

/** The chapter never gives its dice. These bands fit its three rolled examples: ruling:dice. */
export const RESULTS = [
  { id: 'miss', name: 'Miss', from: -Infinity },
  { id: 'hit', name: 'Hit', from: 7 },
  { id: 'strong-hit', name: 'Strong hit', from: 10 },
] as const;

export type Result = (typeof RESULTS)[number];
export type ResultId = Result['id'];

export const resultOf = (total: number): Result => bandOf(RESULTS, total);

export function moveModifier(stat: number, forward: number, ongoing: Explained): Explained {
  return explain([
    start('Stat', stat, 'rule:moves'),
    forward !== 0 && add('Tag, forward', forward, 'rule:tags'),
    ...ongoing.steps,
  ]);
}

export interface MoveOutcome {
  readonly modifier: Explained;
  /** Absent until the dice are rolled. */
  readonly rolled?: { readonly total: number; readonly result: Result };
}

export function moveOutcome(stat: number, forward: number, ongoing: Explained, dice: number | null): MoveOutcome {
  const modifier = moveModifier(stat, forward, ongoing);
  if (dice === null) return { modifier };
  const total = dice + modifier.value;
  return { modifier, rolled: { total, result: resultOf(total) } };
}

export function resultChance(modifier: number, id: ResultId): Chance {
  return chanceOf(totals(MOVE_DICE), (roll) => resultOf(roll + modifier).id === id);
}
