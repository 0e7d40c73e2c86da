import { useEffect, useState } from 'preact/hooks';
import { currentUrl, replaceQuery } from '@/browser/address';
import { rewriteEntry } from '@/browser/history';
import type { Playing } from '@/core/due';
import type { Parsed } from '@/core/fields';
import { opening, playFormat, type Play, type Position } from '@/saves/play';
import { rewindOf } from '@/saves/rewind';
import { listSaves, markOpen, type Open, type Unreadable } from '@/saves/store';
import { record, replaceGame, syncGame, undoPlay, type TrackedGame } from '@/saves/tracked-game';
import { watchSaves } from '@/saves/watch';
import { useLatest } from '../use-latest';
import type { TrackerSetup } from './host';

/** The game on this device, and the ways in which another takes its place. */
export interface SavedGame<State> {
  readonly isReady: boolean;
  readonly tracked: TrackedGame<State>;
  readonly update: (change: (tracked: TrackedGame<State>) => TrackedGame<State>) => void;
  readonly unreadable: readonly Unreadable[];
  readonly undo: () => void;
  readonly setRound: (round: number) => void;
  /** Starts again in round 1, asking first if a game is in progress. */
  readonly newGame: (state?: State) => void;
  /** A game that waits for leave to replace the one in progress. */
  readonly offered?: Position<State>;
  readonly answerOffer: (isAccepted: boolean) => void;
  readonly openFile: (file: File) => Promise<void>;
  readonly resume: (saved: Open<Play<State>>) => void;
}

/** Most games never change hands, so this is fetched when one does. */
const handOver = (): Promise<typeof import('@/saves/hand-over')> => import('@/saves/hand-over');

export function useSavedGame<State extends Playing, Opened>(setup: TrackerSetup<State, Opened>): SavedGame<State> {
  const { format, blank, describe, setUp } = setup;
  const [tracked, update] = useLatest<TrackedGame<State>>(() => ({
    store: { kind: 'game', format: playFormat(format) },
    open: { name: '', data: opening(blank) },
    describe,
  }));
  const [unreadable, setUnreadable] = useState<readonly Unreadable[]>();
  const [offered, setOffered] = useState<Position<State>>();
  const { store } = tracked;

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
    const query = currentUrl().searchParams;
    if (setUp?.keys.some((key) => query.has(key))) {
      replaceQuery(setUp.keys, new URLSearchParams());
      const read = setUp.read(query, syncGame(tracked).open.data.state);
      offer('value' in read ? { value: opening(read.value) } : read);
    }
    const { hash, pathname, search } = currentUrl();
    const handed = hash && (await (await handOver()).readHandOverLink(store, hash));
    if (!handed) return;
    rewriteEntry({}, pathname + search);
    offer(handed);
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

  return {
    update,
    newGame: (state = blank) => offer({ value: opening(state) }),
    isReady: unreadable !== undefined,
    tracked,
    unreadable: unreadable ?? [],
    undo: () => update(undoPlay),
    setRound: (round) => update((before) => record(before, (position) => ({ ...position, round }))),
    offered,
    answerOffer: (isAccepted) => {
      if (isAccepted && offered) update((before) => replaceGame(before, offered));
      setOffered(undefined);
    },
    openFile: async (file) => offer(await (await handOver()).readHandOverFile(store, file)),
    resume: (saved) => {
      if (saved.key) markOpen(store, saved.key);
      update(() => ({ store, describe, open: saved }));
    },
  };
}
