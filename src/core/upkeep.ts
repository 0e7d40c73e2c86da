// Answering many questions at a stroke.
import { changed, quietly, type Change, type Changed } from './change';
import type { Due, Playing, Tasks } from './due';
import { answerTo, run, type Event, type Progress, type Question } from './procedure';
import type { Choices } from './switches';

/** Nothing leaves the question to be asked. */
type Answerer = (question: Question, due: Due) => number | undefined;

function carriedOn<State extends Playing>(
  state: State,
  due: Due,
  tasks: Tasks<State>,
  choices: Choices,
  answer: Answerer,
): Progress<State> {
  const without = { ...state, due: state.due?.filter((other) => other !== due) };
  for (let { answers } = due; ;) {
    const progress = run(tasks.carryOut(without, due, choices), answers);
    const value = progress.question && answer(progress.question, due);
    if (!progress.question || value === undefined) return progress;
    answers = [...progress.used, answerTo(progress.question, value)];
  }
}

/** Goes through what is due until a question is left open. Upkeep comes in no order, so that is passed over. */
function answeredAll<State extends Playing>(
  state: State,
  tasks: Tasks<State>,
  choices: Choices,
  answer: Answerer,
): Changed<State> {
  const passed = new Set<Due>();
  let after = changed(state);
  for (;;) {
    const due = after.state.due?.find((each) => !passed.has(each));
    if (!due) return after;
    const { question, used, result, remarks } = carriedOn(after.state, due, tasks, choices, answer);
    if (!question) {
      after = changed(result, ...after.remarks, ...remarks);
      continue;
    }
    const waiting = { ...due, answers: used };
    after = {
      ...after,
      state: { ...after.state, due: after.state.due?.map((each) => (each === due ? waiting : each)) },
    };
    if (!tasks.isUpkeep?.(due)) return after;
    passed.add(waiting);
  }
}

/** Rolls every die that is due, and says what they showed. `roll` gives nothing for a question that is a player's. */
export const rollingAll =
  <State extends Playing>(tasks: Tasks<State>, roll: (question: Question) => number | undefined): Change<State> =>
  (state, choices) => {
    const totals: number[] = [];
    const after = answeredAll(state, tasks, choices, (question) => {
      const value = roll(question);
      if (value !== undefined && question.kind !== 'pick') totals.push(value);
      return value;
    });
    return changed(after.state, totals.length > 0 && `Rolled ${totals.join(', ')}.`, ...after.remarks);
  };

/** One thing that may happen as the round begins. */
export interface Risk {
  readonly key: string;
  readonly whose: string;
  readonly question: Question;
}

const keyOf = ({ id }: Question, { vehicleId }: Due): string => `${vehicleId} ${id}`;

const eventOf = <State extends Playing>(tasks: Tasks<State>, question: Question, due: Due): Event | undefined =>
  (tasks.isUpkeep?.(due) && question.kind === 'roll' && question.event) || undefined;

/** Every roll of the upkeep that is due if none of them comes up. */
export function risksOf<State extends Playing>(state: State, tasks: Tasks<State>, choices: Choices): Risk[] {
  const risks: Risk[] = [];
  answeredAll(state, tasks, choices, (question, due) => {
    const off = eventOf(tasks, question, due)?.off;
    if (off !== undefined)
      risks.push({ key: keyOf(question, due), whose: tasks.whose(state, due.vehicleId), question });
    return off;
  });
  return risks;
}

/** The table has rolled its own dice: the risks with these keys came up, and no others. */
export const upkeepDone =
  <State extends Playing>(tasks: Tasks<State>, cameUp: readonly string[]): Change<State> =>
  (state, choices) => {
    const after = answeredAll(state, tasks, choices, (question, due) => {
      const event = eventOf(tasks, question, due);
      return cameUp.includes(keyOf(question, due)) ? event?.on : event?.off;
    });
    return changed(after.state, !cameUp.length && quietly('No upkeep roll came up.'), ...after.remarks);
  };
