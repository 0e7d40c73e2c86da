import { NO_ROOM_IN_BIN, putInBin } from './bin';
import { askToPersist, catchUp, removeSave, save, type Open, type Store } from './store';
import { readText } from './storage';
import { checkData, LONGEST_NAME, type Named } from './snapshot';

export const MOST_UNDOS = 100;

interface Earlier<Design> {
  readonly open: Open<Design>;
  /** Undoing an edit or delete saves the design again. Undoing a new or converted design removes it. */
  readonly was: 'edited' | 'deleted' | 'added' | 'converted';
  readonly key?: string;
  readonly binKey?: string;
  /** The keystrokes of one entry share it, and make one step. */
  readonly entry?: object;
}

/** The design on screen in a garage, and the way back from each change made in this tab. */
export interface EditedDesign<Design> {
  readonly store: Store<Design>;
  readonly open: Open<Design>;
  readonly earlier: readonly Earlier<Design>[];
  /** Why the latest change was not made. */
  readonly refusal?: string;
}

function step<Design>(edited: EditedDesign<Design>, open: Open<Design>, back: Earlier<Design>): EditedDesign<Design> {
  return { store: edited.store, open, earlier: [...edited.earlier, back].slice(-MOST_UNDOS) };
}

/** Follows another tab's changes. This tab's undo steps for those designs go, since they would overwrite them. */
export function syncDesign<Design>(
  edited: EditedDesign<Design>,
  changedKeys: readonly string[] = [],
): EditedDesign<Design> {
  const open = catchUp(edited.store, edited.open);
  const staleKeys = new Set(open === edited.open ? changedKeys : [...changedKeys, edited.open.key]);
  if (!staleKeys.size) return edited;
  const isDeleted = edited.open.key && !open.key && !open.isUnsaved;
  const refusal = isDeleted ? 'This design was deleted in another tab. Save keeps it.' : edited.refusal;
  return { ...edited, open, refusal, earlier: edited.earlier.filter(({ key }) => !staleKeys.has(key)) };
}

/** Shows a design without saving anything. Undo steps for edits to others go: they would change what is out of view. */
export function showDesign<Design>(edited: EditedDesign<Design>, open: Open<Design>): EditedDesign<Design> {
  // A design that storage refused has no other copy, so Undo leads back to it.
  const rescue: Earlier<Design>[] = edited.open.isUnsaved ? [{ open: edited.open, was: 'deleted' }] : [];
  // One that has been brought back from the bin needs no undoing.
  const deletes = edited.earlier.filter(({ was, binKey }) => was === 'deleted' && (!binKey || readText(binKey)));
  return { store: edited.store, open, earlier: [...deletes, ...rescue] };
}

function revise<Design>(edited: EditedDesign<Design>, named: Named<Design>, entry?: object): EditedDesign<Design> {
  const open = save(edited.store, { ...edited.open, ...named });
  const last = edited.earlier.at(-1);
  if (entry && last?.entry === entry && last.key === open.key)
    return { store: edited.store, open, earlier: edited.earlier };
  return step(edited, open, { open: edited.open, was: 'edited', key: open.key, entry });
}

export function editDesign<Design>(
  stale: EditedDesign<Design>,
  change: (design: Design) => Design,
  entry?: object,
): EditedDesign<Design> {
  const edited = syncDesign(stale);
  const data = change(edited.open.data);
  const checked = checkData(edited.store.format, data);
  if ('problem' in checked) return { ...edited, refusal: `That change was not made: ${checked.problem}.` };
  return revise(edited, { name: edited.open.name, data }, entry);
}

export function renameDesign<Design>(stale: EditedDesign<Design>, name: string, entry?: object): EditedDesign<Design> {
  const edited = syncDesign(stale);
  return revise(edited, { name: name.slice(0, LONGEST_NAME), data: edited.open.data }, entry);
}

export const copyName = (name: string): string => `${name.slice(0, LONGEST_NAME - 5)} copy`;

/** Saves a design beside the others and shows it. */
export function addDesign<Design>(
  edited: EditedDesign<Design>,
  { name, data }: Named<Design>,
  was: 'added' | 'converted' = 'added',
): EditedDesign<Design> {
  const checked = checkData(edited.store.format, data);
  if ('problem' in checked) return { ...edited, refusal: `That design was not added: ${checked.problem}.` };
  if (was === 'added') askToPersist();
  const open = save(edited.store, { name: name.slice(0, LONGEST_NAME), data });
  return step(edited, open, { open: edited.open, was, key: open.key });
}

/** For a change between two kinds that starts much of a design over. It is made to a copy, and changing straight back undoes it. */
export function convertDesign<Design>(
  stale: EditedDesign<Design>,
  change: (design: Design) => Design,
): EditedDesign<Design> {
  const edited = syncDesign(stale);
  if (edited.earlier.at(-1)?.was === 'converted') return undoDesign(edited);
  const { key, name, data } = edited.open;
  return addDesign(edited, { name: key ? copyName(name) : name, data: change(data) }, 'converted');
}

export function deleteDesign<Design>(stale: EditedDesign<Design>, next: Open<Design>): EditedDesign<Design> {
  const edited = syncDesign(stale);
  const { key } = edited.open;
  const binKey = key && putInBin(edited.store, key);
  if (key && !binKey) return { ...edited, refusal: NO_ROOM_IN_BIN };
  return step(edited, next, { open: edited.open, was: 'deleted', key, binKey });
}

export function undoDesign<Design>(stale: EditedDesign<Design>): EditedDesign<Design> {
  const { store, open, earlier } = syncDesign(stale);
  const back = earlier.at(-1);
  if (!back) return { store, open, earlier };
  const rest = { store, earlier: earlier.slice(0, -1) };
  // The first edit to a stock or linked design is what saved it.
  const madeTheSave = back.was === 'added' || back.was === 'converted' || (!back.open.key && !back.open.isUnsaved);
  if (back.binKey) removeSave(back.binKey);
  if (!madeTheSave) return { ...rest, open: save(store, { ...back.open, key: back.key }) };
  if (back.key) removeSave(back.key);
  return syncDesign({ ...rest, open: back.open });
}
