import * as v from 'valibot';
import { between, dueList, list, text, whole, type Schema } from '@/saves/bounds';
import type { SaveFormat } from '@/saves/snapshot';
import { PROFILE_IDS, STYLE_IDS } from '../../rules/design/parts/body-style';
import { DROPPED_WEAPON_IDS } from '../../rules/combat/dropped-weapons';
import { PLAIN_TASKS, ROAD_HAZARDS, type Car, type Fight } from '../../rules/fight/fight';
import { FIREARM_IDS, LOAD_NAMES } from '../../rules/combat/firearms';
import { TANK_IDS } from '../../rules/design/parts/gas-tanks';
import { damageHazard, HAZARDS } from '../../rules/driving/hazards';
import { ARCS, MOUNTS, SIDES } from '../../rules/vehicle/sides';
import { COMPUTERS } from '../../rules/combat/to-hit-modifiers';
import { TRAITS } from '../../rules/vehicle/vehicle';
import { ROAD_SCHEMA } from './road-format';
import { COLORS } from '../../rules/secret/colors';
import { GRID, SCENARIO } from './ending/ending-format';

const keysOf = <Key extends string>(record: Readonly<Record<Key, unknown>>): Key[] => Object.keys(record) as Key[];

const name = text(120);
const count = whole(0, 1e7);
const amount = between(0, 1e8);
const mph = between(-1998, 1998);
const flag = v.boolean();
const side = v.picklist(SIDES);

const partShape = { name, hits: count, full: count };
const part = v.object(partShape);
const upsets = v.object({
  damageTurns: count,
  hazards: list(v.picklist(keysOf(HAZARDS)), 99),
  lanes: v.optional(whole(-20, 20)),
});

const weapon = v.object({
  ...partShape,
  id: v.picklist([...FIREARM_IDS, ...DROPPED_WEAPON_IDS]),
  mount: v.picklist([...MOUNTS, 'hand']),
  magazines: list(
    v.object({ load: v.picklist([...keysOf(LOAD_NAMES), 'claymore', 'acfo']), shots: count, full: v.optional(count) }),
    2,
  ),
  link: count,
});

const harm = v.union([
  v.object({
    kind: v.picklist(['hit']),
    place: v.picklist([...SIDES, 'wheel']),
    wheel: v.optional(count),
    damage: v.object({
      count: whole(0, 99),
      sides: whole(10, 10),
      plus: whole(-99, 1e7),
    }),
    burst: flag,
    laser: flag,
    flames: count,
  }),
  v.object({ kind: v.picklist(['crash']), side, points: count }),
  v.object({ kind: v.picklist(['cross']), hazard: v.picklist(keysOf(ROAD_HAZARDS)), side }),
]);

const car: Schema<Car> = v.object({
  id: count,
  name,
  size: v.picklist(['car', 'bike', 'large', 'person']),
  cf: amount,
  profile: v.picklist(PROFILE_IDS),
  lb: amount,
  sr: between(0, 10),
  topMph: amount,
  ac: amount,
  maxAc: amount,
  body: v.nullable(part),
  armor: v.object({ front: part, left: part, right: part, back: part, top: part, under: part }),
  wheels: list(part, 4),
  guards: list(part, 4),
  spares: list(v.object({ ...partShape, side: v.picklist([...SIDES, 'inside']), taken: count }), 99),
  engines: list(part, 99),
  tank: v.nullable(v.object({ ...partShape, type: v.picklist(TANK_IDS) })),
  crew: list(v.object({ ...partShape, isPassenger: flag, computer: v.picklist(keysOf(COMPUTERS)) }), 200),
  weapons: list(weapon, 200),
  spikes: list(v.picklist(ARCS), 4),
  traits: list(v.picklist(TRAITS), TRAITS.length),
  extinguisherUses: count,
  nitrousShots: count,
  isDestroyed: flag,
  mph,
  startMph: mph,
  motion: v.picklist(['driving', 'spinning', 'rolling']),
  landings: list(side, 4),
  isInOverdrive: flag,
  nitrousRounds: count,
  aimRounds: v.nullable(count),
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
  style: v.optional(v.picklist(STYLE_IDS)),
  dollars: v.optional(between(0, 1e12)),
  supplies: v.optional(v.object({ extinguisherUses: count, nitrousShots: count })),
  color: v.optional(v.picklist(COLORS)),
  secret: v.optional(v.object({ token: name, count, owed: list(v.object({ serial: name, harm }), 999) })),
  seats: v.optional(count),
});

/** Every tap is checked before it is saved, and most leave all cars but one as the very objects that last passed. */
const passed = new WeakSet<Car>();
const checkedCar = v.custom<Car>((value) => {
  const isCar = passed.has(value as Car) || v.is(car, value);
  if (isCar) passed.add(value as Car);
  return isCar;
});

const task = v.union([
  harm,
  v.object({ kind: v.picklist(PLAIN_TASKS) }),
  v.object({ kind: v.picklist(['burn']), hasRolledExplosion: v.optional(flag) }),
  v.object({ kind: v.picklist(['lose-control']), result: v.nullable(name) }),
  v.object({ kind: v.picklist(['swerve']), lanes: whole(0, 20) }),
  v.object({ kind: v.picklist(['ignite']), fireNumber: between(0, 10) }),
]);

const OLD_UPSETS = v.object({ damage: v.number(), hazards: v.unknown() });
const VERSION_1 = v.looseObject({
  cars: v.array(v.looseObject({ thisCheck: OLD_UPSETS, nextCheck: OLD_UPSETS })),
  due: v.array(v.object({ task: v.unknown(), carId: v.number(), answers: v.array(v.number()) })),
});

/** Version 1 totalled damage by the check that it was waiting for, and kept answers by their place. */
function fromVersion1(old: unknown): unknown {
  const { cars, due, ...rest } = v.parse(VERSION_1, old);
  const inTurns = ({ damage, hazards }: v.InferOutput<typeof OLD_UPSETS>): object => ({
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
  schema: v.object({
    cars: list(checkedCar, 99),
    nextId: count,
    due: dueList(task),
    clouds: list(v.object({ name: text(200), rounds: count }), 999),
    trafficAmount: between(0, 10),
    speedLimitMph: amount,
    isRaining: flag,
    isDark: flag,
    isOfficerDown: flag,
    backupRounds: v.nullable(count),
    scenario: v.optional(SCENARIO),
    grid: v.optional(GRID),
    takenHits: v.optional(list(text(200), 9999)),
    road: v.optional(ROAD_SCHEMA),
  }),
  upgrades: { 1: fromVersion1 },
};
