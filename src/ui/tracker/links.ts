import { currentUrl } from '@/browser/address';
import { replaceQuery } from '@/browser/query';
import { rewriteEntry } from '@/browser/history';
import type { Playing } from '@/core/due';
import type { Parsed } from '@/core/fields';
import { opening, type Position } from '@/saves/play';
import { syncGame, type TrackedGame } from '@/saves/tracked-game';
import type { TrackerSetup } from './host';

/** What a link brings: a sheet to open, or a game, whose vehicles may be able to join the one in progress. */
export type Linked<State, Opened> = { readonly link: string } & (
  { readonly opened: Opened } | { readonly game: Parsed<Position<State>>; readonly canJoin: boolean }
);

const NOT_FETCHED = 'Part of this page could not be fetched. Open the link again once you have a connection.';

async function gameIn<State extends Playing, Opened>(
  { searchParams: query, hash }: URL,
  { setUp, loadJoining, loadPatterns }: TrackerSetup<State, Opened>,
  tracked: TrackedGame<State>,
): Promise<Parsed<Position<State>> | undefined> {
  const begun = (read: Parsed<State>): Parsed<Position<State>> =>
    'value' in read ? { value: opening(read.value) } : read;
  const design = query.get('design');
  if (loadJoining && design !== null) return begun(await (await loadJoining()).JOINING.readDesign(design));
  if (setUp?.keys.some((key) => query.has(key))) return begun(setUp.read(query, syncGame(tracked).open.data.state));
  if (!hash.startsWith('#game=')) return undefined;
  // Most games never change hands, so all this is fetched when one does.
  const [{ readHandOverLink }, patterns] = await Promise.all([import('@/saves/hand-over'), loadPatterns?.()]);
  return readHandOverLink(tracked.store, hash, patterns?.default);
}

export async function readLink<State extends Playing, Opened>(
  link: URL,
  setup: TrackerSetup<State, Opened>,
  tracked: TrackedGame<State>,
): Promise<Linked<State, Opened> | undefined> {
  const { sheetLink, loadJoining, describe } = setup;
  if (sheetLink?.keys.some((key) => link.searchParams.has(key)))
    return { link: link.href, opened: sheetLink.read(link.searchParams) };
  const game = await gameIn(link, setup, tracked).catch(() => ({ problem: NOT_FETCHED }));
  return (
    game && { link: link.href, game, canJoin: !!loadJoining && 'value' in game && describe(game.value.state) !== '' }
  );
}

/** Notes in the history entry which link the players are being asked about, if any, so that a reload asks again. */
export function noteUnanswered(link?: string): void {
  if (history.state?.unanswered !== link) rewriteEntry({ unanswered: link });
}

/** Reads the address, and takes the link out of it, or a reload would follow it even once it has been answered. */
export async function takeLink<State extends Playing, Opened>(
  setup: TrackerSetup<State, Opened>,
  tracked: TrackedGame<State>,
): Promise<Linked<State, Opened> | undefined> {
  const linked = await readLink(currentUrl(), setup, tracked);
  const unanswered: string | undefined = history.state?.unanswered;
  if (!linked) return unanswered ? readLink(new URL(unanswered), setup, tracked) : undefined;
  replaceQuery(['design', ...(setup.setUp?.keys ?? []), ...(setup.sheetLink?.keys ?? [])], new URLSearchParams());
  rewriteEntry({}, location.pathname + location.search);
  return linked;
}
