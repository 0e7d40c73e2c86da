import * as z from 'zod/mini';
import type { SaveFormat } from '@/saves/snapshot';
import { CARS, SIDES } from '../../rules/cars';
import type { Design } from '../../rules/design';
import { PEOPLE } from '../../rules/people';
import { UPGRADES } from '../../rules/upgrades';
import { WEAPONS } from '../../rules/weapons';

export const MOST_WEAPONS = 30;
export const MOST_PASSENGERS = 20;
export const MOST_OF_AN_UPGRADE = 20;
export const MOST_DOLLARS = 10_000_000;

export const idOf = <Id extends string>(rows: Readonly<Record<Id, unknown>>): z.ZodMiniType<Id> =>
  z.literal(Object.keys(rows) as Id[]);

export const DESIGN_FORMAT: SaveFormat<Design> = {
  game: 'moros',
  version: 1,
  schema: z.object({
    car: idOf(CARS),
    weapons: z.array(z.object({ weapon: idOf(WEAPONS), side: z.literal(SIDES) })).check(z.maxLength(MOST_WEAPONS)),
    upgrades: z.array(idOf(UPGRADES)).check(z.maxLength(MOST_OF_AN_UPGRADE * Object.keys(UPGRADES).length)),
    driver: z.nullable(idOf(PEOPLE)),
    gunner: z.nullable(idOf(PEOPLE)),
    passengers: z.array(idOf(PEOPLE)).check(z.maxLength(MOST_PASSENGERS)),
    budgetDollars: z.nullable(z.int().check(z.gte(0), z.lte(MOST_DOLLARS))),
  }),
};
