import {
  BEST_HANDLING,
  ENGINE_ACCELERATION,
  GYRO_HANDLING,
  NITRO_BOOST_KMH,
  NITRO_DICE,
  OIL_HAZARD,
  SMOKE_SECONDS,
  SUSPENSION_HANDLING,
  TARGETING_BONUS,
} from './upgrade-bonuses';

export interface Upgrade {
  readonly name: string;
  /** How often it can be used; null if it never runs out. */
  readonly uses: number | null;
  readonly weight: number;
  readonly thousands: number;
  readonly effect: string;
  /** Points that it adds to every side. */
  readonly armour?: number;
}

function upgrade(name: string, uses: number | null, weight: number, thousands: number, effect: string): Upgrade {
  return { name, uses, weight, thousands, effect };
}

function plating(armour: number, weight: number, thousands: number): Upgrade {
  return { ...upgrade(`Armour +${armour}`, null, weight, thousands, `Every side gains ${armour} armor`), armour };
}

/** Other car upgrades. */
// prettier-ignore
export const UPGRADES = {
  'armour-1': plating(1, 3, 2),
  'armour-2': plating(2, 6, 5),
  nitroglycerine: upgrade('Nitroglycerine', 5, 1, 2, `+${NITRO_BOOST_KMH} km/h, at the cost of a ${NITRO_DICE}d attack on your own engine`),
  'jumping-system': upgrade('Jumping system', null, 2, 4, 'A jump of ½ second, alone or on top of another jump'),
  'targeting-system': upgrade('Targeting system', null, 0, 3, `Gunner’s skill +${TARGETING_BONUS}; not for bikes`),
  'gyro-stabilisers': upgrade('Gyro stabilisers', null, 2, 4, `+${GYRO_HANDLING} handling when braking; a hazard turns the car half as far`),
  'upgraded-suspension': upgrade('Upgraded suspension', null, 1, 5, `+${SUSPENSION_HANDLING} handling in curves, up to ${BEST_HANDLING}`),
  'engine-upgrade': upgrade('Engine upgrade', null, 0, 3, `Acceleration +${ENGINE_ACCELERATION} km/h`),
  'smoke-system': upgrade('Smoke system', 3, 0, 1, `A screen that lasts ${SMOKE_SECONDS} seconds; nobody can aim through it`),
  'oil-patch': upgrade('Oil patch', 3, 0, 1, `Hazard ${OIL_HAZARD} for the first car to cross it`),
  spikes: upgrade('Spikes', 6, 1, 1, 'Strike a car’s tires directly, with an attack of 2'),
  mines: upgrade('Mines', 5, 1, 3, 'Explode beneath a car, with an attack of 6'),
} as const;
export type UpgradeId = keyof typeof UPGRADES;
