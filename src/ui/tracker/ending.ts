import type { FunctionComponent } from 'preact';
import { changed, type Changed } from '@/core/change';
import type { Payout } from '@/core/ending/result';
import {
  overruled,
  placings,
  reckoned,
  TEAMS,
  winnersOf,
  type Contender,
  type Placed,
  type Standing,
} from '@/core/ending/standings';
import type { Position } from '@/saves/play';

/** How a game ends. This much is needed after every tap. */
export interface Ending<State> {
  readonly contenders: (state: State) => readonly Contender[];
  /** The sides to choose from, if not the four teams. With none, the result asks for no sides, fates or kills. */
  readonly sides?: (state: State) => readonly string[];
  /** Unless it is the first side over the line or the last left. Nothing while the game is on. */
  readonly winners?: (placed: readonly Placed[], state: State) => readonly Placed[] | undefined;
  readonly load: () => Promise<{ readonly AFTERWARD: Afterward<State> }>;
}

export interface TermsProps<State> {
  readonly state: State;
  readonly placed: readonly Placed[];
  readonly edit: (correct: (state: State) => State) => void;
}

/** The rest, fetched with the result. */
export interface Afterward<State> {
  /** What was played: "QCarz, Spy Hunter". */
  readonly title: (state: State) => string;
  /** The same vehicles under the same ids, repaired, reloaded and back at the start. */
  readonly rematch: (state: State) => Changed<State>;
  readonly payouts?: (placed: readonly Placed[], state: State) => readonly Payout[];
  /** Fields for what the players agreed, such as a scenario and its prizes. */
  readonly Terms?: FunctionComponent<TermsProps<State>>;
}

export interface Outcome {
  readonly placed: readonly Placed[];
  readonly sides: readonly string[];
  readonly winners?: readonly Placed[];
}

export function outcomeOf<State>(ending: Ending<State>, state: State, standings?: readonly Standing[]): Outcome {
  const sides = ending.sides?.(state) ?? TEAMS;
  const placed = placings(ending.contenders(state), standings, sides);
  return { placed, sides, winners: (ending.winners ?? winnersOf)(placed, state) };
}

/** The position with a new state, and the standings that follow from it. */
export function movedTo<State>(
  { contenders }: Ending<State>,
  before: Position<State>,
  { state, remarks }: Changed<State>,
): Position<State> {
  const blows = remarks.flatMap(({ blows = [] }) => blows);
  return {
    ...before,
    state,
    standings: reckoned(before.standings, contenders(before.state), contenders(state), blows),
  };
}

/** With the players' word on one vehicle. To agree with its card's fate is to let the card decide again. */
export function withWord<State>(ending: Ending<State>, now: Position<State>, word: Standing): Position<State> {
  const isAsCard = ending.contenders(now.state).some(({ id, fate }) => id === word.id && fate === word.fate);
  const standings = overruled(now.standings, isAsCard ? { ...word, fate: undefined } : word);
  return movedTo(ending, { ...now, standings }, changed(now.state));
}

/** Round 1 of a rematch. */
export function withSameSides<State>(ending: Ending<State>, last: Position<State>, state: State): Position<State> {
  const standings = last.standings?.map(({ id, side }) => ({ id, side }));
  return movedTo(ending, { round: 1, state, log: {}, standings }, changed(state));
}
