import { counted } from '@/core/format';
import { kindOf } from './keys';
import type { Outcome, Restored } from './restore';

/** "3 designs, 1 game, 4 settings". */
export function contentsText(keys: readonly string[]): string {
  const nouns = keys.map((key) => kindOf(key)?.replace('-', ' ') ?? 'setting');
  const parts = ['design', 'game', 'deleted design', 'deleted game', 'setting'].map((noun) => {
    const count = nouns.filter((each) => each === noun).length;
    return count && counted(count, noun);
  });
  return parts.filter(Boolean).join(', ') || 'nothing';
}

const HEADINGS: Readonly<Record<Outcome, string>> = {
  refused: 'Not imported, because the browser’s storage is full or blocked',
  added: 'Added',
  beside: 'Added beside a different version that was already here',
  merged: 'Merged with this device’s rulings or pages',
  same: 'Already here',
  kept: 'Left as this device has them',
};

/** A line for each thing that happened in an import. */
export function importReport(restored: readonly Restored[]): string[] {
  if (!restored.length) return ['The backup is empty.'];
  return Object.entries(HEADINGS).flatMap(([outcome, heading]) => {
    const keys = restored.filter((each) => each.outcome === outcome).map(({ key }) => key);
    return keys.length ? [`${heading}: ${contentsText(keys)}.`] : [];
  });
}
