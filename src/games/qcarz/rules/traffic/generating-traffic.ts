import { bandOf } from '@/core/bands';
import { d10 } from '@/core/dice';
import { ALWAYS, both, chanceOf, opposite, totals, type Chance } from '@/core/odds';
import type { TrafficVehicleId } from './traffic-vehicles';

export const TRAFFIC_DIE = d10(1);
export const PERCENTILE = { count: 1, sides: 100, plus: 0 } as const;

/** Traffic may not appear this near to a player's vehicle. */
export const TRAFFIC_CLEAR_YARDS = 50;

interface TrafficRow {
  readonly from: number;
  readonly id: TrafficVehicleId | 'pedestrian';
}

export const TRAFFIC_TABLE: readonly TrafficRow[] = [
  { from: 1, id: 'bicycle' },
  { from: 4, id: 'pedestrian' },
  { from: 12, id: 'motorcycle' },
  { from: 15, id: 'compact-car' },
  { from: 33, id: 'small-car' },
  { from: 65, id: 'mid-sized-car' },
  { from: 74, id: 'sport-ute' },
  { from: 82, id: 'pickup-truck' },
  { from: 88, id: 'police-cruiser' },
  { from: 93, id: 'tractor-trailer' },
  { from: 100, id: 'armored-truck' },
];

/** A tie brings nothing, so an Amount of Traffic of 1 is an empty road. */
export function trafficAppears(roll: number, amount: number): boolean {
  return roll < amount;
}

/** The chance that at least one of the players' rolls brings traffic in a round. */
export function trafficChance(amount: number, players: number): Chance {
  const quiet = chanceOf(totals(TRAFFIC_DIE), (roll) => !trafficAppears(roll, amount));
  return opposite(Array.from({ length: players }, () => quiet).reduce(both, ALWAYS));
}

/** A double zero is 100. */
export function trafficRow(percentile: number): TrafficRow {
  return bandOf(TRAFFIC_TABLE, percentile || PERCENTILE.sides);
}

export function trafficRowChance(row: TrafficRow): Chance {
  return chanceOf(totals(PERCENTILE), (roll) => trafficRow(roll) === row);
}
