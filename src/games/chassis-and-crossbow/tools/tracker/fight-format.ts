import * as z from 'zod/mini';
import { LONGEST_NAME, type SaveFormat } from '@/saves/snapshot';
import { WORST_STATUS } from '@/games/car-wars/rules/control';
import { FACES, FACINGS } from '../../rules/design';
import { MOST_VEHICLES, type Fight } from '../../rules/fight';
import { ARMAMENTS, type ArmamentId } from '../../rules/weapons';
import { GAME } from '../options';

/** What a save can hold, well above real use. */
export const MOST = { mph: 300, weightLb: 1_000_000, count: 999, handling: 9, listed: 200, notes: 300 } as const;

const between = (min: number, max: number): z.ZodMiniNumber => z.number().check(z.gte(min), z.lte(max));
const count = between(0, MOST.count);
/** With room for the number that tells two of a name apart. */
const name = z.string().check(z.maxLength(LONGEST_NAME + 3));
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
  weightLb: between(1, MOST.weightLb),
  handlingClass: between(WORST_STATUS, MOST.handling),
  driverSkill: between(0, MOST.handling),
  accelerationMph: between(0, MOST.mph),
  topMph: between(0, MOST.mph),
  mph: between(0, MOST.mph),
  handling: between(WORST_STATUS, MOST.handling),
  plates: z
    .array(z.object({ face: z.enum(FACES), points: count, hasSkin: z.boolean() }))
    .check(z.maxLength(FACES.length)),
  crew: z.array(z.object({ name, role, damagePoints: count, full: count })).check(z.maxLength(MOST.listed)),
  arms: z.array(arm).check(z.maxLength(MOST.listed)),
  inside: z.int().check(z.gte(0)),
  notes: z.string().check(z.maxLength(MOST.notes)),
});

export const FIGHT_FORMAT: SaveFormat<Fight> = {
  game: GAME,
  version: 1,
  schema: z.object({ vehicles: z.array(vehicle).check(z.maxLength(MOST_VEHICLES)) }),
};
