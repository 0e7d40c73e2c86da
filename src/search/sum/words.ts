// What a tool declares so that search can do its sum. See docs/sums.md.
import type { Fields, Inputs, Values } from '@/core/link';
import type { Choices } from '@/core/switches';
import type { Grammar } from './english';

/** Who shoots or rams, and who is shot at or rammed. */
export type Role = 'actor' | 'receiver';

export type Settings<Of extends Fields = Fields> = Partial<Values<Of>>;
type Key<Of extends Fields> = keyof Of & string;

/** Phrases with commas between. Case, hyphens, plurals and the spacing and spelling of numbers do not matter. */
type Phrases = string;

export interface Term<Of extends Fields = Fields> {
  /** Where several terms share a phrase, the player is asked which is meant. */
  readonly say: Phrases;
  /**
   * - `party`: a vehicle or person, who then owns what is said of them.
   * - `verb`: what one party does to the other.
   * - `topic`: names the sum.
   * - `weapon`: whoever has it is the actor.
   * - `place`: a side or part, which is the receiver's unless it is "my front" or "behind me".
   * - `state`: something that either party could be, though it may count for only one.
   */
  readonly kind?: 'party' | 'verb' | 'topic' | 'weapon' | 'place' | 'state';
  /** Whoever it is said of. */
  readonly set?: Settings<Of>;
  readonly actor?: Settings<Of>;
  readonly receiver?: Settings<Of>;
  /** What "no" before it sets. A flag needs none: it is turned off. */
  readonly not?: Settings<Of>;
  /** Taken unless something else is said, and listed as assumed. */
  readonly suggests?: Settings<Of>;
}

/** A number. Its unit and limits are its field's. */
export interface Measure<Of extends Fields = Fields> {
  /** Its field, or one for each party of whom it counts. */
  readonly key: Key<Of> | Readonly<Partial<Record<Role, Key<Of>>>>;
  /** Words that name it before the number, or after. */
  readonly before?: Phrases;
  readonly after?: Phrases;
  /** It takes no number on the strength of its unit alone. */
  readonly mustBeNamed?: boolean;
  /** A number with no unit or name could be this, from this value up. */
  readonly bareFrom?: number;
  readonly suggests?: Settings<Of>;
}

export interface Heard<Of extends Fields = Fields> {
  /** The words gave this input, or one of these, or could have. */
  readonly gave: (...keys: Key<Of>[]) => boolean;
  /** The same, but not counting a number that has neither unit nor name. */
  named(...keys: Key<Of>[]): boolean;
  has(kind: NonNullable<Term['kind']> | Grammar | 'figure'): boolean;
  readonly said: Settings<Of>;
}

/** An input without which there is no answer. With no options, it has to be typed. */
export interface Need<Of extends Fields = Fields> {
  readonly question: string;
  readonly options?: readonly (readonly [label: string, settings: Settings<Of>])[];
}

export type Worked =
  | { readonly refusal: string }
  | { readonly headline: string; readonly detail: string; readonly remarks?: readonly (string | false)[] };

/** An input, or several under one name. */
export type Assumed<Of extends Fields> = Key<Of> | readonly [name: string, ...keys: Key<Of>[]] | false;

export type IsSaid<Of extends Fields> = (key: Key<Of>) => boolean;

export interface Sum<Of extends Fields = Fields, All extends Fields = Of> {
  /** The calculator's own declaration. */
  readonly tool: Inputs<Of> & { readonly game: string; readonly id: string };
  /** As in "to-hit calculator". */
  readonly name: string;
  /** What to call each party in a question. A sum about one vehicle has none. */
  readonly parties?: Readonly<Record<Role, string>>;
  /** The tool's fields and any that only `settle` reads. */
  readonly fields?: All;
  readonly terms: NoInfer<readonly Term<All>[]>;
  readonly measures: NoInfer<readonly Measure<All>[]>;
  /** The ground that the map's own unit covers. */
  readonly metersPer?: Readonly<Partial<Record<'inches' | 'tiles' | 'squares', number>>>;
  /** Both parties have the same figures, so "60 and 40" gives one each, and "hits him at 60" is the actor's. */
  readonly isMutual?: boolean;
  /** Words that make it a question about something else. */
  readonly notAbout?: Phrases;
  isAsked(heard: Heard<All>): boolean;
  /** Inputs that follow from several words together: a bike and a wheel make a bike's wheel. */
  settle?(values: Values<All>, isSaid: IsSaid<All>): NoInfer<Settings<Of>>;
  needs?(values: Values<Of>, isSaid: IsSaid<All>): NoInfer<Need<All>> | false;
  /** The inputs to own up to if they were not said. */
  assumes(values: Values<Of>): NoInfer<readonly Assumed<Of>[]>;
  /** Shorter or plainer than the field's label and value. */
  readonly tell?: { readonly [Each in keyof Of]?: (values: Values<Of>) => string };
  /** Given what the calculator reads from the link. */
  work(values: Values<Of>, choices: Choices, said: Settings<All>): Worked;
}

/** Checks a tool's words against its fields. */
export const defineSum = <Of extends Fields, All extends Fields = Of>(sum: Sum<Of, All>): Sum => sum as unknown as Sum;
