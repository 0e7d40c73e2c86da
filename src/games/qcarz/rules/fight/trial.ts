// A calculator plays its one event in a fight of its own, by the tracker's very rules, so the two cannot disagree.
import { inFull, type Change } from '@/core/change';
import { answerRange, answerTo, run, type Answer, type Procedure, type Progress } from '@/core/procedure';
import type { Choices } from '@/core/switches';
import type { Vehicle } from '../vehicle/vehicle';
import { fightOf, type Fight } from './fight';
import { TASKS } from './tasks';

export interface Trial {
  /** Their ids count from 1. */
  readonly vehicles: readonly Vehicle[];
  readonly change: Change<Fight>;
  readonly choices: Choices;
}

function* play({ vehicles, change, choices }: Trial): Procedure<Fight> {
  const made = change(fightOf(vehicles), choices);
  if ('refusal' in made) return fightOf(vehicles);
  let fight = made.state;
  for (let [due] = fight.due; due; [due] = fight.due)
    fight = yield* TASKS.carryOut({ ...fight, due: fight.due.slice(1) }, due, choices);
  return fight;
}

/** As far as the answers go. */
export function tried(trial: Trial, answers: readonly Answer[]): Progress<Fight> {
  const progress = run(play(trial), answers);
  return { ...progress, remarks: inFull(progress.remarks) };
}

/**
 * To its end, with every die that is still unrolled at its lowest or its highest. An extreme may mean "roll again", as
 * a 10 does for a hit's location, so a question that comes back gets the other one.
 */
export function triedAtExtreme(trial: Trial, answers: readonly Answer[], extreme: 'min' | 'max'): Fight {
  const asked = new Set<string>();
  let progress = tried(trial, answers);
  while (progress.question) {
    const { question, used } = progress;
    const { min, max } = answerRange(question);
    const [first, again] = extreme === 'min' ? [min, max] : [max, min];
    progress = tried(trial, [...used, answerTo(question, asked.has(question.prompt) ? again : first)]);
    asked.add(question.prompt);
  }
  return progress.result;
}
