import { NO_ROOM_IN_BIN, putInBin } from './bin';
import { advance, stepBack, type Play, type Position } from './play';
import { catchUp, lastOpen, listSaves, save, type Open, type Store } from './store';
import { checkData, LONGEST_NAME } from './snapshot';

/** The game on screen in a tracker. */
export interface TrackedGame<State> {
  readonly store: Store<Play<State>>;
  readonly open: Open<Play<State>>;
  /** Who is playing, in a few words. It is saved with the game, for the home page to show. */
  readonly describe: (state: State) => string;
  /** Why the latest change was not made. */
  readonly refusal?: string;
}

/** Follows another tab: its changes to this game, or the game it has begun while this tab had none. */
export function syncGame<State>(tracked: TrackedGame<State>): TrackedGame<State> {
  const { store, open } = tracked;
  const own = catchUp(store, open);
  const fresh = own.key || own.isUnsaved ? own : (lastOpen(store, listSaves(store)) ?? own);
  return fresh === open ? tracked : { ...tracked, open: fresh };
}

function saved<State>({ store, open, describe }: TrackedGame<State>, data: Play<State>): TrackedGame<State> {
  const name = describe(data.state).slice(0, LONGEST_NAME);
  return { store, describe, open: save(store, { ...open, name, data }) };
}

/** Refuses a position that could not be read back, since saving it would cost the whole game at the next reload. */
export function record<State>(
  stale: TrackedGame<State>,
  change: (position: Position<State>) => Position<State>,
): TrackedGame<State> {
  const tracked = syncGame(stale);
  const position = change(tracked.open.data);
  const checked = checkData(tracked.store.format, { ...position, log: {}, undo: [] });
  if ('problem' in checked) return { ...tracked, refusal: `That change was not made: ${checked.problem}.` };
  const play = advance(tracked.open.data, position);
  return play === tracked.open.data ? { ...tracked, refusal: undefined } : saved(tracked, play);
}

/** Undo leads back for a while. The bin keeps the game that was in progress for good. */
export function replaceGame<State>(stale: TrackedGame<State>, position: Position<State>): TrackedGame<State> {
  const tracked = syncGame(stale);
  const { key, data } = tracked.open;
  if (key && !putInBin(tracked.store, key)) return { ...tracked, refusal: NO_ROOM_IN_BIN };
  return saved(tracked, advance(data, position));
}

export function undoPlay<State>(stale: TrackedGame<State>): TrackedGame<State> {
  const tracked = syncGame(stale);
  if (!tracked.open.data.undo.length) return tracked;
  const earlier = stepBack(tracked.open.data);
  // Not the checked copy: vehicles that the step left alone stay the same objects, so their cards are not redrawn.
  if ('value' in checkData(tracked.store.format, { ...earlier, undo: [] })) return saved(tracked, earlier);
  return { ...tracked, refusal: 'That step cannot be undone, because its record is damaged.' };
}
