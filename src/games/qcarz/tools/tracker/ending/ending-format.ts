import * as v from 'valibot';
import { between, list, whole, type Schema } from '@/saves/bounds';
import type { Grid } from '../../../rules/ending/grid';
import { AGREED, SCENARIO_IDS, type Scenario } from '../../../rules/ending/scenarios';
import { MARK } from '../road-format';

export const SCENARIO: Schema<Scenario> = v.object({
  ...v.entriesFromList(AGREED, v.optional(between(0, 1e12))),
  id: v.picklist(SCENARIO_IDS),
});

const start = v.object({ yards: between(-1e9, 1e9), heading: v.picklist([1, -1]), lane: v.optional(whole(-99, 99)) });

export const GRID: Schema<Grid> = v.object({
  cars: list(v.object({ id: whole(0, 1e7), mph: between(-1998, 1998), start: v.optional(start) }), 99),
  marks: list(MARK, 9999),
});
