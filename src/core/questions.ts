import { defaultsFor, type Fields, type Inputs, type Values } from './link';
import type { Choices } from './switches';

/** The question that each input answers, as text to compare. A die that declares none answers all but the dice. */
function questionsAt<Of extends Fields>(
  { fields, questions }: Inputs<Of>,
  values: Values<Of>,
  choices: Choices,
): Record<string, string | undefined> {
  const keys = Object.keys(fields);
  const allButDice = keys.filter((key) => !fields[key]?.isDie).map((key) => values[key]);
  const ofDice = keys.filter((key) => fields[key]?.isDie).map((key) => [key, allButDice]);
  const asked: object = { ...Object.fromEntries(ofDice), ...questions?.(values, choices) };
  return Object.fromEntries(Object.entries(asked).map(([key, question]) => [key, JSON.stringify(question)]));
}

interface Surroundings<Of extends Fields> {
  readonly choices?: Choices;
  /** Stands in for the defaults. */
  readonly preset?: Partial<Values<Of>>;
}

/** The inputs after an edit. Any other whose question has changed goes back to its default, and so on in turn. */
export function afterEdit<Of extends Fields>(
  inputs: Inputs<Of>,
  before: Values<Of>,
  changes: Partial<Values<Of>>,
  { choices = {}, preset }: Surroundings<Of> = {},
): Values<Of> {
  // A die that shows the same again is still a new roll, so it is picked up first.
  const again = Object.keys(changes).find(
    (key) => inputs.fields[key]?.isDie && before[key] && before[key] === changes[key],
  );
  if (again) {
    const pickedUp = afterEdit(inputs, before, { [again]: null } as Partial<Values<Of>>, { choices, preset });
    return afterEdit(inputs, pickedUp, changes, { choices, preset });
  }
  const values = { ...before, ...changes };
  const was = questionsAt(inputs, before, choices);
  const now = questionsAt(inputs, values, choices);
  const stale = Object.keys({ ...was, ...now }).filter((key) => !(key in changes) && was[key] !== now[key]);
  if (!stale.length) return values;
  const atRest = { ...defaultsFor(inputs, values), ...preset };
  const cleared = Object.fromEntries(stale.map((key) => [key, atRest[key]]));
  return afterEdit(inputs, before, { ...changes, ...cleared }, { choices, preset });
}
