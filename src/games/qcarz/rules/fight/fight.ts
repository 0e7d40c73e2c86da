import type { Dice } from '@/core/dice';
import type { CrewReading, ExtinguisherReading } from '../combat/fire';
import type { HAZARDS } from '../driving/hazards';
import type { LocationReading } from '../combat/hit-locations';
import type { Side } from '../vehicle/sides';
import { issuedWeapon } from '../vehicle/from-traffic';
import { has, numbered, type Vehicle, type Weapon } from '../vehicle/vehicle';

export const MOST_CARS = 30;

export type HazardId = keyof typeof HAZARDS;

/** What has happened to a vehicle that its control check must count. */
export interface Upsets {
  damage: number;
  hazards: HazardId[];
}

/** A vehicle in play. */
export interface Car extends Vehicle {
  id: number;
  /** Negative in reverse. */
  mph: number;
  /** What it would be doing had the driver left the pedals alone this round. Any shortfall is braking. */
  startMph: number;
  motion: 'driving' | 'spinning' | 'rolling';
  /** The sides that a rolling car comes down on, next first. */
  landings: Side[];
  isInOverdrive: boolean;
  /** Counts down to 0, from one more than the boost lasts, since it starts in the round after it is fired. */
  nitrousRounds: number;
  /** Full rounds spent aiming, or null when nobody is. */
  aimRounds: number | null;
  /** This round's to-hit penalty from Table Two. */
  skid: number;
  isPainted: boolean;
  /** Flame weapons that have hit this round. */
  flames: number;
  fireNumber: number;
  isBurning: boolean;
  hasRolledExplosion: boolean;
  hasChecked: boolean;
  thisCheck: Upsets;
  nextCheck: Upsets;
}

export const ROAD_HAZARDS = {
  mine: 'Mine',
  claymore: 'Claymore',
  spikes: 'Spikes',
  oil: 'Oil',
  'flaming-oil': 'Flaming oil',
  paint: 'Paint',
  debris: 'Debris',
  obstacle: 'Obstacle',
  blast: 'Burst nearby',
} as const;
export type RoadHazard = keyof typeof ROAD_HAZARDS;

export interface Strike {
  readonly place: Side | 'wheel';
  /** Which one, if that is known yet. */
  readonly wheel?: number;
  /** Damage that is already known is no dice, plus the amount. */
  readonly damage: Dice;
  readonly burst: boolean;
  readonly laser: boolean;
  readonly flames: number;
}

export const PLAIN_TASKS = ['traffic', 'backup', 'spin', 'roll', 'drag', 'stop'] as const;

export type Task =
  | { readonly kind: (typeof PLAIN_TASKS)[number] }
  /** For the round that has just ended, in which a hit on the tank may have had the one explosion roll. */
  | { readonly kind: 'burn'; readonly hasRolledExplosion?: boolean }
  | ({ readonly kind: 'hit' } & Strike)
  | { readonly kind: 'crash'; readonly side: Side; readonly points: number }
  | { readonly kind: 'cross'; readonly hazard: RoadHazard; readonly side: Side }
  /** The id of a row of Table Two. Without one, the table is still to be rolled. */
  | { readonly kind: 'lose-control'; readonly result: string | null }
  | { readonly kind: 'ignite'; readonly fireNumber: number };

/** Something still to be settled, with the dice rolled for it so far. It changes nothing until the last is in. */
export interface Due {
  readonly task: Task;
  readonly carId: number;
  answers: number[];
}

interface Cloud {
  name: string;
  /** After this one. */
  rounds: number;
}

export interface Fight {
  cars: Car[];
  nextId: number;
  due: Due[];
  /** Smoke, paint and flaming oil. */
  clouds: Cloud[];
  trafficAmount: number;
  speedLimitMph: number;
  isRaining: boolean;
  isDark: boolean;
  isOfficerDown: boolean;
  /** Rounds until more police arrive, or null until they are called. */
  backupRounds: number | null;
}

export interface FightReadings {
  readonly location: LocationReading;
  readonly extinguisher: ExtinguisherReading;
  readonly crew: CrewReading;
}

export const NO_FIGHT: Fight = {
  cars: [],
  nextId: 1,
  due: [],
  clouds: [],
  trafficAmount: 0,
  speedLimitMph: 35,
  isRaining: false,
  isDark: false,
  isOfficerDown: false,
  backupRounds: null,
};

export const calm = (): Upsets => ({ damage: 0, hazards: [] });

export const dueFor = (carId: number, task: Task): Due => ({ task, carId, answers: [] });

/** Once an officer is killed, every pistol and shotgun becomes an assault rifle. */
export function rearmPolice({ cars }: Fight): void {
  const isSidearm = ({ id }: Weapon): boolean => id === 'pistol' || id === 'shotgun';
  const rearmed = (weapon: Weapon): Weapon =>
    isSidearm(weapon) ? issuedWeapon({ id: 'assault-rifle', mount: 'hand' }, weapon.link) : weapon;
  for (const car of cars.filter((each) => has(each, 'police') && each.weapons.some(isSidearm)))
    car.weapons = numbered(car.weapons.map(rearmed));
}

/** Gives back the car as it has joined, under a name of its own, or nothing if the road is full. */
export function join(fight: Fight, vehicle: Vehicle, mph: number): Car | undefined {
  if (fight.cars.length >= MOST_CARS) return undefined;
  let { name } = vehicle;
  for (let copy = 2; fight.cars.some((car) => car.name === name); copy++) name = `${vehicle.name} ${copy}`;
  // prettier-ignore
  const car: Car = {
    ...structuredClone(vehicle), name, id: fight.nextId++, mph, startMph: mph, motion: 'driving', landings: [],
    isInOverdrive: false, nitrousRounds: 0, aimRounds: null, skid: 0, isPainted: false,
    flames: 0, fireNumber: 0, isBurning: false, hasRolledExplosion: false,
    hasChecked: false, thisCheck: calm(), nextCheck: calm(),
  };
  fight.cars.push(car);
  if (fight.isOfficerDown) rearmPolice(fight);
  return car;
}

/** Players first, then traffic, each fastest first. */
export function inMovingOrder(cars: readonly Car[]): Car[] {
  const rank = (car: Car): number => (car.isDestroyed ? 2 : Number(has(car, 'traffic')));
  return cars.toSorted((a, b) => rank(a) - rank(b) || Math.abs(b.mph) - Math.abs(a.mph));
}
