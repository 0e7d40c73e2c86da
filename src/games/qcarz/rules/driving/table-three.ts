import { bandOf } from '@/core/bands';
import { d10 } from '@/core/dice';
import { figure } from '@/core/format';
import { mapOutcomes, totals, type Odds } from '@/core/odds';
import { roundDown } from '@/core/round';
import { add, explain, type Explained } from '@/core/steps';

export const TABLE_THREE_DICE = d10(2);
export const MPH_PER_TABLE_THREE_POINT = 10;

export interface Roadside {
  readonly id: 'shoulder' | 'ditch' | 'rough' | 'guard-rail' | 'wall' | 'boulder' | 'gully' | 'chasm';
  readonly from: number;
  readonly name: string;
  readonly mphLost: number | 'all';
  readonly effect: string;
  readonly hazard?: 'debris' | 'obstacle';
  readonly rollsTableTwo?: boolean;
  /** The hits of each thing that the vehicle collides with, in order: `Infinity` for one that cannot be moved. */
  readonly strikes?: readonly number[];
  /** How long it takes to regain the road. */
  readonly delay?: string;
}

const GUARD_RAIL = { hits: 25, mphLost: 25 } as const;

// prettier-ignore
export const TABLE_THREE: readonly Roadside[] = [
  { id: 'shoulder', from: 2, name: 'Side of the road', mphLost: 5, rollsTableTwo: true,
    effect: 'Only gravel, dirt or grass. Roll on Table Two.' },
  { id: 'ditch', from: 6, name: 'Ditch, curb, sign or fence', mphLost: 10, hazard: 'debris', rollsTableTwo: true,
    effect: 'Counts as debris (Turn I). Roll on Table Two.' },
  { id: 'rough', from: 10, name: 'Off road', mphLost: 15, hazard: 'obstacle', delay: '2 rounds',
    effect: 'Bushes, trash cans, stumps, hydrants or rocks, which count as an obstacle (Turn II).' },
  { id: 'guard-rail', from: 13, name: 'Tree, concrete barrier or guard rail', mphLost: GUARD_RAIL.mphLost, delay: '4 rounds',
    strikes: [GUARD_RAIL.hits], effect: 'Collide with a 25-hit object.' },
  { id: 'wall', from: 15, name: 'Large tree or wall', mphLost: 'all', delay: '8 rounds',
    strikes: [50], effect: 'Collide with a 50-hit object.' },
  // Printed as 16–18, which overlaps the row above.
  { id: 'boulder', from: 17, name: 'Boulder, or stone or cement building', mphLost: 'all', delay: '15 rounds or more',
    strikes: [Infinity], effect: 'Collide with something immovable: take all the damage you deal, leaving out ram equipment.' },
  { id: 'gully', from: 19, name: 'Gully or road construction', mphLost: 'all', delay: 'Needs a wrecker',
    strikes: [GUARD_RAIL.hits, Infinity], effect: 'The guard rail result, then the boulder result.' },
  { id: 'chasm', from: 21, name: 'Chasm or bridge', mphLost: 'all', delay: 'Never',
    strikes: [GUARD_RAIL.hits], effect: 'The guard rail result, then a fall that kills everyone aboard.' },
];

export function tableThreeModifier(mph: number): Explained {
  return explain([add(`${figure(mph)} mph`, roundDown(mph / MPH_PER_TABLE_THREE_POINT), 'rule:table-three')]);
}

/** The row for a total that already includes the modifier. */
export function tableThreeResult(total: number): Roadside {
  return bandOf(TABLE_THREE, total);
}

export function tableThreeOdds(modifier: number): Odds<Roadside> {
  return mapOutcomes(totals(TABLE_THREE_DICE), (roll) => tableThreeResult(roll + modifier));
}

export function speedAfter({ mphLost }: Roadside, mph: number): number {
  return mphLost === 'all' ? 0 : Math.max(0, mph - mphLost);
}

export interface RoadsideCollision {
  readonly mph: number;
  readonly objectHits: number;
}

/** A gully's boulder is met at what the guard rail leaves, if that is anything: ruling:roadside-collisions. */
export function roadsideCollisions({ strikes = [] }: Roadside, mph: number): RoadsideCollision[] {
  return strikes
    .map((objectHits, railsPassed) => ({ objectHits, mph: mph - railsPassed * GUARD_RAIL.mphLost }))
    .filter((collision) => collision.mph > 0);
}
