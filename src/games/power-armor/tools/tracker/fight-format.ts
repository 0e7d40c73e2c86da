import * as z from 'zod/mini';
import { between, dueList, list, text, whole } from '@/saves/bounds';
import type { SaveFormat } from '@/saves/snapshot';
import { LANDINGS } from '../../rules/combat/falls';
import { FRAME_IDS } from '../../rules/design/frames';
import { MOUNT_IDS } from '../../rules/design/mounts';
import type { Fight } from '../../rules/fight/fight';
import { POSTURES, type Posture } from '../../rules/fight/suit-in-play';
import { DAMAGE_DICE, NAME } from '../garage/design-format';

const COUNT = whole(0, 9999);
const AMOUNT = between(0, 9999);
const MPH = between(-300, 300);
const STATUS = whole(-99, 99);
const CONDITION = z.partialRecord(z.enum(['armor', 'operator', 'plant', ...MOUNT_IDS]), COUNT);

const GUN = z.object({
  mount: z.enum(MOUNT_IDS),
  name: NAME,
  toHit: z.optional(COUNT),
  damage: z.optional(DAMAGE_DICE),
  magazine: COUNT,
  shots: COUNT,
  powerPerShot: COUNT,
});

const SUIT = z.object({
  id: z.int(),
  name: text(200),
  frame: z.enum(FRAME_IDS),
  topMph: between(1, 300),
  reverseMph: AMOUNT,
  accelerationMph: AMOUNT,
  capacity: COUNT,
  armorPrice: AMOUNT,
  hasSearchlight: z.boolean(),
  whole: CONDITION,
  left: CONDITION,
  guns: list(GUN, 20),
  used: list(z.enum(['punch', ...MOUNT_IDS]), 20),
  mph: MPH,
  checkedMph: MPH,
  charge: AMOUNT,
  skill: COUNT,
  handlingClass: STATUS,
  status: STATUS,
  posture: z.enum(Object.keys(POSTURES) as Posture[]),
  postureTurns: COUNT,
  slidingPhases: COUNT,
  stunnedPhases: COUNT,
  isSkidding: z.boolean(),
  isJammed: z.boolean(),
  isBlinding: z.boolean(),
});

const FALL = z.object({
  mph: between(0, 300),
  toward: z.optional(z.enum(LANDINGS)),
  stuns: z.boolean(),
  turnsAgo: whole(0, 1e7),
});

const VERSION_1 = z.object({ suits: z.array(z.object({ id: z.int(), suit: z.looseObject({}) })) });

export const FIGHT_FORMAT: SaveFormat<Fight> = {
  game: 'power-armor',
  version: 2,
  schema: z.object({ suits: list(SUIT, 100), due: dueList(FALL) }),
  upgrades: {
    1: (old) => ({
      suits: VERSION_1.parse(old).suits.map(({ id, suit }) => ({ ...suit, id, used: [], slidingPhases: 0 })),
      due: [],
    }),
  },
};
