import { catchUp, removeSave, save, type Open, type Store } from './store';
import { checkData, LONGEST_NAME, type Named } from './snapshot';

export const MOST_UNDOS = 100;

interface Earlier<Design> {
  readonly open: Open<Design>;
  /** Undoing a rename, edit or delete saves the design again. Undoing a new design removes it. */
  readonly was: 'renamed' | 'edited' | 'deleted' | 'added';
  readonly key?: string;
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

/** Follows another tab's change. This tab's undo steps for that design go, since they would overwrite it. */
export function syncDesign<Design>(edited: EditedDesign<Design>, changedKey?: string | null): EditedDesign<Design> {
  const open = catchUp(edited.store, edited.open);
  const staleKey = open === edited.open ? changedKey : edited.open.key;
  if (!staleKey) return edited;
  return { ...edited, open, earlier: edited.earlier.filter(({ key }) => key !== staleKey) };
}

/** Shows a design without saving anything. Undo steps for edits to others go: they would change what is out of view. */
export function showDesign<Design>(edited: EditedDesign<Design>, open: Open<Design>): EditedDesign<Design> {
  // A design that storage refused has no other copy, so Undo leads back to it.
  const rescue: Earlier<Design>[] = edited.open.isUnsaved ? [{ open: edited.open, was: 'deleted' }] : [];
  return { store: edited.store, open, earlier: [...edited.earlier.filter(({ was }) => was === 'deleted'), ...rescue] };
}

export function editDesign<Design>(
  stale: EditedDesign<Design>,
  change: (design: Design) => Design,
): EditedDesign<Design> {
  const edited = syncDesign(stale);
  const data = change(edited.open.data);
  const checked = checkData(edited.store.format, data);
  if ('problem' in checked) return { ...edited, refusal: `That change was not made: ${checked.problem}.` };
  const open = save(edited.store, { ...edited.open, data });
  return step(edited, open, { open: edited.open, was: 'edited', key: open.key });
}

/** A run of keystrokes is one step to undo. */
export function renameDesign<Design>(stale: EditedDesign<Design>, name: string): EditedDesign<Design> {
  const edited = syncDesign(stale);
  const open = save(edited.store, { ...edited.open, name: name.slice(0, LONGEST_NAME) });
  const last = edited.earlier.at(-1);
  if (last?.was === 'renamed' && last.key === open.key) return { ...edited, open };
  return step(edited, open, { open: edited.open, was: 'renamed', key: open.key });
}

/** Saves a design beside the others and shows it. */
export function addDesign<Design>(edited: EditedDesign<Design>, { name, data }: Named<Design>): EditedDesign<Design> {
  const checked = checkData(edited.store.format, data);
  if ('problem' in checked) return { ...edited, refusal: `That design was not added: ${checked.problem}.` };
  const open = save(edited.store, { name: name.slice(0, LONGEST_NAME), data });
  return step(edited, open, { open: edited.open, was: 'added', key: open.key });
}

export function deleteDesign<Design>(stale: EditedDesign<Design>, next: Open<Design>): EditedDesign<Design> {
  const edited = syncDesign(stale);
  if (edited.open.key) removeSave(edited.open.key);
  return step(edited, next, { open: edited.open, was: 'deleted', key: edited.open.key });
}

export function undoDesign<Design>(stale: EditedDesign<Design>): EditedDesign<Design> {
  const { store, open, earlier } = syncDesign(stale);
  const back = earlier.at(-1);
  if (!back) return { store, open, earlier };
  const rest = { store, earlier: earlier.slice(0, -1) };
  // The first edit to a stock or linked design is what saved it.
  const madeTheSave = back.was === 'added' || (!back.open.key && !back.open.isUnsaved);
  if (!madeTheSave) return { ...rest, open: save(store, { ...back.open, key: back.key }) };
  if (back.key) removeSave(back.key);
  return syncDesign({ ...rest, open: back.open });
}
