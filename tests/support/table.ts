import * as v from 'valibot';
import { expect } from 'vitest';
import { inFull } from '@/core/change';
import { attempt, settled } from '@/core/due';
import { answering } from '@/core/answering';
import { readLink } from '@/core/link';
import { run } from '@/core/procedure';

/** A calculator's inputs as a link gives them, with any preset laid over them. */
export function inputsOf(tool, query = '', preset = {}) {
  const { values, problems } = readLink(tool, new URLSearchParams(query));
  expect(problems).toEqual([]);
  return { ...values, ...preset };
}

/** Runs a procedure on exactly these dice. Gives back its result, and what it said. */
export function played(procedure, ...dice) {
  const { question, used, remarks, result } = run(
    procedure,
    dice.map((value) => ({ value })),
  );
  expect(question?.prompt, 'a further question').toBeUndefined();
  expect(used, 'the dice taken').toHaveLength(dice.length);
  return { result, said: remarks.map(({ text }) => text).join(' ') };
}

/** Plays a game as a tracker's host does, without a screen. Every state has to pass the save format. */
export function tableOf({ tasks, format }, state, choices = {}) {
  const table = {
    state,
    said: '',
    question: () => attempt(table.state, tasks, choices)?.question,
    /** One change, and whatever then settles without a die. Gives back the refusal, if there is one. */
    change(change) {
      const before = JSON.stringify(table.state);
      const made = change(table.state, choices);
      const done = made.refusal ? undefined : settled(made, tasks, choices);
      expect(JSON.stringify(table.state), 'the state that a change was handed').toBe(before);
      if (!done) return made.refusal;
      expect(v.safeParse(format.schema, done.state).issues).toBeUndefined();
      table.state = done.state;
      table.shown = done.remarks.filter(({ tone }) => tone !== 'quiet').map(({ text }) => text);
      table.said = [table.said, ...inFull(done.remarks).map(({ text }) => text)].join(' ').trim();
    },
    answer(value) {
      expect(table.question(), `a question for the ${value}`).toBeDefined();
      table.change(answering(tasks, value));
    },
    /** A change that is not refused, and takes exactly these dice. */
    do(change, ...dice) {
      table.said = '';
      expect(table.change(change)).toBeUndefined();
      dice.forEach(table.answer);
      expect(table.question()?.prompt).toBeUndefined();
    },
  };
  return table;
}
