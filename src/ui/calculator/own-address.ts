import { href } from '@/browser/address';
import { replaceQuery } from '@/browser/query';
import type { Choices } from '@/core/switches';

/** Writes a tool's inputs to the address, and notes in the history entry whether its readings are pinned. */
export function writeOwnAddress(keys: readonly string[], query: URLSearchParams, isPinned: boolean): void {
  replaceQuery(keys, query, { isPinned });
}

/**
 * Whether the readings in the address hold, whatever the table has chosen. They do for a link from outside. One that
 * the tool wrote itself follows the table, and so does a link from another page of the site that names no reading.
 */
export function isPinnedAddress(named: Choices): boolean {
  const noted = (history.state as { isPinned?: boolean } | null)?.isPinned;
  return noted ?? (!document.referrer.startsWith(location.origin + href('/')) || Object.keys(named).length > 0);
}
