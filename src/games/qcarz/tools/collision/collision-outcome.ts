import { highestTotal, lowestTotal, type Dice } from '@/core/dice';
import { figure } from '@/core/format';
import type { Explained } from '@/core/steps';
import {
  collisionDamage,
  collisionDice,
  OVERRUN,
  overrunner,
  pushedBack,
  speedsAfter,
  SPIKES,
  type HeadOnReading,
  type Party,
} from '../../rules/driving/collisions';
import { damageHazard, HAZARDS } from '../../rules/driving/hazards';
import { collisionOf, type CollisionValues } from './collision-inputs';

export interface Extreme {
  readonly takes: Readonly<Record<Party, Explained>>;
  readonly mph: Readonly<Record<Party, number>>;
  readonly pushedBack: Party | undefined;
  readonly turn: Readonly<Record<Party, number>>;
}

/** The collision with every unrolled die at its lowest, and at its highest. They agree once all are rolled. */
export interface Outcome {
  readonly dice: Dice;
  /** False for a total that these dice cannot make, which is then left out. */
  readonly isRollPossible: boolean;
  readonly least: Extreme;
  readonly most: Extreme;
}

export function outcomeOf(values: CollisionValues, reading: HeadOnReading): Outcome {
  const collision = collisionOf(values);
  const dice = collisionDice(collision);
  const { roll } = values;
  const isRollPossible = roll === null || (roll >= lowestTotal(dice) && roll <= highestTotal(dice));
  const extreme = (face: number): Extreme => {
    const rolls = {
      total: (isRollPossible ? roll : null) ?? dice.count * face,
      aSpikes: values['a-spike-roll'] ?? face,
      bSpikes: values['b-spike-roll'] ?? face,
    };
    const takes = { a: collisionDamage(collision, 'a', rolls), b: collisionDamage(collision, 'b', rolls) };
    const isOverrun = overrunner(collision) !== undefined && (values['overrun-roll'] ?? face) >= OVERRUN.from;
    const isObjectDestroyed = takes.b.value === collision.objectHits;
    const turn = (party: Party): number => HAZARDS.obstacle.turn + damageHazard(takes[party].value);
    return {
      takes,
      mph: speedsAfter(collision, { isObjectDestroyed, isOverrun }, reading),
      pushedBack: pushedBack(collision, { isObjectDestroyed, isOverrun }, reading),
      turn: { a: turn('a'), b: turn('b') },
    };
  };
  return { dice, isRollPossible, least: extreme(1), most: extreme(SPIKES.dice.sides) };
}

/** One figure of the outcome: "12", or "3–25" while dice that bear on it are unrolled. */
export function spanOf(
  { least, most }: Outcome,
  pick: (extreme: Extreme) => number,
  print = figure,
  joint = '–',
): string {
  return [...new Set([pick(least), pick(most)])]
    .sort((a, b) => a - b)
    .map((value) => print(value))
    .join(joint);
}

export const isSettled = ({ least, most }: Outcome): boolean =>
  (['a', 'b'] as const).every(
    (party) => least.takes[party].value === most.takes[party].value && least.mph[party] === most.mph[party],
  );
