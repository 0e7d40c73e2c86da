import * as v from 'valibot';
import type { Parsed } from '@/core/fields';
import { readAs, whole } from './bounds';
import { parseJson, readText } from './storage';
import { KEY_PREFIX, keysUnder } from './keys';
import { NEWER } from './snapshot';
import { newKey, saveText, type Open, type Store } from './store';

const FORMAT = 'glovebox-backup';
const VERSION = 1;
/** Browsers store about 5 MB for a site. */
export const LARGEST_FILE_MB = 20;
export const MOST_SAVES = 20_000;

/** Stored text by key. Never parsed on the way, so a save that this version cannot read survives too. */
export type Saves = Readonly<Record<string, string>>;

const HEADER = v.object({ format: v.literal(FORMAT), version: whole(1, Infinity) });
const BODY = v.object({ saves: v.record(v.pipe(v.string(), v.startsWith(KEY_PREFIX), v.maxLength(200)), v.string()) });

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

/** A problem finishes the sentence "This file…". */
export async function readBackup(file: Blob): Promise<Parsed<Saves>> {
  if (file.size > LARGEST_FILE_MB * 1e6) return { problem: `is over ${LARGEST_FILE_MB} MB, more than any backup` };
  const text = await file
    .arrayBuffer()
    .then((bytes) => new TextDecoder('utf-8', { fatal: true }).decode(bytes))
    .catch(() => undefined);
  if (text === undefined) return { problem: 'cannot be read as UTF-8 text, which a Glovebox backup is' };
  if (!text.trim()) return { problem: 'is empty' };
  const json = parseJson(text);
  const header = readAs(HEADER, json);
  if (!header) return { problem: text.includes(FORMAT) ? 'is damaged or was cut short' : 'is not a Glovebox backup' };
  if (header.version > VERSION) return { problem: NEWER };
  const saves = readAs(BODY, json)?.saves;
  if (!saves) return { problem: 'is damaged: its list of saves cannot be read' };
  if (Object.keys(saves).length > MOST_SAVES) return { problem: 'holds over 20,000 saves, more than any backup' };
  return { value: saves };
}
