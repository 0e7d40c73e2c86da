import * as z from 'zod/mini';
import { list, whole } from '@/saves/bounds';
import type { SaveFormat } from '@/saves/snapshot';
import { CARS, SIDES } from '../../rules/vehicle/cars';
import type { Design } from '../../rules/vehicle/design';
import { PEOPLE } from '../../rules/vehicle/people';
import { UPGRADES } from '../../rules/vehicle/upgrades';
import { WEAPONS } from '../../rules/vehicle/weapons';

export const idOf = <Id extends string>(rows: Readonly<Record<Id, unknown>>): z.ZodMiniType<Id> =>
  z.literal(Object.keys(rows) as Id[]);

export const DESIGN_FORMAT: SaveFormat<Design> = {
  game: 'moros',
  version: 1,
  schema: z.object({
    car: idOf(CARS),
    weapons: list(z.object({ weapon: idOf(WEAPONS), side: z.literal(SIDES) }), 99),
    upgrades: list(idOf(UPGRADES), 999),
    driver: z.nullable(idOf(PEOPLE)),
    gunner: z.nullable(idOf(PEOPLE)),
    passengers: list(idOf(PEOPLE), 99),
    budgetDollars: z.nullable(whole(0, 1e9)),
  }),
};
