import { admitting } from '@/core/admitting';
import { changed, quietly, type Change, type Changed, type Refused } from '@/core/change';
import { dueFor, type Due } from '@/core/due';
import { changedById, unusedId, unusedName } from '@/core/lists';
import type { Choices } from '@/core/switches';
import type { Card, Repair } from '../vehicle/card';
import type { Side } from '../vehicle/cars';

export const MOST_CARS = 30;

export interface Racer {
  readonly id: number;
  readonly card: Card;
}

/** The attacks that a car makes on itself. */
export type Mishap = 'nitroglycerine' | 'two-tires' | 'fire' | 'explosion';

/** `collisionSide` is the side of the impact, and null for any other attack. `place` is a place in the crew. */
export type Task =
  | { readonly kind: 'wound'; readonly place: number; readonly damage: number; readonly collisionSide: Side | null }
  | { readonly kind: 'weapon'; readonly hits: number; readonly collisionSide: Side | null }
  | { readonly kind: 'mishap'; readonly mishap: Mishap }
  | { readonly kind: 'repair'; readonly repair: Repair };

export interface Race {
  readonly racers: readonly Racer[];
  readonly due: readonly Due<Task>[];
}

export const NO_RACE: Race = { racers: [], due: [] };

export const cardIn = ({ racers }: Race, id: number): Card | undefined => racers.find((racer) => racer.id === id)?.card;

/** A card after something has happened to it, with the dice that follow. */
export interface Happened extends Changed<Card> {
  readonly tasks?: readonly Task[];
}

export const withCard = ({ racers, due }: Race, id: number, card: Card, tasks: readonly Task[] = []): Race => ({
  racers: changedById(racers, id, (racer) => (racer.card === card ? racer : { id, card })),
  due: [...due, ...tasks.map((task) => dueFor(id, task))],
});

/** A change to one car. */
export const toCar =
  (id: number, happen: (card: Card, choices: Choices) => Happened | Refused): Change<Race> =>
  (race, choices) => {
    const card = cardIn(race, id);
    const after = card ? happen(card, choices) : { refusal: 'That car has left the game.' };
    return 'refusal' in after ? after : changed(withCard(race, id, after.state, after.tasks), ...after.remarks);
  };

export function joined(race: Race, card: Card): Race {
  const others = race.racers.map((racer) => racer.card);
  const { armour, supplies, asBuilt = { armour, supplies } } = card;
  const racer = { id: unusedId(race.racers), card: { ...card, asBuilt, name: unusedName(card.name, others) } };
  return { ...race, racers: [...race.racers, racer] };
}

export const join =
  (card: Card): Change<Race> =>
  (race) => {
    const after = joined(race, card);
    return changed(after, quietly(`${after.racers.at(-1)?.card.name} joins.`));
  };

/** Another game's cars, as they stand. */
export const admit = (other: Race): Change<Race> =>
  admitting(
    other.racers.map(({ card }) => card),
    MOST_CARS,
    ({ racers }) => racers.map(({ card }) => card),
    joined,
  );

export const leave =
  (id: number): Change<Race> =>
  (race) =>
    changed(
      { racers: race.racers.filter((racer) => racer.id !== id), due: race.due.filter((due) => due.vehicleId !== id) },
      `${cardIn(race, id)?.name ?? 'A car'} leaves.`,
    );
