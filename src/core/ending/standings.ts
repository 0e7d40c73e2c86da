// Who is on which side, who is out and who did it. A game's cards suggest all this, and the players can overrule them.
import type { Blow } from '../change';

export const FATES = ['in', 'out', 'finished'] as const;
export type Fate = (typeof FATES)[number];

export interface Kill {
  readonly name: string;
  /** Nobody's vehicle, such as traffic. It can be killed, but cannot win unless the players put it on a side. */
  readonly isBystander?: boolean;
  /** The game's own word for it, where a payout depends on that. */
  readonly kind?: string;
  /** Its price, where a payout needs it. */
  readonly dollars?: number;
}

/** A vehicle, or a race's track, as its card has it. */
export interface Contender extends Kill {
  readonly id: number;
  readonly fate: Fate;
  /** The side that it is on until the players choose another. With none, it plays for itself. */
  readonly side?: string;
  /** From 0 to under 1, to part those who cross the line in the same move: the least is first. */
  readonly lateness?: number;
  /** A few words for the result: "6 of 8". */
  readonly detail?: string;
}

/** What the game's record adds to a card. */
export interface Standing {
  readonly id: number;
  /** These two are the players' word. */
  readonly side?: string;
  readonly fate?: Fate;
  /** Who hit it last, until it went out. */
  readonly by?: number;
  /** Rises as vehicles go out or finish. */
  readonly order?: number;
  /** Its kills whose cards have been cleared away. */
  readonly cleared?: readonly Kill[];
}

export interface Placed extends Contender {
  readonly by?: number;
  readonly order?: number;
  readonly kills: readonly Kill[];
}

export const TEAMS = ['Team A', 'Team B', 'Team C', 'Team D'];

const killOf = ({ name, isBystander, kind, dollars }: Kill): Kill => ({ name, isBystander, kind, dollars });

/** The cards and the record together. A chosen side that the game no longer offers is ignored. */
export function placings(
  contenders: readonly Contender[],
  standings: readonly Standing[] = [],
  sides: readonly string[] = TEAMS,
): Placed[] {
  const all = contenders.map((contender) => {
    const { side = '', fate = contender.fate, ...rest } = standings.find(({ id }) => id === contender.id) ?? {};
    const chosen = sides.includes(side) && { side, isBystander: false };
    return { ...contender, ...(rest as Partial<Standing>), fate, ...chosen };
  });
  const beaten = all.filter(({ fate }) => fate === 'out');
  return all.map(({ cleared = [], ...each }) => ({
    ...each,
    kills: [...cleared, ...beaten.filter(({ by }) => by === each.id).map(killOf)],
  }));
}

/** The record after a change, which may have struck, beaten or removed anyone. */
export function reckoned(
  standings: readonly Standing[] = [],
  before: readonly Contender[],
  after: readonly Contender[],
  blows: readonly Blow[] = [],
): Standing[] | undefined {
  const stays = (id?: number): boolean => after.some((each) => each.id === id);
  const gone = placings(
    before.filter(({ id }) => !stays(id)),
    standings,
  ).filter(({ fate }) => fate === 'out');
  const next = Math.floor(Math.max(0, ...standings.map(({ order = 0 }) => order))) + 1;
  const kept = after.flatMap(({ id, fate, lateness = 0 }): Standing[] => {
    const old = standings.find((each) => each.id === id) ?? { id };
    const by = old.order ? old.by : (blows.findLast(({ on, by }) => on === id && by !== id)?.by ?? old.by);
    const cleared = [...(old.cleared ?? []), ...gone.filter((wreck) => wreck.by === id).map(killOf)];
    const standing = {
      ...old,
      by: stays(by) ? by : undefined,
      order: (old.fate ?? fate) === 'in' ? undefined : (old.order ?? next + lateness),
      cleared: cleared.length ? cleared : undefined,
    };
    return Object.values(standing).filter((value) => value !== undefined).length > 1 ? [standing] : [];
  });
  return kept.length ? kept : undefined;
}

/** The record with the players' word on one vehicle. It is still to be reckoned. */
export function overruled(standings: readonly Standing[] = [], word: Standing): Standing[] {
  const old = standings.find(({ id }) => id === word.id);
  return [
    ...standings.filter((each) => each !== old),
    { ...old, ...('fate' in word && { order: undefined }), ...word },
  ];
}

export const playersOf = (placed: readonly Placed[]): Placed[] => placed.filter(({ isBystander }) => !isBystander);

const areAllies = (a: Placed, b: Placed): boolean => a.id === b.id || (!!a.side && a.side === b.side);

const isOneSide = (some: readonly Placed[]): boolean => some.every((a) => some.every((b) => areAllies(a, b)));

/** Finishers by when they finished, then those still in, then the rest by how long they lasted. */
export function byPlace(a: Placed, b: Placed): number {
  const rank = ({ fate }: Placed): number => ['finished', 'in', 'out'].indexOf(fate);
  return rank(a) - rank(b) || ((a.order ?? 0) - (b.order ?? 0)) * (a.fate === 'out' ? -1 : 1);
}

/** From 1. Those who went out or finished together share a place. */
export const placeOf = (player: Placed, players: readonly Placed[]): number =>
  1 + players.filter((other) => byPlace(other, player) < 0).length;

/** The side that is first over the line, or the last left. Nobody if all are out, and nothing while the game is on. */
export function winnersOf(placed: readonly Placed[]): Placed[] | undefined {
  const players = playersOf(placed);
  const first = players.filter((each) => each.fate !== 'out' && placeOf(each, players) === 1);
  const isOver = first[0]?.fate === 'finished' || (isOneSide(first) && !isOneSide(players));
  return isOver ? players.filter((each) => first.some((winner) => areAllies(each, winner))) : undefined;
}

export function winnersText(winners: readonly Placed[]): string {
  const names = winners.map(({ name }) => name);
  const last = names.pop();
  if (!names.length) return last === undefined ? 'Nobody is left' : `${last} wins`;
  return `${names.join(', ')} and ${last} ${isOneSide(winners) ? 'win' : 'tie'}`;
}
