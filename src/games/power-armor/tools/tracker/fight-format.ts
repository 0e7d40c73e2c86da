import * as z from 'zod/mini';
import { within } from '@/saves/bounds';
import { LONGEST_NAME, type SaveFormat } from '@/saves/snapshot';
import { WORST_STATUS } from '@/games/car-wars/rules/control';
import { MOST_SUITS, type Fight } from '../../rules/fight';
import { FRAME_IDS } from '../../rules/frames';
import { HANDLING_CLASS } from '../../rules/handling';
import { MOUNT_IDS } from '../../rules/mounts';
import { POSTURES, type Posture } from '../../rules/suit-in-play';
import { DESIGN_FIELDS } from '../garage/design-fields';
import { DAMAGE_DICE, ITEM_NAME } from '../garage/design-format';

const COUNT = within({ min: 0, max: 999 });
const AMOUNT = within({ min: 0, max: 999, step: 0.01 });
const MPH = within({ min: -50, max: 50, step: 2.5 });
const STATUS = within({ min: WORST_STATUS, max: HANDLING_CLASS.best });
const CONDITION = z.partialRecord(z.enum(['armor', 'operator', 'plant', ...MOUNT_IDS]), COUNT);

const GUN = z.object({
  mount: z.enum(MOUNT_IDS),
  name: ITEM_NAME,
  toHit: z.optional(within(DESIGN_FIELDS.toHit)),
  damage: z.optional(DAMAGE_DICE),
  magazine: COUNT,
  shots: COUNT,
  powerPerShot: COUNT,
});

const SUIT = z.object({
  // With room for the number that tells two of a name apart.
  name: z.string().check(z.maxLength(LONGEST_NAME + 3)),
  frame: z.enum(FRAME_IDS),
  topMph: within({ min: 2.5, max: 50, step: 2.5 }),
  reverseMph: AMOUNT,
  accelerationMph: AMOUNT,
  capacity: COUNT,
  armorPrice: AMOUNT,
  hasSearchlight: z.boolean(),
  whole: CONDITION,
  left: CONDITION,
  guns: z.array(GUN).check(z.maxLength(MOUNT_IDS.length)),
  mph: MPH,
  checkedMph: MPH,
  charge: AMOUNT,
  skill: COUNT,
  handlingClass: STATUS,
  status: STATUS,
  posture: z.enum(Object.keys(POSTURES) as Posture[]),
  postureTurns: COUNT,
  stunnedPhases: COUNT,
  isSkidding: z.boolean(),
  isJammed: z.boolean(),
  isBlinding: z.boolean(),
});

export const FIGHT_FORMAT: SaveFormat<Fight> = {
  game: 'power-armor',
  version: 1,
  schema: z.object({ suits: z.array(z.object({ id: z.int(), suit: SUIT })).check(z.maxLength(MOST_SUITS)) }),
};
