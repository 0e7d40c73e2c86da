import { bandOf } from '@/core/bands';
import { defineSwitch, type Reading } from '@/core/switches';

/** The book's list skips 4, between the engine's 3 and 5. */
export const LOCATIONS = [
  { from: 1, id: 'crew', name: 'Crew compartment' },
  { from: 3, id: 'engine', name: 'Engine' },
  { from: 6, id: 'tank', name: 'Gas tank' },
  { from: 7, id: 'weapon', name: 'A random weapon' },
  { from: 9, id: 'cargo', name: 'Cargo, including spare tires carried inside' },
  { from: 10, id: 'twice', name: 'Roll twice more, and split the damage evenly' },
] as const;
export type LocationId = (typeof LOCATIONS)[number]['id'];

export const LOCATION_FOUR = defineSwitch({
  game: 'qcarz',
  ruling: 'location-four',
  title: 'Location roll of 4',
  readings: { engine: 'A 4 hits the engine', reroll: 'A 4 is rolled again' },
  standard: 'engine',
});
export type LocationReading = Reading<typeof LOCATION_FOUR>;

export function locationOf(face: number, reading: LocationReading): LocationId | 'reroll' {
  return face === 4 && reading === 'reroll' ? 'reroll' : bandOf(LOCATIONS, face).id;
}
