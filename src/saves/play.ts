import * as v from 'valibot';
import { FATES, type Standing } from '@/core/ending/standings';
import { between, list, text, whole, type Schema } from './bounds';
import { applyRewind, REWIND, rewindOf, type Rewind } from './rewind';
import type { SaveFormat } from './snapshot';

export const LAST_ROUND = 9999;
export const MOST_UNDOS = 100;
/** Keeps a save small enough to write on every tap. The latest step is kept whatever its size. */
export const LARGEST_UNDO_CHARACTERS = 60_000;
export const LOGGED_ROUNDS = 100;
export const LOGGED_LINES_A_ROUND = 200;
const LARGEST_LOG_CHARACTERS = 50_000;
const LONGEST_LOG_LINE = 500;

/** A game as it stands. */
export interface Position<State> {
  readonly round: number;
  readonly state: State;
  /** What happened, by round. */
  readonly log: Readonly<Record<string, readonly string[]>>;
  /** Sides, fates and kills, for the vehicles that have any. */
  readonly standings?: readonly Standing[];
}

export interface Play<State> extends Position<State> {
  /** Oldest first. */
  readonly undo: readonly Rewind[];
}

const ID = whole(0, 1e7);
const KILL = v.object({
  name: text(400),
  isBystander: v.optional(v.boolean()),
  kind: v.optional(text(80)),
  dollars: v.optional(between(0, 1e12)),
});
const STANDING = v.object({
  id: ID,
  side: v.optional(text(80)),
  fate: v.optional(v.picklist(FATES)),
  by: v.optional(ID),
  order: v.optional(between(0, 1e7)),
  cleared: v.optional(list(KILL, 9999)),
});

const OLD_PLAY = v.looseObject({ state: v.unknown(), undo: v.array(REWIND) });

/** Upgrades the game and each earlier position in its undo history, whose steps describe the old shape. */
const upgradePlay = (upgrade: (old: unknown) => unknown) => (old: unknown) => {
  const { undo: oldSteps, ...play } = v.parse(OLD_PLAY, old);
  const upgraded = (position: typeof play): object => ({ ...position, state: upgrade(position.state) });
  const now = upgraded(play);
  const undo: Rewind[] = [];
  let [position, later] = [play, now];
  try {
    for (const step of oldSteps.toReversed()) {
      position = applyRewind(position, step) as typeof play;
      const earlier = upgraded(position);
      undo.unshift(rewindOf(earlier, later));
      later = earlier;
    }
  } catch {
    // A damaged step ends the history there, and does not cost the game.
  }
  return { ...now, undo };
};

/** Wraps a game's own state with the round, the log and the undo history. */
export function playFormat<State>({
  game,
  version,
  schema,
  upgrades = {},
}: SaveFormat<State>): SaveFormat<Play<State>> {
  return {
    game,
    version,
    schema: v.object({
      round: whole(1, LAST_ROUND),
      state: schema,
      log: v.record(v.pipe(v.string(), v.regex(/^\d{1,4}$/)), v.array(v.string())),
      standings: v.optional(list(STANDING, 999)),
      undo: v.array(REWIND),
    }) as Schema<Play<State>>,
    upgrades: Object.fromEntries(Object.entries(upgrades).map(([from, upgrade]) => [from, upgradePlay(upgrade)])),
  };
}

export const opening = <State>(state: State): Play<State> => ({ round: 1, state, log: {}, undo: [] });

// A step or a round's lines never change once made, so each is measured once and not on every tap.
const sizes = new WeakMap<object, number>();

function sizeOf(item: object): number {
  const size = sizes.get(item) ?? JSON.stringify(item).length;
  sizes.set(item, size);
  return size;
}

/** The last items whose JSON fits in `characters`, and always the very last. */
function latest<Item extends object>(items: readonly Item[], most: number, characters: number): Item[] {
  let size = 0;
  const lastDropped = items.findLastIndex((item) => (size += sizeOf(item)) > characters);
  return items.slice(Math.min(lastDropped + 1, items.length - 1)).slice(-most);
}

export function logged<State>(position: Position<State>, lines: readonly string[]): Position<State> {
  if (!lines.length) return position;
  const { round, log } = position;
  const added = [...(log[round] ?? []), ...lines.map((line) => line.slice(0, LONGEST_LOG_LINE))];
  const rounds = Object.entries<readonly string[]>({ ...log, [round]: added.slice(-LOGGED_LINES_A_ROUND) });
  const kept = latest(
    rounds.map(([, lines]) => lines),
    LOGGED_ROUNDS,
    LARGEST_LOG_CHARACTERS,
  );
  return { ...position, log: Object.fromEntries(rounds.slice(-kept.length)) };
}

/** Moves on by one step that can be undone. The same play comes back if nothing has changed. */
export function advance<State>(play: Play<State>, { round, state, log, standings }: Position<State>): Play<State> {
  const { undo, ...before } = play;
  const after = { round, state, log, ...(standings && { standings }) };
  const rewind = rewindOf(before, after);
  if (!rewind.length) return play;
  return { ...after, undo: latest([...undo, rewind], MOST_UNDOS, LARGEST_UNDO_CHARACTERS) };
}

/** The play one step earlier, still to be checked. */
export function stepBack<State>({ undo, ...position }: Play<State>): Play<State> {
  return { ...(applyRewind(position, undo.at(-1) ?? []) as Position<State>), undo: undo.slice(0, -1) };
}
