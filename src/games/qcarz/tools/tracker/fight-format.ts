import * as z from 'zod/mini';
import { between, dueList, list, text, whole } from '@/saves/bounds';
import type { SaveFormat } from '@/saves/snapshot';
import { PROFILE_IDS } from '../../rules/design/parts/body-style';
import { DROPPED_WEAPON_IDS } from '../../rules/combat/dropped-weapons';
import { PLAIN_TASKS, ROAD_HAZARDS, type Car, type Fight } from '../../rules/fight/fight';
import { FIREARM_IDS, LOAD_NAMES } from '../../rules/combat/firearms';
import { TANK_IDS } from '../../rules/design/parts/gas-tanks';
import { damageHazard, HAZARDS } from '../../rules/driving/hazards';
import { ARCS, MOUNTS, SIDES } from '../../rules/vehicle/sides';
import { COMPUTERS } from '../../rules/combat/to-hit-modifiers';
import { TRAITS } from '../../rules/vehicle/vehicle';

const keysOf = <Key extends string>(record: Readonly<Record<Key, unknown>>): Key[] => Object.keys(record) as Key[];

const name = text(120);
const count = whole(0, 1e7);
const amount = between(0, 1e8);
const mph = between(-1998, 1998);
const flag = z.boolean();
const side = z.enum(SIDES);

const partShape = { name, hits: count, full: count };
const part = z.object(partShape);
const upsets = z.object({ damageTurns: count, hazards: list(z.enum(keysOf(HAZARDS)), 99) });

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
  roundDamage: count,
  gainedMph: amount,
  firedLinks: list(count, 200),
  firers: list(name, 999),
  reloadRounds: count,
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
      count: whole(0, 99),
      sides: whole(10, 10),
      plus: whole(-99, 1e7),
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

const OLD_UPSETS = z.object({ damage: z.number(), hazards: z.unknown() });
const VERSION_1 = z.looseObject({
  cars: z.array(z.looseObject({ thisCheck: OLD_UPSETS, nextCheck: OLD_UPSETS })),
  due: z.array(z.object({ task: z.unknown(), carId: z.number(), answers: z.array(z.number()) })),
});

/** Version 1 totalled damage by the check that it was waiting for, and kept answers by their place. */
function fromVersion1(old: unknown): unknown {
  const { cars, due, ...rest } = VERSION_1.parse(old);
  const inTurns = ({ damage, hazards }: z.infer<typeof OLD_UPSETS>): object => ({
    damageTurns: damageHazard(damage),
    hazards,
  });
  return {
    ...rest,
    cars: cars.map(({ thisCheck, nextCheck, ...car }) => ({
      ...car,
      ...{ roundDamage: nextCheck.damage, gainedMph: 0, firedLinks: [], firers: [], reloadRounds: 0 },
      thisCheck: inTurns(thisCheck),
      nextCheck: inTurns(nextCheck),
    })),
    due: due.map(({ task, carId, answers }) => ({
      task,
      vehicleId: carId,
      answers: answers.map((value) => ({ value })),
    })),
  };
}

export const FIGHT_FORMAT: SaveFormat<Fight> = {
  game: 'qcarz',
  version: 2,
  schema: z.object({
    cars: list(checkedCar, 99),
    nextId: count,
    due: dueList(task),
    clouds: list(z.object({ name: text(200), rounds: count }), 999),
    trafficAmount: between(0, 10),
    speedLimitMph: amount,
    isRaining: flag,
    isDark: flag,
    isOfficerDown: flag,
    backupRounds: z.nullable(count),
  }),
  upgrades: { 1: fromVersion1 },
};
