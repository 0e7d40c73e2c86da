import type { Parsed } from '@/core/fields';
import { readBackup } from './read-backup';
import { lastOpenKey, savePrefix } from './keys';
import { likenessTo, type Patterns } from './likeness';
import { pack, unpack } from './packed-link';
import type { Play } from './play';
import { readSave, type Open, type Store } from './store';

// After the #, which no server sees: thirty vehicles make a link longer than many servers accept.
const MARK = '#game=';

/** A link under this length makes a QR code at most 105 modules wide. */
export const SHORT_LINK = 1000;
/** The longest message that some chat services take. */
export const CHAT_MESSAGE = 2000;

/** The undo history and the log stay behind, but for the latest round's lines if the link is still short with them. */
export async function handOverLink<State>(
  { format }: Store<Play<State>>,
  { data }: Open<Play<State>>,
  patterns?: Patterns,
): Promise<string> {
  const linkWith = async (log: Play<State>['log']): Promise<string> =>
    location.origin +
    location.pathname +
    MARK +
    (await pack(format, { name: '', data: { ...data, log, undo: [] } }, patterns && likenessTo(patterns)));
  const fuller = await linkWith(Object.fromEntries(Object.entries(data.log).slice(-1)));
  return fuller.length < SHORT_LINK ? fuller : linkWith({});
}

/** The game in an address's fragment, if any. */
export async function readHandOverLink<State>(
  { format }: Store<Play<State>>,
  hash: string,
  patterns?: Patterns,
): Promise<Parsed<Play<State>> | undefined> {
  if (!hash.startsWith(MARK)) return undefined;
  const packed = new URLSearchParams(hash.slice(1)).get('game') ?? '';
  const read = await unpack(format, packed, patterns && likenessTo(patterns));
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
