import * as v from 'valibot';
import { list, whole, type Schema } from '@/saves/bounds';
import type { SaveFormat } from '@/saves/snapshot';
import { CARS, SIDES } from '../../rules/vehicle/cars';
import type { Design } from '../../rules/vehicle/design';
import { PEOPLE } from '../../rules/vehicle/people';
import { UPGRADES } from '../../rules/vehicle/upgrades';
import { WEAPONS } from '../../rules/vehicle/weapons';

export const idOf = <Id extends string>(rows: Readonly<Record<Id, unknown>>): Schema<Id> =>
  v.picklist(Object.keys(rows) as Id[]);

export const DESIGN_FORMAT: SaveFormat<Design> = {
  game: 'moros',
  version: 1,
  schema: v.object({
    car: idOf(CARS),
    weapons: list(v.object({ weapon: idOf(WEAPONS), side: v.picklist(SIDES) }), 99),
    upgrades: list(idOf(UPGRADES), 999),
    driver: v.nullable(idOf(PEOPLE)),
    gunner: v.nullable(idOf(PEOPLE)),
    passengers: list(idOf(PEOPLE), 99),
    budgetDollars: v.nullable(whole(0, 1e9)),
  }),
};
