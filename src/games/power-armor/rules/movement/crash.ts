import { bandOf } from '@/core/bands';
import { mapOutcomes, totals, type Odds } from '@/core/odds';
import { CRASH_DICE } from '@/games/car-wars/rules/crash-roll';
import { SKID_PENALTY } from './handling';

export interface CrashResult {
  readonly from: number;
  readonly id: 'short-skid' | 'long-skid' | 'fall' | 'stunned' | 'jammed';
  readonly isFall: boolean;
  readonly name: string;
  readonly effect: string;
}

const SKID_AIM = `Shots are at −${-SKID_PENALTY} this turn.`;

export const CRASH_RESULTS: readonly CrashResult[] = [
  {
    from: -Infinity,
    id: 'short-skid',
    isFall: false,
    name: 'Short skid',
    effect: `The suit skids ¼″ onward. ${SKID_AIM}`,
  },
  { from: 3, id: 'long-skid', isFall: false, name: 'Long skid', effect: `The suit skids ½″ onward. ${SKID_AIM}` },
  {
    from: 6,
    id: 'fall',
    isFall: true,
    name: 'Fall',
    effect:
      'The suit lands on its front or back (even odds), takes collision damage there and slides, losing 5 mph a phase. It cannot act while it slides.',
  },
  {
    from: 9,
    id: 'stunned',
    isFall: true,
    name: 'Fall, stunned',
    effect: 'A fall. Once the slide ends, the operator is stunned for 2d6 phases.',
  },
  {
    from: 12,
    id: 'jammed',
    isFall: true,
    name: 'Fall, stunned, jammed',
    effect:
      'A fall and a stun. The suit also seizes as if its plant were destroyed; freeing it is a hard mechanic job.',
  },
];

export const crashResult = (total: number): CrashResult => bandOf(CRASH_RESULTS, total);

export const crashOdds = (modifier: number): Odds<CrashResult> =>
  mapOutcomes(totals(CRASH_DICE), (roll) => crashResult(roll + modifier));
