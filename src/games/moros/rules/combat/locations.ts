import { bandOf } from '@/core/bands';

export const LOCATION_NAMES = {
  driver: 'Driver',
  gunner: 'Gunner',
  engine: 'Engine',
  tires: 'Tires',
  armour: 'Armor',
  weapons: 'Weapons',
} as const;
export type Location = keyof typeof LOCATION_NAMES;

/** Damage locations. */
export const LOCATIONS = [
  { from: 1, car: 'driver', bike: 'driver' },
  { from: 2, car: 'gunner', bike: 'driver' },
  { from: 3, car: 'engine', bike: 'engine' },
  { from: 4, car: 'tires', bike: 'tires' },
  { from: 5, car: 'armour', bike: 'tires' },
  { from: 6, car: 'weapons', bike: 'weapons' },
] as const;

/** A `solo` is a car without a gunner. */
export type Layout = 'car' | 'solo' | 'bike';

export function locationOf(layout: Layout, die: number): Location {
  const row = bandOf(LOCATIONS, die);
  if (layout === 'bike') return row.bike;
  return layout === 'solo' && row.car === 'gunner' ? 'tires' : row.car;
}

export const allLocations = (layout: Layout): Location[] => [
  ...new Set(LOCATIONS.map(({ from }) => locationOf(layout, from))),
];

export const KMH_PER_TIRE_DAMAGE = 10;
export const MOST_REPAIRABLE_HITS = 3;
export const isBrokenUp = (weaponHits: number): boolean => weaponHits > MOST_REPAIRABLE_HITS;
