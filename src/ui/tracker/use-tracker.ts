import { useMemo, useState } from 'preact/hooks';
import { changed, inFull, type Change, type Changed, type Remark } from '@/core/change';
import { settled, type Playing } from '@/core/due';
import type { Choices } from '@/core/switches';
import { logged } from '@/saves/play';
import { readChoices } from '@/saves/table-rulings';
import { record, syncGame } from '@/saves/tracked-game';
import { useTableChoices } from '../use-table-choices';
import type { Host, TrackerSetup } from './host';
import { useSavedGame, type SavedGame } from './use-saved-game';

export interface TrackerState<State extends Playing, Opened> extends SavedGame<State> {
  readonly state: State;
  readonly round: number;
  readonly choices: Choices;
  readonly host: Host<State, Opened>;
  /** The rest is for the kit's own components. */
  readonly setup: TrackerSetup<State, Opened>;
  readonly opened?: Opened;
  /** What the latest change led to, for as long as the game stands as it left it. */
  readonly report: readonly Remark[];
  readonly nextRound: () => void;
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
  const saved = useSavedGame(setup);
  const { state, round } = saved.tracked.open.data;
  const [opened, setOpened] = useState<Opened>();
  const [latest, setLatest] = useState<Changed<State>>();

  const { host, nextRound } = useMemo(() => {
    const enter = (changeIn: (round: number) => Change<State>, rounds: number, then?: () => void): void =>
      saved.update((stale) => {
        const before = syncGame(stale);
        const { state, round, log } = before.open.data;
        const choices = readChoices() ?? {};
        const made = changeIn(round)(state, choices);
        if ('refusal' in made) return { ...before, refusal: made.refusal };
        const done = settled(made, setup.tasks, choices);
        const after = record(before, () =>
          logged({ state: done.state, round: round + rounds, log }, linesOf(done.remarks)),
        );
        if (after.refusal) return after;
        setLatest({ ...done, state: after.open.data.state });
        then?.();
        return after;
      });
    const host: Host<State, Opened> = {
      change: (change) => enter(() => change, 0),
      finish: (change, next) =>
        enter(
          () => change,
          0,
          () => setOpened(next),
        ),
      edit: (correct) => saved.update((before) => record(before, (now) => ({ ...now, state: correct(now.state) }))),
      replace: (next) => {
        setOpened(undefined);
        saved.newGame(next);
      },
      open: (next) => {
        saved.update((before) => (before.refusal ? { ...before, refusal: undefined } : before));
        setLatest(undefined);
        setOpened(next);
      },
    };
    const endRound =
      (ending: number): Change<State> =>
      (state, choices) =>
        setup.nextRound?.(state, choices, ending) ?? changed(state);
    return { host, nextRound: () => enter(endRound, 1) };
  }, []);

  const report = latest?.state === state ? latest.remarks.filter(({ tone }) => tone !== 'quiet') : [];
  return { ...saved, state, round, choices: useTableChoices(), host, setup, opened, report, nextRound };
}
