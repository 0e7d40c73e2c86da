import { changed, type Change } from './change';

/** Brings newcomers into a game: all of them, or none if they would not fit. `add` puts one at the end of the list. */
export const admitting =
  <State, Vehicle>(
    newcomers: readonly Vehicle[],
    most: number,
    listOf: (state: State) => readonly { readonly name: string }[],
    add: (state: State, vehicle: Vehicle) => State,
  ): Change<State> =>
  (before) => {
    const count = listOf(before).length;
    if (count + newcomers.length > most)
      return { refusal: `Nothing was added: a game holds at most ${most} vehicles, and this one has ${count}.` };
    const after = newcomers.reduce((state, vehicle) => add(state, vehicle), before);
    return changed(
      after,
      ...listOf(after)
        .slice(count)
        .map(({ name }) => `${name} joins.`),
    );
  };
