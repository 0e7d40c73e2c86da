import { useEffect, useState } from 'preact/hooks';
import { replaceQuery } from '@/browser/address';
import { logged, opening, playFormat, type Play, type Position } from '@/saves/play';
import { rewindOf } from '@/saves/rewind';
import { record, syncGame, undoPlay, type TrackedGame } from '@/saves/tracked-game';
import { listSaves, markOpen, type Open, type Unreadable } from '@/saves/store';
import type { SaveFormat } from '@/saves/snapshot';
import { watchSaves } from '@/saves/watch';
import type { Parsed } from '@/core/fields';
import { useLatest } from '../saves/use-latest';

export interface TrackerSetup<State> {
  readonly format: SaveFormat<State>;
  /** A new game, before anyone has joined it. */
  readonly blank: State;
  /** Who is playing, in a few words, for the home page: "Blue Fury, Jackal QF". */
  readonly describe: (state: State) => string;
  /** A link that sets up a game. `read` is called when the address has any of `keys`, and may carry things over. */
  readonly setUp?: {
    readonly keys: readonly string[];
    readonly read: (query: URLSearchParams, current: State) => Parsed<State>;
  };
}

/** A function is called after the change, for lines that are known only once it has been worked out. */
type Lines = string | readonly string[] | (() => readonly string[]);

export interface TrackerState<State> {
  readonly state: State;
  readonly round: number;
  /** One step to undo, saved at once. Work from the argument: another tab may have moved the game on. */
  readonly change: (next: (state: State) => State, log?: Lines) => void;
  /** The same, and the round goes up by one. The lines are logged under the new round. */
  readonly nextRound: (next?: (state: State) => State, log?: Lines) => void;
  /** Starts again in round 1, asking first if a game is in progress. */
  readonly newGame: (state?: State) => void;
  /** The rest is for the kit's own components. */
  readonly isReady: boolean;
  readonly tracked: TrackedGame<State>;
  readonly unreadable: readonly Unreadable[];
  readonly undo: () => void;
  readonly setRound: (round: number) => void;
  /** A game that waits for leave to replace the one in progress. */
  readonly offered?: Position<State>;
  readonly answerOffer: (isAccepted: boolean) => void;
  readonly openFile: (file: File) => Promise<void>;
  readonly resume: (saved: Open<Play<State>>) => void;
}

/** Most games never change hands, so this is fetched when one does. */
const handOver = (): Promise<typeof import('@/saves/hand-over')> => import('@/saves/hand-over');

export function useTracker<State>({ format, blank, describe, setUp }: TrackerSetup<State>): TrackerState<State> {
  const [tracked, update] = useLatest<TrackedGame<State>>(() => ({
    store: { kind: 'game', format: playFormat(format) },
    open: { name: '', data: opening(blank) },
    describe,
  }));
  const [unreadable, setUnreadable] = useState<readonly Unreadable[]>();
  const [offered, setOffered] = useState<Position<State>>();
  const { store, open } = tracked;

  const offer = (read: Parsed<Position<State>>): void =>
    update((stale) => {
      const before = syncGame(stale);
      if ('problem' in read) return { ...before, refusal: read.problem };
      const { state, round } = before.open.data;
      const isInProgress = round > 1 || rewindOf(blank, state).length > 0;
      if (!isInProgress) return record(before, () => read.value);
      setOffered(read.value);
      return before;
    });

  /** Takes the link out of the address, or a reload would set the game up again. */
  const followLink = async (): Promise<void> => {
    const query = new URLSearchParams(location.search);
    if (setUp?.keys.some((key) => query.has(key))) {
      replaceQuery(setUp.keys, new URLSearchParams());
      const read = setUp.read(query, syncGame(tracked).open.data.state);
      offer('value' in read ? { value: opening(read.value) } : read);
    }
    const handed = location.hash && (await (await handOver()).readHandOverLink(store));
    if (handed) offer(handed);
  };

  useEffect(() => {
    update(syncGame);
    void followLink().then(() => setUnreadable(listSaves(store).unreadable));
    addEventListener('hashchange', followLink);
    const stopWatching = watchSaves(() => update(syncGame));
    return () => {
      removeEventListener('hashchange', followLink);
      stopWatching();
    };
  }, []);

  const step =
    (rounds: number) =>
    (next = (state: State): State => state, log: Lines = []): void =>
      update((before) =>
        record(before, (position) =>
          logged(
            { ...position, round: position.round + rounds, state: next(position.state) },
            typeof log === 'function' ? log() : [log].flat(),
          ),
        ),
      );

  return {
    state: open.data.state,
    round: open.data.round,
    change: step(0),
    nextRound: step(1),
    newGame: (state = blank) => offer({ value: opening(state) }),
    isReady: unreadable !== undefined,
    tracked,
    unreadable: unreadable ?? [],
    undo: () => update(undoPlay),
    setRound: (round) => update((before) => record(before, (position) => ({ ...position, round }))),
    offered,
    answerOffer: (isAccepted) => {
      if (isAccepted && offered) update((before) => record(before, () => offered));
      setOffered(undefined);
    },
    openFile: async (file) => offer(await (await handOver()).readHandOverFile(store, file)),
    resume: (saved) => {
      if (saved.key) markOpen(store, saved.key);
      update(() => ({ store, describe, open: saved }));
    },
  };
}
