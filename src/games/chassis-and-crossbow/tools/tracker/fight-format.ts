import * as z from 'zod/mini';
import { dueFor } from '@/core/due';
import { between, dueList, list, text, whole } from '@/saves/bounds';
import type { SaveFormat } from '@/saves/snapshot';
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
const role = z.enum(['driver', 'gunner', 'passenger']);
const facing = z.optional(z.enum(FACINGS));

const arm = z.object({
  weapon: z.enum(Object.keys(ARMAMENTS) as ArmamentId[]),
  shots: count,
  mount: z.enum(['none', 'articulated', 'ring']),
  role,
  place: name,
  facing,
  startFacing: facing,
  reloadLeft: count,
  hasFired: z.boolean(),
  damagePoints: z.optional(count),
});

const vehicle = z.object({
  id: z.int(),
  name,
  size: z.enum(['car', 'compact', 'cycle']),
  weightLb: between(1, 1e8),
  handlingClass: handling,
  driverSkill: handling,
  accelerationMph: count,
  topMph: count,
  mph: count,
  handling,
  plates: list(z.object({ face: z.enum([...FACES, 'sidecar']), points: count, hasSkin: z.boolean() }), 20),
  crew: list(z.object({ name, role, damagePoints: count, full: count }), 999),
  arms: list(arm, 999),
  damageTaken: z.partialRecord(z.enum(Object.keys(PARTS) as Part[]), damage),
  notes: text(2000),
});

const blow = z.enum(Object.keys(BLOWS) as BlowId[]);
const task = z.union([
  z.object({ kind: z.literal('hit'), blow, mayDouble: z.boolean(), aim: z.enum(AIMS) }),
  z.object({ kind: z.enum(['breach', 'harm']), damage, blow: z.optional(blow) }),
]);

const VERSION_1 = z.object({
  vehicles: z.array(
    z.looseObject({ id: z.int(), size: z.string(), plates: z.array(z.unknown()), inside: z.int(), notes: z.string() }),
  ),
});

/** Version 1 kept a sidecar's armor in the notes, and damage still to be placed on the vehicle. */
function fromVersion1(old: unknown): unknown {
  const { vehicles } = VERSION_1.parse(old);
  return {
    vehicles: vehicles.map((each) => {
      const note = each.size === 'cycle' && /^Sidecar armor (\d{1,3})(?:$|[.,;] +)/.exec(each.notes);
      const sidecar = note && {
        plates: [...each.plates, sidecarPlate(Number(note[1]))],
        notes: each.notes.slice(note[0].length),
      };
      return { ...each, ...sidecar, inside: undefined, damageTaken: {} };
    }),
    due: vehicles.filter(({ inside }) => inside).map(({ id, inside }) => dueFor(id, { kind: 'harm', damage: inside })),
  };
}

export const FIGHT_FORMAT: SaveFormat<Fight> = {
  game: GAME,
  version: 2,
  schema: z.object({ vehicles: list(vehicle, 99), due: dueList(task) }),
  upgrades: { 1: fromVersion1 },
};
