import type { Parsed } from '@/core/fields';
import { readBackup } from './backup-file';
import { lastOpenKey, savePrefix } from './keys';
import { pack, unpack } from './packed-link';
import type { Play } from './play';
import { readSave, type Open, type Store } from './store';

// After the #, which no server sees: thirty vehicles make a link longer than many servers accept.
const MARK = '#game=';

/** The undo history stays behind, and so does all but the latest round's log, to keep a small game within a QR code. */
export async function handOverLink<State>(
  { format }: Store<Play<State>>,
  { name, data }: Open<Play<State>>,
): Promise<string> {
  const log = Object.fromEntries(Object.entries(data.log).slice(-1));
  return location.origin + location.pathname + MARK + (await pack(format, { name, data: { ...data, log, undo: [] } }));
}

/** The game in an address's fragment, if any. */
export async function readHandOverLink<State>(
  { format }: Store<Play<State>>,
  hash: string,
): Promise<Parsed<Play<State>> | undefined> {
  if (!hash.startsWith(MARK)) return undefined;
  const packed = new URLSearchParams(hash.slice(1)).get('game') ?? '';
  const read = await unpack(format, packed);
  return 'value' in read ? { value: read.value.data } : { problem: `The game in this link ${read.problem}.` };
}

/** Reads a game file, or takes the game that was open from a whole backup. */
export async function readHandOverFile<State>(
  { format }: Store<Play<State>>,
  file: Blob,
): Promise<Parsed<Play<State>>> {
  const backup = await readBackup(file);
  if ('problem' in backup) return { problem: `This file ${backup.problem}.` };
  const games = Object.entries(backup.value).filter(([key]) => key.startsWith(savePrefix('game', format.game)));
  const game = games.find(([key]) => key === backup.value[lastOpenKey('game', format.game)]) ?? games[0];
  if (!game) return { problem: 'This file holds no game for this tracker. The backup page imports everything else.' };
  const save = readSave(format, ...game);
  return 'data' in save ? { value: save.data } : { problem: `The game in this file ${save.problem}.` };
}
