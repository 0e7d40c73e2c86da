import type { Change } from '@/core/change';
import { attempt, settled, type Playing, type Tasks } from '@/core/due';
import { answering } from '@/core/answering';
import type { Parsed } from '@/core/fields';
import { readLink, type Fields, type Inputs, type Values } from '@/core/link';
import { answerRange } from '@/core/procedure';

/** A first game is played under the standard readings. */
export const STANDARD = {};

/** The game that a tracker's set-up link starts. */
export function startedBy<State>(link: { read(query: URLSearchParams): Parsed<State> }, query: string): State {
  const read = link.read(new URLSearchParams(query));
  if ('problem' in read) throw new Error(`A first game’s link, ${query}: ${read.problem}`);
  return read.value;
}

/** A calculator as it opens. */
export const blankInputs = <Of extends Fields>(tool: Inputs<Of>): Values<Of> =>
  readLink(tool, new URLSearchParams()).values;

export interface Playthrough<State> {
  readonly now: () => State;
  /** Makes a change and answers what it asks. Gives back the game afterward. */
  readonly play: (change: Change<State>, ...answers: readonly number[]) => State;
}

/**
 * Plays an example as the tracker would. If a rule changes so that the script no longer fits it, the build stops: on a
 * refusal, a warning, a question with no answer, or an answer that nothing asked for.
 */
export function playthrough<State extends Playing>(opening: State, tasks?: Tasks<State>): Playthrough<State> {
  let state = opening;
  const stop = (why: string): never => {
    throw new Error(`A first game’s script breaks the rules: ${why}`);
  };
  const make = (change: Change<State>): void => {
    const made = change(state, STANDARD);
    const done = 'refusal' in made ? stop(made.refusal) : settled(made, tasks, STANDARD);
    const warning = done.remarks.find(({ tone }) => tone === 'warning');
    state = warning ? stop(warning.text) : done.state;
  };
  return {
    now: () => state,
    play(change, ...answers) {
      make(change);
      for (const answer of answers) {
        const question = attempt(state, tasks, STANDARD)?.question;
        if (!tasks || !question) return stop(`nothing asks for the ${answer}.`);
        const { min, max } = answerRange(question);
        if (answer < min || answer > max) stop(`${answer} is no answer to “${question.prompt}”.`);
        make(answering(tasks, answer));
      }
      const unanswered = attempt(state, tasks, STANDARD)?.question;
      return unanswered ? stop(`“${unanswered.prompt}” has no answer.`) : state;
    },
  };
}

/** For a vehicle or a result that the script counts on. */
export function present<Value>(value: Value | null | undefined, what: string): Value {
  if (value === undefined || value === null) throw new Error(`A first game’s script has no ${what}.`);
  return value;
}

/** The page's words say how each roll turns out, so the script must hold it to that. */
export function expected(isSo: boolean, what: string): void {
  if (!isSo) throw new Error(`A first game’s script expects ${what}.`);
}
