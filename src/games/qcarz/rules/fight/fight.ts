import type { Dice } from '@/core/dice';
import type { Due } from '@/core/due';
import { unusedName } from '@/core/lists';
import type { HAZARDS } from '../driving/hazards';
import { placed, startFor, type Start } from '../road/moving';
import { HARMFUL_MARKS, type Road } from '../road/road';
import type { Side } from '../vehicle/sides';
import { issuedWeapon } from '../vehicle/from-traffic';
import { has, numbered, type Vehicle, type Weapon } from '../vehicle/vehicle';
import type { Grid } from '../ending/grid';
import type { Scenario } from '../ending/scenarios';
import type { Color } from '../secret/colors';
import type { Secret } from '../secret/secret';

export const MOST_CARS = 30;

export type HazardId = keyof typeof HAZARDS;

/** What has happened to a vehicle that its control check must count. */
export interface Upsets {
  /** For damage, which is totalled by the round that it came in. */
  damageTurns: number;
  hazards: HazardId[];
  /** Crossed on the road, to the driver's left. Negative to the right. */
  lanes?: number;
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
  /** All that counts toward this round's damage hazard. */
  roundDamage: number;
  /** By the pedals, this round. */
  gainedMph: number;
  /** The weapons that have fired this round, and the crew who have had their firing action. */
  firedLinks: number[];
  firers: string[];
  /** Until the tank gun can fire again. */
  reloadRounds: number;
  thisCheck: Upsets;
  nextCheck: Upsets;
  /** Its passenger seats, full or empty. Absent where it has just the passengers that it came with. */
  seats?: number;
  /** As it joined, for a rematch. */
  supplies?: Pick<Vehicle, 'extinguisherUses' | 'nitrousShots'>;
  /** What it goes by on other phones. */
  color?: Color;
  /** Only for a rival's car whose record sheet is on another phone. */
  secret?: Secret;
}

export const ROAD_HAZARDS = {
  ...HARMFUL_MARKS,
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

export const PLAIN_TASKS = ['traffic', 'backup', 'spin', 'roll', 'drag', 'stop', 'claymore'] as const;

export type Task =
  | { readonly kind: (typeof PLAIN_TASKS)[number] }
  /** For the round that has just ended, in which a hit on the tank may have had the one explosion roll. */
  | { readonly kind: 'burn'; readonly hasRolledExplosion?: boolean }
  | ({ readonly kind: 'hit' } & Strike)
  | { readonly kind: 'crash'; readonly side: Side; readonly points: number }
  | { readonly kind: 'cross'; readonly hazard: RoadHazard; readonly side: Side }
  /** The id of a row of Table Two. Without one, the table is still to be rolled. */
  | { readonly kind: 'lose-control'; readonly result: string | null }
  | { readonly kind: 'swerve'; readonly lanes: number }
  | { readonly kind: 'ignite'; readonly fireNumber: number };

interface Cloud {
  name: string;
  /** After this one. */
  rounds: number;
}

export interface Fight {
  cars: Car[];
  nextId: number;
  due: Due<Task>[];
  /** Smoke, paint and flaming oil. */
  clouds: Cloud[];
  trafficAmount: number;
  speedLimitMph: number;
  isRaining: boolean;
  isDark: boolean;
  isOfficerDown: boolean;
  /** Rounds until more police arrive, or null until they are called. */
  backupRounds: number | null;
  /** Absent for a table that keeps its own map. */
  road?: Road;
  scenario?: Scenario;
  /** Noted as round 1 ends. */
  grid?: Grid;
  /** The hits from other phones that have been applied. */
  takenHits?: string[];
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

export const calm = (): Upsets => ({ damageTurns: 0, hazards: [] });

/** What happens on the move counts in this round's control check, unless that has been made. */
export const comingCheck = (car: Car): Upsets => (car.hasChecked ? car.nextCheck : car.thisCheck);

/** What starts afresh each round. */
// prettier-ignore
export const freshRound = (mph: number): Pick<Car, 'startMph' | 'skid' | 'flames' | 'hasRolledExplosion' | 'hasChecked' | 'roundDamage' | 'gainedMph' | 'firedLinks' | 'firers'> => ({
  startMph: mph, skid: 0, flames: 0, hasRolledExplosion: false, hasChecked: false,
  roundDamage: 0, gainedMph: 0, firedLinks: [], firers: [],
});

/** Once an officer is killed, every police pistol and shotgun becomes an assault rifle. */
export function rearmed(car: Car): Car {
  const isSidearm = ({ id }: Weapon): boolean => id === 'pistol' || id === 'shotgun';
  const swapped = (weapon: Weapon): Weapon =>
    isSidearm(weapon) ? issuedWeapon({ id: 'assault-rifle', mount: 'hand' }, weapon.link) : weapon;
  return has(car, 'police') && car.weapons.some(isSidearm)
    ? { ...car, weapons: numbered(car.weapons.map(swapped)) }
    : car;
}

export function noteFullLoads(weapons: readonly Weapon[]): void {
  for (const magazine of weapons.flatMap(({ magazines }) => magazines)) magazine.full ??= magazine.shots;
}

/** Adds a vehicle to a draft, under a name of its own. Gives it back, or nothing if the road is full. */
export function join(fight: Fight, vehicle: Vehicle, mph: number, start?: Start): Car | undefined {
  if (fight.cars.length >= MOST_CARS) return undefined;
  // prettier-ignore
  const car: Car = {
    ...structuredClone(vehicle), ...freshRound(mph), name: unusedName(vehicle.name, fight.cars), id: fight.nextId++,
    mph, motion: 'driving', landings: [], isInOverdrive: false, nitrousRounds: 0, aimRounds: null, reloadRounds: 0,
    isPainted: false, fireNumber: 0, isBurning: false, thisCheck: calm(), nextCheck: calm(),
  };
  car.supplies ??= { extinguisherUses: car.extinguisherUses, nitrousShots: car.nitrousShots };
  noteFullLoads(car.weapons);
  if (fight.road) fight.road = placed(fight.road, car, start ?? startFor(fight, car));
  fight.cars.push(fight.isOfficerDown ? rearmed(car) : car);
  return car;
}

/** A new fight, with everyone standing still. */
export function fightOf(vehicles: readonly Vehicle[]): Fight {
  const fight = structuredClone(NO_FIGHT);
  for (const vehicle of vehicles) join(fight, vehicle, 0);
  return fight;
}

/** Players first, then traffic, each fastest first. */
export function inMovingOrder(cars: readonly Car[]): Car[] {
  const rank = (car: Car): number => (car.isDestroyed ? 2 : Number(has(car, 'traffic')));
  return cars.toSorted((a, b) => rank(a) - rank(b) || Math.abs(b.mph) - Math.abs(a.mph));
}
