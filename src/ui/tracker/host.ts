import type { FunctionComponent } from 'preact';
import type { Change, Changed } from '@/core/change';
import type { Playing, Tasks } from '@/core/due';
import type { Parsed } from '@/core/fields';
import type { Choices } from '@/core/switches';
import type { Patterns } from '@/saves/likeness';
import type { SaveFormat } from '@/saves/snapshot';
import type { Ending } from './ending';
import type { Joining } from './joining';

/**
 * What a tracker's cards and sheets can do. It is the same object throughout. Each change is one step to undo, saved
 * at once. Work from the state that a change is handed: another tab may have moved the game on.
 */
export interface Host<State, Opened> {
  /** Logs and shows its remarks, then settles what is due until something needs a die. */
  readonly change: (change: Change<State>) => void;
  /** The same, from a sheet, which then closes or gives way to `next`. A refusal leaves it open. */
  readonly finish: (change: Change<State>, next?: Opened) => void;
  /** A correction by hand. Nothing follows from it, and no rule refuses it. */
  readonly edit: (correct: (state: State) => State) => void;
  /** Starts again from this state in round 1, once the players agree. The game in progress is kept. */
  readonly replace: (state: State) => void;
  /** With nothing, closes the sheet. One that a `link` asked for comes back after a reload. */
  readonly open: (opened?: Opened, link?: string) => void;
}

export interface SheetProps<State, Opened> {
  readonly state: State;
  readonly opened: Opened;
  readonly host: Host<State, Opened>;
}

export interface RoundRules<State extends Playing> {
  /** What happens as a round ends. Its remarks are logged under the new round. */
  readonly nextRound?: (state: State, choices: Choices, endingRound: number) => Changed<State>;
  readonly tasks?: Tasks<State>;
}

/** All that a game tells the kit. `Opened` is plain data that says which sheet is open, and for whom. */
export interface TrackerSetup<State extends Playing, Opened> extends RoundRules<State> {
  readonly format: SaveFormat<State>;
  /** A new game, before anyone has joined it. */
  readonly blank: State;
  /** Who is playing, in a few words, for the home page: "Blue Fury, Jackal QF". */
  readonly describe: (state: State) => string;
  /** A link that sets up a game. `read` is called when the address has any of `keys`, and may carry things over. */
  readonly setUp?: {
    readonly keys: readonly string[];
    readonly read: (query: URLSearchParams, current: State) => Parsed<State>;
  };
  /** A link that opens a sheet over the game in progress, for the player to act on. */
  readonly sheetLink?: { readonly keys: readonly string[]; readonly read: (query: URLSearchParams) => Opened };
  /** For a game with a garage, whose vehicles can join from a link. */
  readonly loadJoining?: () => Promise<{ readonly JOINING: Joining<State> }>;
  /** Stock vehicles, frozen, by which a hand-over link is kept short. */
  readonly loadPatterns?: () => Promise<{ readonly default: Patterns }>;
  readonly ending: Ending<State>;
  /** The game's word for a round, if it has its own: "Turn", "Second". */
  readonly roundName?: string;
  /** In place of `nextRound` and `tasks`, where they are too heavy to load with the page. */
  readonly loadRules?: () => Promise<RoundRules<State>>;
  /** Nothing if the sheet's vehicle has left the game. */
  readonly sheetTitle: (opened: Opened, state: State) => string | undefined;
  /** What is in each sheet. It is fetched on first use, with the calculators that it holds. */
  readonly loadSheets: () => Promise<{ default: FunctionComponent<SheetProps<State, Opened>> }>;
}
