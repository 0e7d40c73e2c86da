import * as v from 'valibot';
import { dueFor } from '@/core/due';
import { between, dueList, INTEGER, list, text, whole } from '@/saves/bounds';
import type { SaveFormat } from '@/saves/snapshot';
import { WIPEOUTS } from '@/games/car-wars/rules/crash-tables';
import { SPOILED_AIMS, type SpoiledAim } from '@/games/car-wars/rules/spoiled-aim';
import { CAUSES } from '@/games/car-wars/rules/keep-control';
import { BLOWS, type BlowId } from '../../rules/armor';
import { sidecarPlate } from '../../rules/bill';
import { FACES, FACINGS } from '../../rules/design';
import { AIMS, PARTS, type Fight, type Part } from '../../rules/fight/vehicle';
import { ARMAMENTS, type ArmamentId } from '../../rules/weapons';
import { GAME } from '../options';

const count = between(0, 9999);
const damage = whole(0, 1e9);
const handling = between(-99, 99);
const name = text(200);
const role = v.picklist(['driver', 'gunner', 'passenger']);
const facing = v.optional(v.picklist(FACINGS));

const arm = v.object({
  weapon: v.picklist(Object.keys(ARMAMENTS) as ArmamentId[]),
  shots: count,
  fullShots: v.optional(count),
  mount: v.picklist(['none', 'articulated', 'ring']),
  role,
  place: name,
  facing,
  startFacing: facing,
  reloadLeft: count,
  hasFired: v.boolean(),
  damagePoints: v.optional(count),
});

const plates = list(v.object({ face: v.picklist([...FACES, 'sidecar']), points: count, hasSkin: v.boolean() }), 20);

const vehicle = v.object({
  id: INTEGER,
  name,
  size: v.picklist(['car', 'compact', 'cycle']),
  weightLb: between(1, 1e8),
  handlingClass: handling,
  driverSkill: handling,
  accelerationMph: count,
  topMph: count,
  mph: count,
  handling,
  plates,
  builtPlates: v.optional(plates),
  crew: list(v.object({ name, role, damagePoints: count, full: count, bodyArmor: v.optional(count) }), 999),
  arms: list(arm, 999),
  damageTaken: v.record(v.picklist(Object.keys(PARTS) as Part[]), damage),
  notes: text(2000),
  hasRollCage: v.optional(v.boolean()),
  road: v.optional(count),
  spoiledAim: v.optional(v.picklist(Object.keys(SPOILED_AIMS) as SpoiledAim[])),
  wipeout: v.optional(
    v.object({
      result: v.picklist(WIPEOUTS),
      quarterTurns: damage,
      firstSide: v.optional(v.picklist(['left', 'right'])),
    }),
  ),
  isBurning: v.optional(v.boolean()),
  hasLostWheel: v.optional(v.boolean()),
});

const blow = v.picklist(Object.keys(BLOWS) as BlowId[]);
const task = v.union([
  v.object({ kind: v.literal('hit'), blow, mayDouble: v.boolean(), aim: v.picklist(AIMS) }),
  v.object({ kind: v.picklist(['breach', 'harm']), damage, blow: v.optional(blow) }),
  v.object({ kind: v.literal('control'), cause: v.picklist(CAUSES), mph: count, status: handling, difficulty: count }),
  v.object({
    kind: v.literal('tires'),
    damage: v.object({ count: whole(0, 99), sides: whole(1, 99), plus: whole(-99, 99) }),
  }),
  v.object({ kind: v.picklist(['tumble', 'recover']) }),
]);

const VERSION_1 = v.object({
  vehicles: v.array(
    v.looseObject({
      id: INTEGER,
      size: v.string(),
      plates: v.array(v.unknown()),
      crew: v.array(v.looseObject({ damagePoints: v.number(), full: v.number() })),
      inside: INTEGER,
      notes: v.string(),
    }),
  ),
});

/** Version 1 added body armor's 3 DP to a person's own 3. The armor is what goes first. */
function withOwnArmor<Old extends { damagePoints: number; full: number }>(person: Old): Old {
  const { damagePoints, full } = person;
  if (full <= 3) return person;
  return { ...person, full: 3, damagePoints: Math.min(3, damagePoints), bodyArmor: Math.max(0, damagePoints - 3) };
}

/** Version 1 kept a sidecar's armor in the notes, and damage still to be placed on the vehicle. */
function fromVersion1(old: unknown): unknown {
  const { vehicles } = v.parse(VERSION_1, old);
  return {
    vehicles: vehicles.map((each) => {
      const note = each.size === 'cycle' && /^Sidecar armor (\d{1,3})(?:$|[.,;] +)/.exec(each.notes);
      const sidecar = note && {
        plates: [...each.plates, sidecarPlate(Number(note[1]))],
        notes: each.notes.slice(note[0].length),
      };
      return { ...each, ...sidecar, crew: each.crew.map(withOwnArmor), inside: undefined, damageTaken: {} };
    }),
    due: vehicles.filter(({ inside }) => inside).map(({ id, inside }) => dueFor(id, { kind: 'harm', damage: inside })),
  };
}

export const FIGHT_FORMAT: SaveFormat<Fight> = {
  game: GAME,
  version: 2,
  schema: v.object({ vehicles: list(vehicle, 99), due: dueList(task) }),
  upgrades: { 1: fromVersion1 },
};
