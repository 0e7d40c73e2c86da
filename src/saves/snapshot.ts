import * as v from 'valibot';
import { readAs, text, whole, type Schema } from './bounds';
import type { Parsed } from '@/core/fields';

export const LONGEST_NAME = 80;

/** How one game's designs, or its games in progress, are saved. */
export interface SaveFormat<Data> {
  readonly game: string;
  /** From 1. Raise it when old data would no longer pass the schema, and add an upgrade. */
  readonly version: number;
  /** What is readable, not what is legal: an overweight car must pass. */
  readonly schema: Schema<Data>;
  /** By the version that each upgrades from, to the next. */
  readonly upgrades?: Readonly<Record<number, (old: unknown) => unknown>>;
}

export interface Named<Data> {
  readonly name: string;
  readonly data: Data;
}

const VERSIONED = v.object({ version: whole(1, Infinity) });
const SNAPSHOT = v.object({ name: text(LONGEST_NAME), data: v.unknown() });

export const DAMAGED = 'is damaged';
export const NEWER = 'comes from a newer version of Glovebox; reload while online to update';

/** The data as the schema reads it, or the place where it fails. */
export function checkData<Data>({ schema }: SaveFormat<Data>, data: unknown): Parsed<Data> {
  const checked = v.safeParse(schema, data, { abortEarly: true });
  if (checked.success) return { value: checked.output };
  const [{ type, path = [], requirement }] = checked.issues;
  const keys = path.map(({ key }) => key);
  const place = keys.join(' › ').slice(0, 60) || 'its content';
  if (type.startsWith('max_')) return { problem: `${place} is past the limit of ${requirement}` };
  if (type.startsWith('min_')) return { problem: `${place} is under the limit of ${requirement}` };
  return { problem: `${place} is missing or not understood` };
}

export function makeSnapshot<Data>({ version }: SaveFormat<Data>, { name, data }: Named<Data>): object {
  return { version, name, data };
}

/** Upgrades and checks a snapshot. A problem finishes a sentence such as "This link…". */
export function readSnapshot<Data>(format: SaveFormat<Data>, json: unknown): Parsed<Named<Data>> {
  const version = readAs(VERSIONED, json)?.version;
  if (version !== undefined && version > format.version) return { problem: NEWER };
  const snapshot = readAs(SNAPSHOT, json);
  if (version === undefined || !snapshot) return { problem: DAMAGED };
  let { data } = snapshot;
  try {
    for (let from = version; from < format.version; from++) data = format.upgrades?.[from]?.(data);
  } catch {
    // An upgrade sees data that nothing has checked yet.
    return { problem: DAMAGED };
  }
  const checked = checkData(format, data);
  if ('problem' in checked) return { problem: `${DAMAGED} (${checked.problem})` };
  return { value: { name: snapshot.name, data: checked.value } };
}
