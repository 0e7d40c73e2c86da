import * as v from 'valibot';
import { between, readAs } from './bounds';
import { parseJson, readText, writeText } from './storage';
import { keysUnder, lastOpenKey, savePrefix, type SaveKind } from './keys';
import { makeSnapshot, readSnapshot, type Named, type SaveFormat } from './snapshot';

/** One game's designs, or its games in progress, on this device. */
export interface Store<Data> {
  readonly kind: SaveKind;
  readonly format: SaveFormat<Data>;
}

export interface Saved<Data> extends Named<Data> {
  readonly key: string;
  /** As stored, to tell later whether another tab has changed it. */
  readonly text: string;
  readonly savedAt: number;
}

export interface Unreadable {
  readonly key: string;
  /** Finishes the sentence "This save…". */
  readonly problem: string;
}

export interface Listing<Data> {
  /** Latest first. */
  readonly saves: readonly Saved<Data>[];
  readonly unreadable: readonly Unreadable[];
}

/** What a tool has on screen. */
export interface Open<Data> extends Named<Data> {
  /** Absent until it is first saved. */
  readonly key?: string;
  readonly text?: string;
  /** Storage refused the latest change, which now lives on this page alone. */
  readonly isUnsaved?: boolean;
}

const DATED = v.object({ savedAt: between(0, 8.64e15) });

export function readSave<Data>(format: SaveFormat<Data>, key: string, text: string): Saved<Data> | Unreadable {
  const json = parseJson(text);
  const read = readSnapshot(format, json);
  if ('problem' in read) return { key, problem: read.problem };
  return { ...read.value, key, text, savedAt: readAs(DATED, json)?.savedAt ?? 0 };
}

export function listSaves<Data>({ kind, format }: Store<Data>): Listing<Data> {
  const read = keysUnder(savePrefix(kind, format.game)).map((key) => readSave(format, key, readText(key) ?? ''));
  return {
    saves: read.filter((each) => 'data' in each).sort((a, b) => b.savedAt - a.savedAt),
    unreadable: read.filter((each) => 'problem' in each),
  };
}

export function lastOpen<Data>({ kind, format }: Store<Data>, { saves }: Listing<Data>): Saved<Data> | undefined {
  const last = readText(lastOpenKey(kind, format.game));
  return saves.find(({ key }) => key === last) ?? saves[0];
}

export function markOpen<Data>({ kind, format }: Store<Data>, key: string): void {
  writeText(lastOpenKey(kind, format.game), key);
}

/** Each save's name by its key. Those that share a name are numbered, the same way in every list. */
export function labelsOf(saves: readonly Saved<unknown>[]): Map<string, string> {
  const counts = new Map<string, number>();
  const byKey = [...saves].sort((a, b) => (a.key < b.key ? -1 : 1));
  return new Map(
    byKey.map((saved) => {
      const name = saved.name.trim() || 'Unnamed';
      const count = (counts.get(name) ?? 0) + 1;
      counts.set(name, count);
      return [saved.key, count > 1 ? `${name} (${count})` : name];
    }),
  );
}

/**
 * Takes in what another tab has saved. It lets go of the key where that tab has deleted the save, and where the two
 * cannot be reconciled, so that both versions last.
 */
export function catchUp<Data>({ format }: Store<Data>, open: Open<Data>): Open<Data> {
  const text = open.key && readText(open.key);
  if (!open.key || text === open.text) return open;
  if (!text) return open.isUnsaved ? open : { name: open.name, data: open.data };
  const stored = readSave(format, open.key, text);
  return 'data' in stored && !open.isUnsaved ? stored : { name: open.name, data: open.data, isUnsaved: true };
}

export const saveText = <Data>(format: SaveFormat<Data>, named: Named<Data>): string =>
  JSON.stringify({ ...makeSnapshot(format, named), savedAt: Date.now() });

export function newKey<Data>({ kind, format }: Store<Data>): string {
  // Not randomUUID, which is absent over plain HTTP.
  const id = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
  return savePrefix(kind, format.game) + id;
}

let hasAskedToPersist = false;

/**
 * Asks the browser to spare our storage when the disk runs low. Firefox puts that to the player, so it is only for a
 * moment when they have chosen to keep something. It does not stop Safari clearing a site that goes a week unused.
 */
export function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  globalThis.navigator?.storage?.persist?.().catch(() => false);
}

/** Saves under the key of `open`, or a new one. Call `catchUp` first. */
export function save<Data>(store: Store<Data>, open: Open<Data>): Open<Data> {
  const { name, data, key = newKey(store) } = open;
  const text = saveText(store.format, open);
  if (!writeText(key, text)) return { ...open, key, isUnsaved: true };
  markOpen(store, key);
  return { name, data, key, text };
}

export function removeSave(key: string): void {
  if (readText(key) !== null) localStorage.removeItem(key);
}
