import type { Answer, Progress } from '@/core/procedure';
import type { Explained } from '@/core/steps';
import { readingOf, type Choices } from '@/core/switches';
import {
  collisionResult,
  HEAD_ON,
  PARTIES,
  possibleRolls,
  type Collision,
  type CollisionResult,
  type CollisionRolls,
  type Party,
  type RollsSoFar,
} from '../driving/collisions';
import { damageHazard } from '../driving/hazards';
import type { Vehicle } from '../vehicle/vehicle';
import { turnOf } from './checking';
import type { Car, Fight } from './fight';
import { ram, type Ram } from './ramming';
import { tried, triedAtExtreme, type Trial } from './trial';

export interface Fate {
  readonly mph: number;
  /** The hazard from this collision alone. Nothing for a wreck or a person, who make no check. */
  readonly turn?: Explained;
  readonly isDestroyed: boolean;
}

export interface Ending extends Omit<CollisionResult, 'mph'>, Readonly<Record<Party, Fate>> {}

export interface Outlook {
  /** With the unrolled dice at their extremes, mildest first. They are all alike once every die is in. */
  readonly endings: readonly Ending[];
  /** Once the dice have settled the damage and speeds. */
  readonly settled?: Ram;
  /** Where that damage goes, in the vehicles that are known. */
  readonly progress?: Progress<Fight>;
}

export interface Crash {
  readonly collision: Collision;
  /** Null where only the collision's own figures are known. */
  readonly vehicles: Readonly<Record<Party, Vehicle | null>>;
  readonly rolls: RollsSoFar;
  readonly answers: readonly Answer[];
}

const fateOf = ({ mph, size, isDestroyed, thisCheck }: Car): Fate => ({
  mph: Math.abs(mph),
  turn: isDestroyed || size === 'person' ? undefined : turnOf(thisCheck),
  isDestroyed,
});

/** All that a collision may come to, on the dice rolled so far. */
export function outlookOf({ collision, vehicles, rolls: soFar, answers }: Crash, choices: Choices): Outlook {
  const known = PARTIES.filter((party) => vehicles[party]);
  const trialOf = (rolls: CollisionRolls): Trial => ({
    vehicles: PARTIES.flatMap((party) => vehicles[party] ?? []),
    change: ram(Object.fromEntries(known.map((party, place) => [party, place + 1])), { collision, rolls }),
    choices,
  });
  const cases = possibleRolls(collision, soFar).map((rolls) => ({
    rolls,
    result: collisionResult(collision, rolls, readingOf(HEAD_ON, choices)),
  }));
  // Inside a vehicle, it is the low roll that does the harm.
  const endings = cases.flatMap(({ rolls, result }) =>
    (['max', 'min'] as const).map((extreme): Ending => {
      const { cars } = triedAtExtreme(trialOf(rolls), answers, extreme);
      const fate = (party: Party): Fate => {
        const car = cars[known.indexOf(party)];
        const turn = turnOf({ damageTurns: damageHazard(result.takes[party].value), hazards: ['obstacle'] });
        return car ? fateOf(car) : { mph: result.mph[party], turn, isDestroyed: false };
      };
      return { ...result, a: fate('a'), b: fate('b') };
    }),
  );
  const outcomes = new Set(
    cases.map(({ result: { takes, mph } }) => [takes.a.value, takes.b.value, mph.a, mph.b].join()),
  );
  const rolls = outcomes.size === 1 ? cases[0]?.rolls : undefined;
  return { endings, settled: rolls && { collision, rolls }, progress: rolls && tried(trialOf(rolls), answers) };
}
