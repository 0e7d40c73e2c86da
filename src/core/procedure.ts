import type { Cite } from './cite';
import { d10, type Dice } from './dice';

/** Its answer is the total of the dice, before their modifier. */
export interface RollQuestion {
  readonly kind: 'roll';
  readonly prompt: string;
  readonly cite: Cite;
  readonly dice: Dice;
}

/** Its answer counts the options from 1. */
interface PickQuestion {
  readonly kind: 'pick';
  readonly prompt: string;
  readonly cite: Cite;
  readonly options: readonly string[];
  /** The book leaves it to chance, not to a player. */
  readonly isRandom: boolean;
}

export type Question = RollQuestion | PickQuestion;

export interface Remark {
  readonly kind: 'remark';
  readonly text: string;
  readonly cite: Cite;
}

/**
 * A rule that needs dice as it goes, and cannot tell beforehand how many: it yields each question and is handed the
 * answer. It may write to its arguments, so give it a copy of anything to be kept.
 */
export type Procedure<Result = void> = Generator<Question | Remark, Result, number>;

export const say = (text: string, cite: Cite): Remark => ({ kind: 'remark', text, cite });

/** The roll with its modifier. */
export function* roll(prompt: string, cite: Cite, dice: Dice = d10(1)): Procedure<number> {
  return (yield { kind: 'roll', prompt, cite, dice }) + dice.plus;
}

export function* choose(prompt: string, cite: Cite, options: readonly string[], isRandom = false): Procedure<number> {
  return (yield { kind: 'pick', prompt, cite, options, isRandom }) - 1;
}

/** Asks only where there is more than one. */
export function* atRandom<Item extends { readonly name: string }>(
  prompt: string,
  cite: Cite,
  items: readonly Item[],
): Procedure<Item | undefined> {
  const names = items.map(({ name }) => name);
  return items[items.length > 1 ? yield* choose(prompt, cite, names, true) : 0];
}

export function answerRange(question: Question): { readonly min: number; readonly max: number } {
  if (question.kind === 'pick') return { min: 1, max: question.options.length };
  return { min: question.dice.count, max: question.dice.count * question.dice.sides };
}

export interface Progress {
  readonly remarks: readonly Remark[];
  /** Absent once the procedure has run to its end. */
  readonly question?: Question;
  /** The answers that were taken. It stops short at one that the dice could not give. */
  readonly used: readonly number[];
}

/** Runs a procedure as far as the answers go. */
export function run(procedure: Procedure<unknown>, answers: readonly number[]): Progress {
  const remarks: Remark[] = [];
  const used: number[] = [];
  for (let step = procedure.next(); !step.done; step = procedure.next(used.at(-1) ?? 0)) {
    if (step.value.kind === 'remark') {
      remarks.push(step.value);
      continue;
    }
    const { min, max } = answerRange(step.value);
    const answer = answers[used.length] ?? NaN;
    if (!Number.isInteger(answer) || answer < min || answer > max) return { remarks, question: step.value, used };
    used.push(answer);
  }
  return { remarks, used };
}
