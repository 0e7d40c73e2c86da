import { changed, warn, type Change } from './change';
import { attempt, withoutFirst, type Playing, type Tasks } from './due';
import { answerRange, answerTo } from './procedure';
import type { Choices } from './switches';

/** Whether the first thing due would ask again after a high roll, as for each of four wheels. */
export function hasMoreToAsk<State extends Playing>(state: State, tasks: Tasks<State>, choices: Choices): boolean {
  const { question, used = [] } = attempt(state, tasks, choices) ?? {};
  const answers = question && [...used, answerTo(question, answerRange(question).max)];
  return !!answers && !!attempt({ ...state, due: [{ ...state.due?.[0], answers }] }, tasks, choices)?.question;
}

/** Answers the question that is waiting. */
export const answering =
  <State extends Playing>(tasks: Tasks<State>, value: number): Change<State> =>
  (state, choices) => {
    const [due, ...rest] = state.due ?? [];
    const { question, used = [] } = attempt(state, tasks, choices) ?? {};
    if (!due || !question) return changed(state);
    return changed({ ...state, due: [{ ...due, answers: [...used, answerTo(question, value)] }, ...rest] });
  };

/** Drops the first thing due, with whatever it had done so far, and says so. */
export const skipping =
  <State extends Playing>(tasks: Tasks<State>): Change<State> =>
  (state, choices) => {
    const due = state.due?.[0];
    const { question, remarks = [] } = attempt(state, tasks, choices) ?? {};
    if (!due || !question) return changed(state);
    const what = remarks[0]
      ? `Cancelled: ${remarks[0].text}`
      : `Skipped for ${tasks.whose(state, due.vehicleId)}: ${question.prompt}`;
    return changed(withoutFirst(state), warn(what.replace(/[^.?]$/, '$&.'), question.cite));
  };
