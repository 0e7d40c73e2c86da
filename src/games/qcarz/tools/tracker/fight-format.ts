import * as z from 'zod/mini';
import type { SaveFormat } from '@/saves/snapshot';
import { PROFILE_IDS } from '../../rules/design/parts/body-style';
import { DROPPED_WEAPON_IDS } from '../../rules/combat/dropped-weapons';
import { MOST_CARS, PLAIN_TASKS, ROAD_HAZARDS, type Car, type Fight } from '../../rules/fight/fight';
import { FIREARM_IDS, LOAD_NAMES } from '../../rules/combat/firearms';
import { TANK_IDS } from '../../rules/design/parts/gas-tanks';
import { HAZARDS } from '../../rules/driving/hazards';
import { ARCS, MOUNTS, SIDES } from '../../rules/vehicle/sides';
import { COMPUTERS } from '../../rules/combat/to-hit-modifiers';
import { TRAITS } from '../../rules/vehicle/vehicle';

export const LONGEST_CAR_NAME = 60;
export const FASTEST_MPH = 999;
export const MOST_POINTS = 9999;

const keysOf = <Key extends string>(record: Readonly<Record<Key, unknown>>): Key[] => Object.keys(record) as Key[];
const between = (min: number, max: number): z.ZodMiniNumber<number> => z.number().check(z.gte(min), z.lte(max));
const list = <Item>(item: z.ZodMiniType<Item>, most: number): z.ZodMiniType<Item[]> =>
  z.array(item).check(z.maxLength(most));

const name = z.string().check(z.maxLength(2 * LONGEST_CAR_NAME));
const count = z.int().check(z.gte(0), z.lte(1e7));
const amount = between(0, 1e8);
const mph = between(-2 * FASTEST_MPH, 2 * FASTEST_MPH);
const flag = z.boolean();
const side = z.enum(SIDES);

const partShape = { name, hits: count, full: count };
const part = z.object(partShape);
const upsets = z.object({ damage: count, hazards: list(z.enum(keysOf(HAZARDS)), 99) });

const weapon = z.object({
  ...partShape,
  id: z.enum([...FIREARM_IDS, ...DROPPED_WEAPON_IDS]),
  mount: z.enum([...MOUNTS, 'hand']),
  magazines: list(z.object({ load: z.enum([...keysOf(LOAD_NAMES), 'claymore', 'acfo']), shots: count }), 2),
  link: count,
});

const car: z.ZodMiniType<Car> = z.object({
  id: count,
  name,
  size: z.enum(['car', 'bike', 'large', 'person']),
  cf: amount,
  profile: z.enum(PROFILE_IDS),
  lb: amount,
  sr: between(0, 10),
  topMph: amount,
  ac: amount,
  maxAc: amount,
  body: z.nullable(part),
  armor: z.object({ front: part, left: part, right: part, back: part, top: part, under: part }),
  wheels: list(part, 4),
  guards: list(part, 4),
  spares: list(z.object({ ...partShape, side: z.enum([...SIDES, 'inside']), taken: count }), 99),
  engines: list(part, 99),
  tank: z.nullable(z.object({ ...partShape, type: z.enum(TANK_IDS) })),
  crew: list(z.object({ ...partShape, isPassenger: flag, computer: z.enum(keysOf(COMPUTERS)) }), 200),
  weapons: list(weapon, 200),
  spikes: list(z.enum(ARCS), 4),
  traits: list(z.enum(TRAITS), TRAITS.length),
  extinguisherUses: count,
  nitrousShots: count,
  isDestroyed: flag,
  mph,
  startMph: mph,
  motion: z.enum(['driving', 'spinning', 'rolling']),
  landings: list(side, 4),
  isInOverdrive: flag,
  nitrousRounds: count,
  aimRounds: z.nullable(count),
  skid: between(-3, 0),
  isPainted: flag,
  flames: count,
  fireNumber: between(0, 10),
  isBurning: flag,
  hasRolledExplosion: flag,
  hasChecked: flag,
  thisCheck: upsets,
  nextCheck: upsets,
});

/** Every tap is checked before it is saved, and most leave all cars but one as the very objects that last passed. */
const passed = new WeakSet<Car>();
const checkedCar = z.custom<Car>((value) => {
  const isCar = passed.has(value as Car) || car.safeParse(value).success;
  if (isCar) passed.add(value as Car);
  return isCar;
});

const task = z.union([
  z.object({ kind: z.enum(PLAIN_TASKS) }),
  z.object({
    kind: z.enum(['hit']),
    place: z.enum([...SIDES, 'wheel']),
    wheel: z.optional(count),
    damage: z.object({
      count: z.int().check(z.gte(0), z.lte(99)),
      sides: z.int().check(z.gte(10), z.lte(10)),
      plus: z.int().check(z.gte(-99), z.lte(MOST_POINTS)),
    }),
    burst: flag,
    laser: flag,
    flames: count,
  }),
  z.object({ kind: z.enum(['burn']), hasRolledExplosion: z.optional(flag) }),
  z.object({ kind: z.enum(['crash']), side, points: count }),
  z.object({ kind: z.enum(['cross']), hazard: z.enum(keysOf(ROAD_HAZARDS)), side }),
  z.object({ kind: z.enum(['lose-control']), result: z.nullable(name) }),
  z.object({ kind: z.enum(['ignite']), fireNumber: between(0, 10) }),
]);

export const FIGHT_FORMAT: SaveFormat<Fight> = {
  game: 'qcarz',
  version: 1,
  schema: z.object({
    cars: list(checkedCar, MOST_CARS),
    nextId: count,
    due: list(z.object({ task, carId: count, answers: list(count, 999) }), 9999),
    clouds: list(z.object({ name: z.string().check(z.maxLength(200)), rounds: count }), 999),
    trafficAmount: between(0, 10),
    speedLimitMph: between(0, FASTEST_MPH),
    isRaining: flag,
    isDark: flag,
    isOfficerDown: flag,
    backupRounds: z.nullable(count),
  }),
};
