import { rollDice, rollDie } from '@/browser/roll';
import { successesIn } from '@/core/dice';
import type { Question } from '@/core/procedure';

/** Whether the site can answer it, by rolling. */
export const isRollable = (question: Question): boolean =>
  question.kind === 'pick' ? question.isRandom : question.kind === 'roll' || question.lowestSuccess !== null;

/** Nothing for a question that only a player can answer. */
export function rollFor(question: Question): number | undefined {
  if (!isRollable(question)) return undefined;
  if (question.kind === 'pick') return rollDie(question.options.length);
  const { faces, total } = rollDice({ ...question.dice, plus: 0 });
  return question.kind === 'roll' ? total : successesIn(faces, question.lowestSuccess ?? Infinity);
}
