import { d10 } from '@/core/dice';
import { chanceOf, combine, totals, type Chance, type Odds } from '@/core/odds';
import { add, explain, start, type Explained } from '@/core/steps';
import { defineSwitch, type Reading } from '@/core/switches';
import { WOUND_PENALTY } from './vehicle/wounds';

export const CONTEST_DIE = d10(1);

export const CONTEST_ROLL = defineSwitch({
  game: 'qcarz',
  ruling: 'contest-roll',
  title: 'Contests',
  readings: {
    'over-rival': 'Roll higher than the other character’s score',
    'under-own': 'Roll your own score or less, which gives the same odds',
    'over-own': 'Roll higher than your own score, so low scores are best',
  },
  standard: 'over-rival',
});

type ContestReading = Reading<typeof CONTEST_ROLL>;
type ContestResult = 'win' | 'lose' | 'again';

/** A wound makes a score worse, whichever way that is under the reading. */
export function contestScore(label: string, score: number, wounded: boolean, reading: ContestReading): Explained {
  return explain([
    start(label, score, 'rule:contests'),
    wounded && add('Wounded', reading === 'over-own' ? -WOUND_PENALTY : WOUND_PENALTY, 'rule:wounds'),
  ]);
}

function succeeds(roll: number, own: number, rival: number, reading: ContestReading): boolean {
  if (reading === 'under-own') return roll <= own;
  return roll > (reading === 'over-own' ? own : rival);
}

interface Pair {
  readonly own: number;
  readonly rival: number;
}

export function contestResult(scores: Pair, rolls: Pair, reading: ContestReading): ContestResult {
  const own = succeeds(rolls.own, scores.own, scores.rival, reading);
  if (own === succeeds(rolls.rival, scores.rival, scores.own, reading)) return 'again';
  return own ? 'win' : 'lose';
}

/** One roll each. */
export function contestOdds(scores: Pair, reading: ContestReading): Odds<ContestResult> {
  const die = totals(CONTEST_DIE);
  return combine(die, die, (own, rival) => contestResult(scores, { own, rival }, reading));
}

/** Rolling again until it is settled. Nothing if it never can be, as between two scores of 10. */
export function chanceToWin(scores: Pair, reading: ContestReading): Chance | undefined {
  const settled = new Map([...contestOdds(scores, reading)].filter(([result]) => result !== 'again'));
  return settled.size ? chanceOf(settled, (result) => result === 'win') : undefined;
}

/** A feat has one roll, made by the player on the left against the character's score. */
export function featSucceeds(score: number, roll: number, reading: ContestReading): boolean {
  return reading === 'over-own' ? roll > score : roll <= score;
}

export function featChance(score: number, reading: ContestReading): Chance {
  return chanceOf(totals(CONTEST_DIE), (roll) => featSucceeds(score, roll, reading));
}
