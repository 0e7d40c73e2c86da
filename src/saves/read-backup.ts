import * as v from 'valibot';
import type { Parsed } from '@/core/fields';
import { FORMAT, VERSION, type Saves } from './backup-file';
import { readAs, whole } from './bounds';
import { KEY_PREFIX } from './keys';
import { NEWER } from './snapshot';
import { parseJson } from './storage';

/** Browsers store about 5 MB for a site. */
export const LARGEST_FILE_MB = 20;
export const MOST_SAVES = 20_000;

const HEADER = v.object({ format: v.literal(FORMAT), version: whole(1, Infinity) });
const BODY = v.object({ saves: v.record(v.pipe(v.string(), v.startsWith(KEY_PREFIX), v.maxLength(200)), v.string()) });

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
