import type { Choices } from '@/core/switches';
import { RULINGS_KEY } from './keys';
import { NOT_SAVED, readJson, setAside, writeText } from './storage';
import { watchSaves } from './watch';

const CHANGED = 'table-rulings';

export const UNREADABLE_RULINGS =
  'Your table’s saved rulings cannot be read, so the standard ones apply. The save has been kept.';

/**
 * The readings that this table has chosen; nothing if the save is damaged or from a newer version.
 * Checked without a schema, because every calculator reads it and would otherwise have to load Valibot.
 */
export function readChoices(): Choices | undefined {
  const saved = readJson(RULINGS_KEY) as { version?: unknown; choices?: unknown } | null | undefined;
  if (saved === null) return {};
  if (saved?.version !== 1 || typeof saved.choices !== 'object' || !saved.choices) return undefined;
  return Object.values(saved.choices).every((id) => typeof id === 'string') ? (saved.choices as Choices) : undefined;
}

/** Applies changes by switch id, where `undefined` is the standard reading. Returns the problem, if any. */
export function chooseReadings(changes: Readonly<Record<string, string | undefined>>): string | undefined {
  const before = readChoices();
  if (!before && !setAside(RULINGS_KEY)) return NOT_SAVED;
  if (!writeText(RULINGS_KEY, JSON.stringify({ version: 1, choices: { ...before, ...changes } }))) return NOT_SAVED;
  dispatchEvent(new Event(CHANGED));
  return undefined;
}

/** Calls back when the choices change: here, in another tab, or while this page was behind another. */
export function watchChoices(changed: () => void): () => void {
  const stopWatching = watchSaves(changed, RULINGS_KEY);
  addEventListener(CHANGED, changed);
  return () => {
    stopWatching();
    removeEventListener(CHANGED, changed);
  };
}
