import type { VehicleId } from './body';

export interface Seat {
  readonly dollars: number;
  readonly lb: number;
  readonly cf: number;
}

/** `crew` is a driver or gunner. The book gives a motorcycle's seats no price, so they take a car's. */
export const SEATS: Readonly<Record<VehicleId, Readonly<Record<'crew' | 'passenger', Seat>>>> = {
  car: { crew: { dollars: 200, lb: 200, cf: 25 }, passenger: { dollars: 100, lb: 175, cf: 20 } },
  motorcycle: { crew: { dollars: 200, lb: 175, cf: 6 }, passenger: { dollars: 100, lb: 150, cf: 4 } },
};
