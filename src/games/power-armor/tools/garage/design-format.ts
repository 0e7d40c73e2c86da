import * as z from 'zod/mini';
import { between, list, text, whole } from '@/saves/bounds';
import type { SaveFormat } from '@/saves/snapshot';
import { FITTING_IDS, MOUNTED_IDS } from '../../rules/design/accessories';
import { EXTRA_KINDS, type Design, type ExtraKind } from '../../rules/design/design';
import { FRAME_IDS } from '../../rules/design/frames';
import { MOUNT_IDS } from '../../rules/design/mounts';
import { PLANT_IDS } from '../../rules/design/plants';
import { SUIT_WEAPON_IDS } from '../../rules/design/weapons';

const COUNT = whole(0, 9999);
const AMOUNT = between(0, 1e9);
export const NAME = text(200);
export const DAMAGE_DICE = z.object({ count: whole(0, 99), sides: z.literal(6), plus: whole(-99, 99) });

const OWN_WEAPON = z.object({
  name: NAME,
  toHit: z.optional(COUNT),
  damage: z.optional(DAMAGE_DICE),
  damagePoints: COUNT,
  cost: AMOUNT,
  weightLb: AMOUNT,
  spaces: AMOUNT,
  shots: z.optional(COUNT),
  shotCost: AMOUNT,
  shotWeightLb: AMOUNT,
  powerPerShot: z.optional(COUNT),
});

const FIT = z.object({
  weapon: z.optional(z.union([z.enum(SUIT_WEAPON_IDS), OWN_WEAPON])),
  shots: COUNT,
  isUniversal: z.boolean(),
  accessories: list(z.enum(MOUNTED_IDS), 50),
});

const EXTRA = z.object({
  kind: z.enum(Object.keys(EXTRA_KINDS) as ExtraKind[]),
  name: NAME,
  cost: AMOUNT,
  weightLb: AMOUNT,
});

export const DESIGN_FORMAT: SaveFormat<Design> = {
  game: 'power-armor',
  version: 1,
  schema: z.object({
    frame: z.enum(FRAME_IDS),
    plant: z.enum(PLANT_IDS),
    armor: COUNT,
    armorExtraCostPercent: COUNT,
    armorExtraWeightPercent: COUNT,
    mounts: z.partialRecord(z.enum(MOUNT_IDS), FIT),
    fittings: list(z.enum(FITTING_IDS), 50),
    extras: list(EXTRA, 200),
    budget: z.nullable(AMOUNT),
  }),
};
