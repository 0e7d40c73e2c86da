import { inTurn } from '@/core/lists';
import type { Fight } from '../fight/fight';
import { placed } from './moving';
import type { Heading, Road } from './road';

/** Each list follows the order of the vehicles, and starts over if it runs out. */
export interface LineUp {
  /** How far each vehicle starts up the road from the one before. The first starts at 0. */
  readonly gaps: readonly number[];
  readonly headings: readonly Heading[];
  readonly lanes: readonly number[];
}

/** The fight on that road, with its vehicles at their starting places. */
export function linedUp(fight: Fight, empty: Road, { gaps, headings, lanes }: LineUp): Fight {
  let yards = 0;
  const road = fight.cars.reduce((before, car, i) => {
    if (i) yards += inTurn(gaps, i - 1) ?? 0;
    return placed(before, car, { yards, heading: inTurn(headings, i) ?? 1, lane: inTurn(lanes, i) });
  }, empty);
  return { ...fight, road };
}
