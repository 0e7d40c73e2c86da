import { useLayoutEffect, useState } from 'preact/hooks';
import type { Playing } from '@/core/due';
import type { Parsed } from '@/core/fields';
import { opening, playFormat, type Play, type Position } from '@/saves/play';
import { listSaves, markOpen, type Open, type Unreadable } from '@/saves/store';
import { record, replaceGame, syncGame, undoPlay, type TrackedGame } from '@/saves/tracked-game';
import { watchSaves } from '@/saves/watch';
import { useLatest } from '../use-latest';
import { asksLeave } from './asks-leave';
import type { TrackerSetup } from './host';
import { takeLink } from './links';

/** A game that waits for leave to replace the one in progress. */
export interface Offered<State> extends Position<State> {
  /** Whether its vehicles could join that one instead. */
  readonly canJoin: boolean;
  /** One vehicle is most likely a latecomer, and several a new game. */
  readonly isLatecomer: boolean;
  /** The link that brought it, if one did. */
  readonly link?: string;
}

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
  readonly offered?: Offered<State>;
  readonly answerOffer: (isAccepted: boolean) => void;
  readonly openFile: (file: File) => Promise<void>;
  readonly resume: (saved: Open<Play<State>>) => void;
}

export function useSavedGame<State extends Playing, Opened>(
  setup: TrackerSetup<State, Opened>,
  onOpen: (opened: Opened, link: string) => void,
): SavedGame<State> {
  const { format, blank, describe } = setup;
  const [tracked, update] = useLatest<TrackedGame<State>>(() => ({
    store: { kind: 'game', format: playFormat(format) },
    open: { name: '', data: opening(blank) },
    describe,
  }));
  const [unreadable, setUnreadable] = useState<readonly Unreadable[]>();
  const [offered, setOffered] = useState<Offered<State>>();
  const { store } = tracked;

  const offer = (read: Parsed<Position<State>>, canJoin = false, link?: string): void =>
    update((stale) => {
      const before = syncGame(stale);
      if ('problem' in read) return { ...before, refusal: read.problem };
      const now = before.open.data;
      const isLatecomer = canJoin && setup.ending.contenders(read.value.state).length === 1;
      // A game that has been played is kept, even if everyone has left it.
      if (!asksLeave(setup, now, isLatecomer))
        return now.round > 1 ? replaceGame(before, read.value) : record(before, () => read.value);
      setOffered({ ...read.value, canJoin, isLatecomer, link });
      return before;
    });

  useLayoutEffect(() => {
    update(syncGame);
    const follow = async (): Promise<void> => {
      const linked = await takeLink(setup, tracked);
      if (linked && 'opened' in linked) onOpen(linked.opened, linked.link);
      else if (linked) offer(linked.game, linked.canJoin, linked.link);
    };
    void follow().then(() => setUnreadable(listSaves(store).unreadable));
    addEventListener('hashchange', follow);
    const stopWatching = watchSaves(() => update(syncGame));
    return () => {
      removeEventListener('hashchange', follow);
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
    openFile: async (file) => offer(await (await import('@/saves/hand-over')).readHandOverFile(store, file)),
    resume: (saved) => {
      if (saved.key) markOpen(store, saved.key);
      update(() => ({ store, describe, open: saved }));
    },
  };
}
