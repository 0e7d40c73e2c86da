import * as v from 'valibot';
import { between, dueList, INTEGER, list, text, whole } from '@/saves/bounds';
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
const CONDITION = v.record(v.picklist(['armor', 'operator', 'plant', ...MOUNT_IDS]), COUNT);

const GUN = v.object({
  mount: v.picklist(MOUNT_IDS),
  name: NAME,
  toHit: v.optional(COUNT),
  damage: v.optional(DAMAGE_DICE),
  magazine: COUNT,
  shots: COUNT,
  powerPerShot: COUNT,
});

const SUIT = v.object({
  id: INTEGER,
  name: text(200),
  frame: v.picklist(FRAME_IDS),
  topMph: between(1, 300),
  reverseMph: AMOUNT,
  accelerationMph: AMOUNT,
  capacity: COUNT,
  armorPrice: AMOUNT,
  hasSearchlight: v.boolean(),
  whole: CONDITION,
  left: CONDITION,
  guns: list(GUN, 20),
  used: list(v.picklist(['punch', ...MOUNT_IDS]), 20),
  mph: MPH,
  checkedMph: MPH,
  charge: AMOUNT,
  skill: COUNT,
  handlingClass: STATUS,
  status: STATUS,
  posture: v.picklist(Object.keys(POSTURES) as Posture[]),
  posturePhases: COUNT,
  slidingPhases: COUNT,
  stunnedPhases: COUNT,
  isSkidding: v.boolean(),
  isJammed: v.boolean(),
  isBlinding: v.boolean(),
});

const FALL = v.object({
  mph: between(0, 300),
  toward: v.optional(v.picklist(LANDINGS)),
  stuns: v.boolean(),
  turnsAgo: whole(0, 1e7),
});

const JOLT = v.object({ name: text(200), difficulty: COUNT });

const VERSION_1 = v.object({
  suits: v.array(v.object({ id: INTEGER, suit: v.looseObject({ postureTurns: COUNT, stunnedPhases: COUNT }) })),
});

export const FIGHT_FORMAT: SaveFormat<Fight> = {
  game: 'power-armor',
  version: 2,
  schema: v.object({ suits: list(SUIT, 100), due: dueList(v.union([FALL, JOLT])) }),
  upgrades: {
    1: (old) => ({
      suits: v.parse(VERSION_1, old).suits.map(({ id, suit: { postureTurns, ...suit } }) => ({
        ...suit,
        id,
        used: [],
        slidingPhases: 0,
        // Version 1 counted whole turns, which waited for any stun to end.
        posturePhases: postureTurns && postureTurns * 5 + suit.stunnedPhases,
      })),
      due: [],
    }),
  },
};
