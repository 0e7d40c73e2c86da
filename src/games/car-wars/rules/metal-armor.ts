// Car Wars Classic, pages 30, 49 and 58.
import { roundUp } from '@/core/round';
import { add, adjust, explain, start, type Explained } from '@/core/steps';

export const STOPS_PER_POINT_IN_COLLISION = 3;

/** Each damage die that shows this or more takes a point off the armor. */
export const strippingFace = (isBurst: boolean): number => (isBurst ? 5 : 6);

export interface MetalHit {
  readonly through: Explained;
  /** Points of armor lost. */
  readonly lost: number;
}

export function metalInCollision(points: number, damage: number, hasRollCage = false): MetalHit {
  const stops = points * STOPS_PER_POINT_IN_COLLISION;
  const worked = explain([
    start('Collision damage', damage, 'rule:car-wars/collisions'),
    add(`Metal armor ${points} × ${STOPS_PER_POINT_IN_COLLISION}`, -stops, 'rule:car-wars/metal-armor'),
  ]);
  const past = adjust(worked, 'All stopped', (left) => Math.max(0, left), 'rule:car-wars/metal-armor');
  return {
    through: hasRollCage ? adjust(past, 'Roll cage: half', (left) => roundUp(left / 2), 'rule:car-wars/bodies') : past,
    lost: Math.min(roundUp(Math.min(damage, stops) / STOPS_PER_POINT_IN_COLLISION), roundUp(points / 2)),
  };
}
