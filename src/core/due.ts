import { changed, warn, type Changed, type Remark } from './change';
import { run, type Answer, type Procedure, type Progress } from './procedure';
import type { Choices } from './switches';

/** A task still to be settled, with the dice rolled for it so far. It changes nothing until the last is in. */
export interface Due<Task = unknown> {
  readonly task: Task;
  /** 0 for a task of the whole game. */
  readonly vehicleId: number;
  readonly answers: readonly Answer[];
}

export const dueFor = <const Task>(vehicleId: number, task: Task): Due<Task> => ({ task, vehicleId, answers: [] });

/** A tracker's state. `due` is a queue, which a game with no tasks leaves out. */
export type Playing = object & { readonly due?: readonly Due[] };

/** How a game settles what is due. */
export interface Tasks<State extends Playing> {
  /** Gives the state afterward. The one that it is handed no longer lists this task, and must be left as it is. */
  carryOut(state: State, due: NonNullable<State['due']>[number], choices: Choices): Procedure<State>;
  /** A name to stand over the question. */
  whose(state: State, vehicleId: number): string;
  /** Whether it comes with a new round. Those are asked together. */
  isUpkeep?(due: NonNullable<State['due']>[number]): boolean;
}

export const withoutFirst = <State extends Playing>(state: State): State => ({ ...state, due: state.due?.slice(1) });

/** How far the first thing due gets on the dice rolled for it. Nothing if nothing is due. */
export function attempt<State extends Playing>(
  state: State,
  tasks: Tasks<State> | undefined,
  choices: Choices,
): Progress<State> | undefined {
  const due = state.due?.[0];
  return due && tasks && run(tasks.carryOut(withoutFirst(state), due, choices), due.answers);
}

/** Carries out what is due after a change, until something needs a die. */
export function settled<State extends Playing>(
  before: Changed<State>,
  tasks: Tasks<State> | undefined,
  choices: Choices,
): Changed<State> {
  let after = before;
  for (;;) {
    const progress = attempt(after.state, tasks, choices);
    if (!progress || progress.question) return after;
    after = changed(progress.result, ...after.remarks, ...progress.remarks);
  }
}

/** As a round ends: a roll that its play called for is kept, but what follows from it will count in the next. */
export function leftOver<State extends Playing>(state: State, tasks: Tasks<State> | undefined): Remark | undefined {
  const due = state.due?.find((each) => !tasks?.isUpkeep?.(each));
  const whose = due && tasks?.whose(state, due.vehicleId);
  return whose
    ? warn(`A roll for ${whose} was still due. To count it before moving on, Undo and make it first.`)
    : undefined;
}
