import { d6 } from '@/core/dice';
import { add, explain, start, type Explained } from '@/core/steps';
import { controlRow } from './control';
import { WOUNDED_SKILL, type Skilled } from './wounds';

export const CRASH_DICE = d6(2);
export const NEUTRAL_DIFFICULTY = 3;

/** What is added to the dice on a crash table. Car Wars Classic, p. 17. */
export function crashModifier(mph: number, difficulty: number, { skill, isWounded }: Skilled): Explained {
  const { from, to, crashModifier: forSpeed } = controlRow(mph);
  return explain([
    start(`D${difficulty}, less ${NEUTRAL_DIFFICULTY}`, difficulty - NEUTRAL_DIFFICULTY, 'rule:car-wars/crash-roll'),
    add(`${from}–${to} mph`, forSpeed, 'rule:car-wars/control'),
    skill > 0 && add('Skill', -skill, 'rule:car-wars/crash-roll'),
    isWounded && add('Wounded', -WOUNDED_SKILL, 'rule:car-wars/wounds'),
  ]);
}
