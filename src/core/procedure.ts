import type { Remark } from './change';
import type { Cite } from './cite';
import type { Dice } from './dice';
import { slug } from './format';

interface Asked {
  /** Saves and links hold it, so it stays when the prompt is reworded. */
  readonly id: string;
  readonly prompt: string;
  readonly cite: Cite;
}

/** For a roll that only settles whether something happens: an answer on which it does, and one on which it does not. */
export interface Event {
  readonly on: number;
  readonly off: number;
}

/** Its answer is the total of the dice, before their modifier. */
interface RollQuestion extends Asked {
  readonly kind: 'roll';
  readonly dice: Dice;
  readonly event?: Event;
}

/** Its answer is how many of the dice succeed. */
interface PoolQuestion extends Asked {
  readonly kind: 'pool';
  readonly dice: Dice;
  /** The lowest face that succeeds. Null where only the players know, and so only they can roll. */
  readonly lowestSuccess: number | null;
}

/** Its answer counts the options from 1. */
interface PickQuestion extends Asked {
  readonly kind: 'pick';
  readonly options: readonly string[];
  /** The book leaves it to chance, not to a player. */
  readonly isRandom: boolean;
}

export type Question = RollQuestion | PoolQuestion | PickQuestion;

/**
 * A rule that needs dice as it goes, and cannot tell beforehand how many: it yields each question and is handed the
 * answer. It is run again from the start after each answer.
 */
export type Procedure<Result = void> = Generator<Question | Remark, Result, number>;

/** The roll with its modifier. */
export function* roll(id: string, prompt: string, cite: Cite, dice: Dice): Procedure<number> {
  return (yield { kind: 'roll', id, prompt, cite, dice }) + dice.plus;
}

/** Whether something happens on a roll. Where every roll would agree, nothing is asked. */
export function* happens(
  id: string,
  prompt: string,
  cite: Cite,
  dice: Dice,
  happensOn: (total: number) => boolean,
): Procedure<boolean> {
  const isOn = (answer: number): boolean => happensOn(answer + dice.plus);
  const answers = Array.from({ length: dice.count * (dice.sides - 1) + 1 }, (_, i) => dice.count + i);
  const [on, off] = [answers.find(isOn), answers.findLast((answer) => !isOn(answer))];
  if (on === undefined || off === undefined) return off === undefined;
  return isOn(yield { kind: 'roll', id, prompt, cite, dice, event: { on, off } });
}

/** The successes with the dice's modifier. A pool of no dice asks nothing. */
export function* rollPool(
  id: string,
  prompt: string,
  cite: Cite,
  dice: Dice,
  lowestSuccess: number | null,
): Procedure<number> {
  return (dice.count ? yield { kind: 'pool', id, prompt, cite, dice, lowestSuccess } : 0) + dice.plus;
}

/** The place of the option, from 0. */
export function* choose(
  id: string,
  prompt: string,
  cite: Cite,
  options: readonly string[],
  isRandom = false,
): Procedure<number> {
  return (yield { kind: 'pick', id, prompt, cite, options, isRandom }) - 1;
}

/** Asks only where there is more than one. */
export function* atRandom<Item extends { readonly name: string }>(
  id: string,
  prompt: string,
  cite: Cite,
  items: readonly Item[],
): Procedure<Item | undefined> {
  const names = items.map(({ name }) => name);
  return items[items.length > 1 ? yield* choose(id, prompt, cite, names, true) : 0];
}

export function answerRange(question: Question): { readonly min: number; readonly max: number } {
  if (question.kind === 'pick') return { min: 1, max: question.options.length };
  if (question.kind === 'pool') return { min: 0, max: question.dice.count };
  return { min: question.dice.count, max: question.dice.count * question.dice.sides };
}

export interface Answer {
  /** Which question it answers. Old saves and links do not say, and their answers are taken in turn. */
  readonly to?: string;
  readonly value: number;
}

/** A roll belongs to its dice, and a pick to the option that stood in that place: `location.1d10`, `who.driver`. */
export function answerTo(question: Question, value: number): Answer {
  const detail =
    question.kind === 'pick' ? (question.options[value - 1] ?? '') : `${question.dice.count}d${question.dice.sides}`;
  return { to: `${slug(question.id)}.${slug(detail)}`, value };
}

export type Progress<Result = unknown> = {
  readonly remarks: readonly Remark[];
  /** The answers that were taken, each with its question. */
  readonly used: readonly Answer[];
} & (
  | { readonly question: Question; readonly result?: undefined }
  | { readonly question?: undefined; readonly result: Result }
);

/** Runs a procedure until it asks something that the answers do not settle. Each answer is taken once. */
export function run<Result>(procedure: Procedure<Result>, answers: readonly Answer[]): Progress<Result> {
  const remarks: Remark[] = [];
  const used: Answer[] = [];
  const left = [...answers];
  for (;;) {
    const step = procedure.next(used.at(-1)?.value ?? 0);
    if (step.done) return { remarks, used, result: step.value };
    const question = step.value;
    if (question.kind === 'remark') {
      remarks.push(question);
      continue;
    }
    const place = left.findIndex(({ to, value }) => !to || to === answerTo(question, value).to);
    const value = left[place]?.value ?? NaN;
    const { min, max } = answerRange(question);
    if (!Number.isInteger(value) || value < min || value > max) return { remarks, used, question };
    left.splice(place, 1);
    used.push(answerTo(question, value));
  }
}
