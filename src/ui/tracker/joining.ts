import type { Change } from '@/core/change';
import type { Parsed } from '@/core/fields';
import type { Choices } from '@/core/switches';
import { unpack } from '@/saves/packed-link';
import type { Named, SaveFormat } from '@/saves/snapshot';
import { readChoices } from '@/saves/table-rulings';

/** How vehicles from a link come into a game. It is fetched when one does. */
export interface Joining<State> {
  /** A game of one vehicle, from a garage link's `design`. */
  readonly readDesign: (packed: string) => Promise<Parsed<State>>;
  /** Brings in another game's vehicles as they stand, under names and ids of their own. */
  readonly admit: (other: State) => Change<State>;
}

/** A `readDesign`, for a game that can start from one design. */
export const designReader =
  <Design, State>(format: SaveFormat<Design>, start: (named: Named<Design>, choices: Choices) => State) =>
  async (packed: string): Promise<Parsed<State>> => {
    const read = await unpack(format, packed);
    if ('problem' in read) return { problem: `The design in this link ${read.problem}.` };
    return { value: start({ ...read.value, name: read.value.name.trim() || 'Unnamed' }, readChoices() ?? {}) };
  };
