import * as v from 'valibot';
import { readAs } from './bounds';
import { parseJson, readText, setAside, writeText } from './storage';
import type { Saves } from './backup-file';
import { kindOf } from './keys';
import { askToPersist } from './store';

/**
 * What became of one save. `beside`: it differs from the one here, and both are now kept. `merged`: a list took in
 * what it lacked. `kept`: this device's setting stands. `refused`: storage is full or blocked.
 */
export type Outcome = 'added' | 'same' | 'beside' | 'merged' | 'kept' | 'refused';

export interface Restored {
  readonly key: string;
  readonly outcome: Outcome;
}

const RULINGS = v.object({ version: v.literal(1), choices: v.record(v.string(), v.string()) });
const PAGES = v.object({ version: v.literal(1), pages: v.array(v.looseObject({ path: v.string() })) });

/** Both lists in one, with this device's entries first. Nothing unless both are rulings, or both lists of pages. */
function merged(here: string, incoming: string): string | undefined {
  const both = [here, incoming].map(parseJson);
  const [ours, theirs] = both.map((json) => readAs(RULINGS, json));
  if (ours && theirs)
    return JSON.stringify({ ...ours, choices: { ...ours.choices, ...theirs.choices, ...ours.choices } });
  const [mine, other] = both.map((json) => readAs(PAGES, json));
  if (!mine || !other) return undefined;
  const paths = new Set(mine.pages.map(({ path }) => path));
  return JSON.stringify({ ...mine, pages: [...mine.pages, ...other.pages.filter(({ path }) => !paths.has(path))] });
}

const put = (key: string, text: string, outcome: Outcome): Outcome => (writeText(key, text) ? outcome : 'refused');

/** Takes the first of `key`, `key~2`, `key~3`… that is free, unless one holds this very save already. */
function restoreBeside(key: string, text: string): Outcome {
  for (let copy = 1; ; copy++) {
    const place = copy === 1 ? key : `${key}~${copy}`;
    const here = readText(place);
    if (here === text) return 'same';
    if (typeof here !== 'string') return put(place, text, copy === 1 ? 'added' : 'beside');
  }
}

function restoreSetting(key: string, text: string): Outcome {
  const here = readText(key);
  if (typeof here !== 'string') return put(key, text, 'added');
  if (here === text) return 'same';
  // A damaged list moves aside, or the backup could never mend it.
  if (parseJson(here) === undefined && merged(text, text) !== undefined)
    return setAside(key) ? put(key, text, 'beside') : 'refused';
  const both = merged(here, text);
  return both === undefined || both === here ? 'kept' : put(key, both, 'merged');
}

/** Adds a backup to what is here. It removes and replaces nothing, and a second import changes nothing. */
export function restore(saves: Saves): Restored[] {
  askToPersist();
  return Object.entries(saves).map(([key, text]) => ({
    key,
    outcome: kindOf(key) ? restoreBeside(key, text) : restoreSetting(key, text),
  }));
}
