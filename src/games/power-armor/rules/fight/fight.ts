import { admitting } from '@/core/admitting';
import { changed, quietly, type Change } from '@/core/change';
import type { Due } from '@/core/due';
import { changedById, unusedId, unusedName } from '@/core/lists';
import type { Choices } from '@/core/switches';
import type { Upset } from '@/games/car-wars/rules/maneuvers';
import type { Landing } from '../combat/falls';
import type { Sample } from '../design/samples';
import { type Suit } from './suit-in-play';
import { suitUp } from './suit-up';

export const MOST_SUITS = 30;

/** A fall whose dice are still to be rolled. It keeps the speed, because the suit's card is already at rest. */
export interface Fall {
  readonly mph: number;
  /** Given for a suit that topples. One that crashes lands either way, and slides. */
  readonly toward?: Landing;
  readonly stuns: boolean;
  /** Turns that have ended since it fell. */
  readonly turnsAgo: number;
}

/** The hazard of a hit or a wound, still to be taken. */
export type Jolt = Pick<Upset, 'name' | 'difficulty'>;

export const isFall = (task: Fall | Jolt): task is Fall => 'stuns' in task;

export interface Fight {
  readonly suits: readonly Suit[];
  readonly due: readonly Due<Fall | Jolt>[];
}

export const NO_FIGHT: Fight = { suits: [], due: [] };

export const suitIn = ({ suits }: Fight, id?: number): Suit | undefined => suits.find((suit) => suit.id === id);

export const withSuit = (fight: Fight, id: number, changes: Partial<Suit>): Fight => ({
  ...fight,
  suits: changedById(fight.suits, id, (suit) => ({ ...suit, ...changes })),
});

export const isFalling = ({ due }: Fight, id: number): boolean =>
  due.some(({ vehicleId, task }) => vehicleId === id && isFall(task));

/** A change to one suit, which another tab may have removed. */
export const toSuit =
  (id: number, change: (suit: Suit, fight: Fight) => ReturnType<Change<Fight>>): Change<Fight> =>
  (fight) => {
    const suit = suitIn(fight, id);
    return suit ? change(suit, fight) : { refusal: 'That suit has left the game.' };
  };

export function withNewSuit(fight: Fight, { name, design }: Sample, choices: Choices): Fight {
  const { suits } = fight;
  return { ...fight, suits: [...suits, suitUp(unusedId(suits), unusedName(name, suits), design, choices)] };
}

export const join =
  (sample: Sample): Change<Fight> =>
  (fight, choices) =>
    changed(withNewSuit(fight, sample, choices), quietly(`${sample.name} joins.`));

/** Another game's suits, as they stand. */
export const admit = (other: Fight): Change<Fight> =>
  admitting(
    other.suits,
    MOST_SUITS,
    ({ suits }) => suits,
    (fight, suit) => {
      const { suits } = fight;
      return { ...fight, suits: [...suits, { ...suit, id: unusedId(suits), name: unusedName(suit.name, suits) }] };
    },
  );

export const leave = (id: number): Change<Fight> =>
  toSuit(id, ({ name }, { suits, due }) =>
    changed(
      { suits: suits.filter((suit) => suit.id !== id), due: due.filter(({ vehicleId }) => vehicleId !== id) },
      quietly(`${name} leaves.`),
    ),
  );
