import * as v from 'valibot';
import { between, list, whole, type Schema } from '@/saves/bounds';
import { MARKS, type MarkKind, type Road } from '../../rules/road/road';

const id = whole(0, 1e7);
const yards = between(-1e8, 1e8);
const lane = whole(1, 20);

export const MARK = v.object({
  ...{ id, yards, lane, kind: v.picklist(Object.keys(MARKS) as MarkKind[]) },
  isLive: v.boolean(),
  rounds: v.optional(whole(0, 999)),
});

export const ROAD_SCHEMA: Schema<Road> = v.object({
  lanes: lane,
  oncoming: whole(0, 20),
  places: list(
    v.object({
      ...{ id, yards, lane, heading: v.picklist([1, -1]), moved: yards, fromLane: lane },
      met: list(id, 9999),
      isPassing: v.optional(v.boolean()),
    }),
    99,
  ),
  marks: list(MARK, 9999),
  bends: list(v.object({ fromYards: yards, toYards: yards, turn: whole(0, 20) }), 999),
  finishYards: v.nullable(yards),
  finishers: list(id, 999),
});
