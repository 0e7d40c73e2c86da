import { changed, type Changed } from '@/core/change';
import { unrecorded } from '@/core/ending/result';
import { join, NO_FIGHT, type Car, type Fight } from '../fight/fight';
import { BOOK_VEHICLES } from '../vehicle/book-vehicles';
import { allParts, has, type Vehicle } from '../vehicle/vehicle';
import { gridOf } from './grid';

/** Corrections by hand stand, such as a hand weapon or body armor that is still whole. */
function repaired(car: Car): Vehicle {
  const copy = structuredClone(car);
  for (const part of allParts(copy)) part.hits = Math.max(part.hits, part.full);
  for (const spare of copy.spares) spare.taken = 0;
  for (const magazine of copy.weapons.flatMap(({ magazines }) => magazines))
    magazine.shots = Math.max(magazine.shots, magazine.full ?? 0);
  if (copy.secret) copy.secret.owed = [];
  // The police may have been rearmed.
  const issued = has(car, 'police') && BOOK_VEHICLES.find(({ vehicle }) => car.name.startsWith(vehicle.name));
  return { ...copy, ...copy.supplies, ...(issued && { weapons: issued.vehicle.weapons }), isDestroyed: false };
}

/** The same players, road, weather and terms. Traffic that came after round 1 is gone. */
export function rematch(last: Fight): Changed<Fight> {
  const { road, scenario, trafficAmount, speedLimitMph, isRaining, isDark, takenHits } = last;
  const grid = last.grid ?? gridOf(last);
  const fight: Fight = {
    ...structuredClone(NO_FIGHT),
    ...{ trafficAmount, speedLimitMph, isRaining, isDark, takenHits },
    scenario: scenario && { ...scenario, uncardedCivilians: undefined, survivors: undefined, dead: undefined },
    road: road && { ...road, places: [], marks: grid.marks, finishers: [] },
  };
  for (const car of last.cars) {
    const slot = grid.cars.find(({ id }) => id === car.id);
    fight.nextId = car.id;
    if (slot || !has(car, 'traffic')) join(fight, repaired(car), slot?.mph ?? 0, slot?.start);
  }
  fight.nextId = last.nextId;
  const old = last.cars.filter((car) => !car.supplies && !has(car, 'traffic'));
  return changed(fight, unrecorded('ammunition', old));
}
