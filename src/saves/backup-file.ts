import { readText } from './storage';
import { KEY_PREFIX, keysUnder } from './keys';
import { newKey, saveText, type Open, type Store } from './store';

export const FORMAT = 'glovebox-backup';
export const VERSION = 1;

/** Stored text by key. Never parsed on the way, so a save that this version cannot read survives too. */
export type Saves = Readonly<Record<string, string>>;

export function everythingSaved(): Saves {
  return Object.fromEntries(keysUnder(KEY_PREFIX).map((key) => [key, readText(key) ?? '']));
}

export function makeBackup(saves: Saves): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, saves }, null, 2)}\n`;
}

/** A backup that holds this one design or game, as it is on screen, and a name for it. */
export function saveAsFile<Data>(store: Store<Data>, open: Open<Data>): [name: string, text: string] {
  const text = makeBackup({ [open.key ?? newKey(store)]: saveText(store.format, open) });
  return [`glovebox-${store.format.game}-${store.kind}`, text];
}
