import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { changed, inFull, type Change, type Changed, type Remark } from '@/core/change';
import { leftOver, settled, type Playing, type Tasks } from '@/core/due';
import type { Standing } from '@/core/ending/standings';
import type { Choices } from '@/core/switches';
import { logged } from '@/saves/play';
import { readChoices } from '@/saves/table-rulings';
import { record, replaceGame, syncGame } from '@/saves/tracked-game';
import { useTableChoices } from '../use-table-choices';
import { movedTo, outcomeOf, withSameSides, withWord, type Afterward, type Outcome } from './ending';
import type { Host, RoundRules, TrackerSetup } from './host';
import { noteUnanswered } from './links';
import { useRoundRules } from './use-round-rules';
import { useSavedGame, type SavedGame } from './use-saved-game';

export interface TrackerState<State extends Playing, Opened> extends SavedGame<State> {
  readonly state: State;
  readonly round: number;
  readonly choices: Choices;
  readonly host: Host<State, Opened>;
  /** The rest is for the kit's own components. */
  readonly setup: TrackerSetup<State, Opened>;
  readonly tasks?: Tasks<State>;
  readonly opened?: Opened;
  /** What the latest change led to, for as long as the game stands as it left it. */
  readonly report: readonly Remark[];
  readonly nextRound: () => void;
  readonly outcome: Outcome;
  /** The players' word on a vehicle's side, fate or killer. */
  readonly overrule: (word: Standing) => void;
  /** Starts again with the same sides. The finished game is kept. */
  readonly rematch: (afterward: Afterward<State>) => void;
}

const LINE_LENGTH = 240;

/** One change is one line of the log, or a few if much has happened. */
function linesOf(remarks: readonly Remark[]): string[] {
  const lines: string[] = [];
  for (const { text } of inFull(remarks)) {
    const isJoined = (lines.at(-1)?.length ?? Infinity) + text.length < LINE_LENGTH;
    lines.push(isJoined ? `${lines.pop()} ${text}` : text);
  }
  return lines;
}

export function useTracker<State extends Playing, Opened>(
  setup: TrackerSetup<State, Opened>,
): TrackerState<State, Opened> {
  const [{ opened, link }, setSheet] = useState<{ readonly opened?: Opened; readonly link?: string }>({});
  const setOpened = (opened?: Opened, link?: string): void => setSheet({ opened, link });
  const saved = useSavedGame(setup, setOpened);
  const unanswered = saved.offered?.link ?? link;
  useLayoutEffect(() => void (saved.isReady && noteUnanswered(unanswered)), [saved.isReady, unanswered]);
  const { state, round, standings } = saved.tracked.open.data;
  const [latest, setLatest] = useState<Changed<State>>();
  const [rules, withRules] = useRoundRules(setup, !!state.due?.length);

  const { host, ...actions } = useMemo(() => {
    const { ending } = setup;
    type ChangeIn = (round: number, rules: RoundRules<State>) => Change<State>;
    const enter = (changeIn: ChangeIn, rounds: number, then?: () => void): void =>
      withRules((rules) =>
        saved.update((stale) => {
          const before = syncGame(stale);
          const { state, round } = before.open.data;
          const choices = readChoices() ?? {};
          const made = changeIn(round, rules)(state, choices);
          if ('refusal' in made) return { ...before, refusal: made.refusal };
          const done = settled(made, rules.tasks, choices);
          const after = record(before, (now) =>
            logged({ ...movedTo(ending, now, done), round: round + rounds }, linesOf(done.remarks)),
          );
          if (after.refusal) return after;
          setLatest({ ...done, state: after.open.data.state });
          then?.();
          return after;
        }),
      );
    const host: Host<State, Opened> = {
      change: (change) => enter(() => change, 0),
      finish: (change, next) =>
        enter(
          () => change,
          0,
          () => setOpened(next),
        ),
      edit: (correct) =>
        saved.update((before) => record(before, (now) => movedTo(ending, now, changed(correct(now.state))))),
      replace: (next) => {
        setOpened(undefined);
        saved.newGame(next);
      },
      open: (next, link) => {
        saved.update((before) => (before.refusal ? { ...before, refusal: undefined } : before));
        setLatest(undefined);
        setOpened(next, link);
      },
    };
    const endRound: ChangeIn =
      (round, { nextRound, tasks }) =>
      (state, choices) => {
        const made = nextRound?.(state, choices, round) ?? changed(state);
        return 'refusal' in made ? made : changed(made.state, leftOver(state, tasks), ...made.remarks);
      };
    const overrule = (word: Standing): void =>
      saved.update((before) => record(before, (now) => withWord(ending, now, word)));
    const rematch = (afterward: Afterward<State>): void =>
      saved.update((stale) => {
        const before = syncGame(stale);
        const again = afterward.rematch(before.open.data.state);
        const done = changed(again.state, 'Rematch. The last game is kept, under Game.', ...again.remarks);
        setLatest(done);
        return replaceGame(before, logged(withSameSides(ending, before.open.data, again.state), linesOf(done.remarks)));
      });
    return { host, nextRound: () => enter(endRound, 1), overrule, rematch };
  }, []);

  const report = latest?.state === state ? latest.remarks.filter(({ tone }) => tone !== 'quiet') : [];
  const outcome = useMemo(() => outcomeOf(setup.ending, state, standings), [state, standings]);
  const choices = useTableChoices();
  return { ...saved, ...actions, state, round, choices, host, setup, tasks: rules?.tasks, opened, report, outcome };
}
