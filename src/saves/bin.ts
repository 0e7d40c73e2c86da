import { readText, writeText } from './storage';
import { newKey, removeSave, type Saved, type Store } from './store';

/** Deleted designs, or replaced games. They stay until the player empties it. */
export const binOf = <Data>({ kind, format }: Store<Data>): Store<Data> => ({
  kind: kind === 'design' ? 'deleted-design' : 'deleted-game',
  format,
});

export const NO_ROOM_IN_BIN = 'Nothing was changed: the browser’s storage is too full to keep a way back.';

/** Gives back the new key. The old one goes first, so that full storage has room; if it still has none, nothing moves. */
function moveSave<Data>(key: string, to: Store<Data>): string | undefined {
  const text = readText(key);
  const moved = newKey(to);
  if (text === null) return moved;
  removeSave(key);
  if (writeText(moved, text)) return moved;
  writeText(key, text);
  return undefined;
}

export const putInBin = <Data>(store: Store<Data>, key: string): string | undefined => moveSave(key, binOf(store));

/** The save under a live key again. That key is the shorter, so there is always room. */
export const bringBack = <Data>(store: Store<Data>, saved: Saved<Data>): Saved<Data> => ({
  ...saved,
  key: moveSave(saved.key, store) ?? saved.key,
});
