import * as z from 'zod/mini';
import { within } from '@/saves/bounds';
import type { SaveFormat } from '@/saves/snapshot';
import { FITTING_IDS, MOUNTED_IDS } from '../../rules/accessories';
import { EXTRA_KINDS, type Design, type ExtraKind } from '../../rules/design';
import { FRAME_IDS } from '../../rules/frames';
import { MOUNT_IDS } from '../../rules/mounts';
import { PLANT_IDS } from '../../rules/plants';
import { SUIT_WEAPON_IDS } from '../../rules/weapons';
import { DESIGN_FIELDS as FIELDS, MOST_EXTRAS } from './design-fields';

export const ITEM_NAME = z.string().check(z.maxLength(FIELDS.name.maxLength));
export const DAMAGE_DICE = z.object({ count: within(FIELDS.dice), sides: z.literal(6), plus: within(FIELDS.plus) });

const OWN_WEAPON = z.object({
  name: ITEM_NAME,
  toHit: z.optional(within(FIELDS.toHit)),
  damage: z.optional(DAMAGE_DICE),
  damagePoints: within(FIELDS.damagePoints),
  cost: within(FIELDS.cost),
  weightLb: within(FIELDS.weightLb),
  spaces: within(FIELDS.spaces),
  shots: z.optional(within(FIELDS.magazine)),
  shotCost: within(FIELDS.shotCost),
  shotWeightLb: within(FIELDS.shotWeightLb),
  powerPerShot: z.optional(within(FIELDS.powerPerShot)),
});

const FIT = z.object({
  weapon: z.optional(z.union([z.enum(SUIT_WEAPON_IDS), OWN_WEAPON])),
  shots: within(FIELDS.shots),
  isUniversal: z.boolean(),
  accessories: z.array(z.enum(MOUNTED_IDS)).check(z.maxLength(MOUNTED_IDS.length)),
});

const EXTRA = z.object({
  kind: z.enum(Object.keys(EXTRA_KINDS) as ExtraKind[]),
  name: ITEM_NAME,
  cost: within(FIELDS.cost),
  weightLb: within(FIELDS.weightLb),
});

export const DESIGN_FORMAT: SaveFormat<Design> = {
  game: 'power-armor',
  version: 1,
  schema: z.object({
    frame: z.enum(FRAME_IDS),
    plant: z.enum(PLANT_IDS),
    armor: within(FIELDS.armor),
    armorExtraCostPercent: within(FIELDS.armorExtraCostPercent),
    armorExtraWeightPercent: within(FIELDS.armorExtraWeightPercent),
    mounts: z.partialRecord(z.enum(MOUNT_IDS), FIT),
    fittings: z.array(z.enum(FITTING_IDS)).check(z.maxLength(FITTING_IDS.length)),
    extras: z.array(EXTRA).check(z.maxLength(MOST_EXTRAS)),
    budget: z.nullable(within(FIELDS.budget)),
  }),
};
