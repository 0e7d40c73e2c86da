import type { Cite } from './cite';
import type { Choices } from './switches';

/** One vehicle's hit on another, by their ids. The last before it goes out is taken for the kill. */
export interface Blow {
  readonly by: number;
  readonly on: number;
}

/** A line of the log. */
export interface Remark {
  readonly kind: 'remark';
  readonly text: string;
  readonly cite?: Cite;
  /**
   * A warning stands out. A quiet line goes to the log without being shown over the cards. A summary is shown there in
   * place of some quiet lines, and nowhere else.
   */
  readonly tone?: 'warning' | 'quiet' | 'summary';
  readonly blows?: readonly Blow[];
}

export const say = (text: string, cite?: Cite): Remark => ({ kind: 'remark', text, cite });
/** For what is against the rules but could happen. It goes through. */
export const warn = (text: string, cite?: Cite): Remark => ({ ...say(text, cite), tone: 'warning' });
export const quietly = (text: string): Remark => ({ ...say(text), tone: 'quiet' });
export const sumUp = (text: string, cite?: Cite): Remark => ({ ...say(text, cite), tone: 'summary' });

/** The whole story, for a log or a calculator. */
export const inFull = (remarks: readonly Remark[]): Remark[] => remarks.filter(({ tone }) => tone !== 'summary');

/** A remark that tells of a hit. An id is left out for a miss, or for something with no card. */
export const hitting = (remark: Remark, by?: number, on?: number): Remark =>
  by === undefined || on === undefined ? remark : { ...remark, blows: [...(remark.blows ?? []), { by, on }] };

/** A remark that tells of a collision, in which each hits the other. */
export const colliding = (remark: Remark, a?: number, b?: number): Remark => hitting(hitting(remark, a, b), b, a);

export interface Changed<State> {
  readonly state: State;
  readonly remarks: readonly Remark[];
}

/** For what could not happen. Nothing changes. */
export interface Refused {
  readonly refusal: string;
}

/** Something that happens in a game, under the table's readings. It leaves the state that it is given as it was. */
export type Change<State> = (state: State, choices: Choices) => Changed<State> | Refused;

/** `false` and `undefined` stand for a line that does not apply. */
export function changed<State>(
  state: State,
  ...lines: readonly (Remark | string | false | undefined)[]
): Changed<State> {
  return { state, remarks: lines.flatMap((line) => (line ? [typeof line === 'string' ? say(line) : line] : [])) };
}
