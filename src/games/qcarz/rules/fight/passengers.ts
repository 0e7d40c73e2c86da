import type { Start } from '../road/moving';
import { has, numbered, occupant, type Vehicle } from '../vehicle/vehicle';
import { join, type Car, type Fight } from './fight';

export const passengersIn = ({ crew }: Vehicle): number => crew.filter(({ isPassenger }) => isPassenger).length;

export const seatsOf = (car: Car): number => car.seats ?? passengersIn(car);

/** Fills or empties the last seats, in a draft. Those who stay keep their wounds. */
export function seatPassengers(car: Car, count: number): void {
  const aboard = car.crew.filter(({ isPassenger }) => isPassenger);
  const passengers = Array.from({ length: count }, (_, i) => ({
    ...(aboard[i] ?? occupant('', { isPassenger: true })),
    name: 'Passenger',
  }));
  car.seats = seatsOf(car);
  car.crew = [...car.crew.filter(({ isPassenger }) => !isPassenger), ...numbered(passengers)];
}

/** A design's passengers are seats, so a player's vehicle joins with nobody in them. */
export function joinEmpty(fight: Fight, vehicle: Vehicle, mph: number, start?: Start): Car | undefined {
  const car = join(fight, vehicle, mph, start);
  if (car && !has(car, 'traffic') && passengersIn(car)) seatPassengers(car, 0);
  return car;
}
