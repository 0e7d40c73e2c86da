import * as z from 'zod/mini';
import { within } from '@/saves/bounds';
import type { SaveFormat } from '@/saves/snapshot';
import { SIDES } from '../../rules/cars';
import { PEOPLE } from '../../rules/people';
import { MOST_CARS, type Race } from '../../rules/race';
import { UPGRADES } from '../../rules/upgrades';
import { WEAPONS } from '../../rules/weapons';
import { idOf, MOST_PASSENGERS, MOST_WEAPONS } from '../garage/design-format';

export const LONGEST_CAR_NAME = 200;

const signed = within({ min: -9999, max: 9999 });
const count = within({ min: 0, max: 9999 });
const flag = z.boolean();

const card = z.object({
  name: z.string().check(z.maxLength(LONGEST_CAR_NAME)),
  bike: flag,
  kmh: count,
  acceleration: count,
  cruiseKmh: count,
  slopeBonus: count,
  curveHandling: signed,
  impactHandling: signed,
  armour: z.record(z.enum(SIDES), count),
  gyro: flag,
  targeting: flag,
  carried: count,
  impact: count,
  steering: count,
  unreliable: flag,
  dead: flag,
  burning: flag,
  timers: z.object({ smoke: count, flame: count, restart: count }),
  weapons: z
    .array(z.object({ weapon: idOf(WEAPONS), side: z.literal(SIDES), ammo: z.nullable(count), hits: count }))
    .check(z.maxLength(MOST_WEAPONS)),
  supplies: z.array(z.object({ id: idOf(UPGRADES), uses: count })).check(z.maxLength(Object.keys(UPGRADES).length)),
  crew: z
    .array(
      z.object({
        role: z.literal(['driver', 'gunner', 'passenger']),
        person: idOf(PEOPLE),
        driving: count,
        aiming: count,
        wounds: count,
      }),
    )
    .check(z.maxLength(MOST_PASSENGERS + 2)),
});

export const RACE_FORMAT: SaveFormat<Race> = {
  game: 'moros',
  version: 1,
  schema: z.object({ racers: z.array(z.object({ id: count, card })).check(z.maxLength(MOST_CARS)) }),
};
