import { expect } from 'vitest';
import { changed } from '@/core/change';
import { attempt, settled } from '@/core/due';
import { answering } from '@/core/answering';
import { chatLine, resultLines } from '@/core/ending/result';
import { answerRange } from '@/core/procedure';
import { opening, playFormat } from '@/saves/play';
import { checkData } from '@/saves/snapshot';
import { movedTo, outcomeOf, withSameSides, withWord } from '@/ui/tracker/ending';

/** A game with its standings kept as the tracker keeps them. Dice come up as high as they can, unless `roll` says otherwise. */
export function matchOf({ ending, tasks, format }, afterward, state) {
  const moveTo = (position) => {
    expect(checkData(playFormat(format), { ...position, undo: [] }).problem).toBeUndefined();
    match.position = position;
  };
  const match = {
    position: opening(state),
    get state() {
      return match.position.state;
    },
    do(change, roll = (question) => answerRange(question).max) {
      const made = change(match.state, {});
      if (made.refusal) return made.refusal;
      moveTo(movedTo(ending, match.position, settled(made, tasks, {})));
      const { question } = attempt(match.state, tasks, {}) ?? {};
      return question && match.do(answering(tasks, roll(question)), roll);
    },
    edit: (correct) => match.do((now) => changed(correct(now))),
    say: (word) => moveTo(withWord(ending, match.position, word)),
    rematch: () => moveTo(withSameSides(ending, match.position, afterward.rematch(match.state).state)),
    outcome: () => outcomeOf(ending, match.state, match.position.standings),
    winners: () => match.outcome().winners?.map(({ name }) => name),
    lines() {
      const { placed, winners } = match.outcome();
      return resultLines(placed, winners, afterward.payouts?.(placed, match.state));
    },
    takes: () => Object.fromEntries(match.lines().map(({ player, payout }) => [player.name, payout?.paid?.value ?? 0])),
    chat: () => chatLine(afterward.title(match.state), match.outcome().winners, match.lines()),
  };
  return match;
}
