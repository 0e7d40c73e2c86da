import * as v from 'valibot';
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
export const DAMAGE_DICE = v.object({ count: whole(0, 99), sides: v.literal(6), plus: whole(-99, 99) });

const OWN_WEAPON = v.object({
  name: NAME,
  toHit: v.optional(COUNT),
  damage: v.optional(DAMAGE_DICE),
  damagePoints: COUNT,
  cost: AMOUNT,
  weightLb: AMOUNT,
  spaces: AMOUNT,
  shots: v.optional(COUNT),
  shotCost: AMOUNT,
  shotWeightLb: AMOUNT,
  powerPerShot: v.optional(COUNT),
});

const FIT = v.object({
  weapon: v.optional(v.union([v.picklist(SUIT_WEAPON_IDS), OWN_WEAPON])),
  shots: COUNT,
  isUniversal: v.boolean(),
  accessories: list(v.picklist(MOUNTED_IDS), 50),
});

const EXTRA = v.object({
  kind: v.picklist(Object.keys(EXTRA_KINDS) as ExtraKind[]),
  name: NAME,
  cost: AMOUNT,
  weightLb: AMOUNT,
});

export const DESIGN_FORMAT: SaveFormat<Design> = {
  game: 'power-armor',
  version: 1,
  schema: v.object({
    frame: v.picklist(FRAME_IDS),
    plant: v.picklist(PLANT_IDS),
    armor: COUNT,
    armorExtraCostPercent: COUNT,
    armorExtraWeightPercent: COUNT,
    mounts: v.record(v.picklist(MOUNT_IDS), FIT),
    fittings: list(v.picklist(FITTING_IDS), 50),
    extras: list(EXTRA, 200),
    budget: v.nullable(AMOUNT),
  }),
};
