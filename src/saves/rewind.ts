import * as v from 'valibot';
import { INTEGER, list } from './bounds';

const PATH = list(v.union([v.string(), v.number()]), 32);

/** One step back: splice the list at `path`, or put `value` there. With neither, the property goes. */
const MEND = v.object({
  path: PATH,
  splice: v.optional(v.object({ at: INTEGER, remove: INTEGER, insert: v.array(v.unknown()) })),
  value: v.optional(v.unknown()),
});
export const REWIND = v.array(MEND);

type Mend = v.InferOutput<typeof MEND>;
/** What turns a state back into the one before. A tap on one car of thirty costs a few bytes, not a copy of them all. */
export type Rewind = v.InferOutput<typeof REWIND>;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function spliceBack(before: readonly unknown[], after: readonly unknown[], path: Mend['path']): Mend {
  const shorter = Math.min(before.length, after.length);
  const isSame = (i: number): boolean => rewindOf(before.at(i), after.at(i)).length === 0;
  let head = 0;
  while (head < shorter && isSame(head)) head++;
  let tail = 0;
  while (head + tail < shorter && isSame(-1 - tail)) tail++;
  const insert = before.slice(head, before.length - tail);
  return { path, splice: { at: head, remove: after.length - head - tail, insert } };
}

/** Empty when nothing has changed. */
export function rewindOf(before: unknown, after: unknown, path: Mend['path'] = []): Rewind {
  if (before === after) return [];
  if (Array.isArray(before) && Array.isArray(after))
    return before.length === after.length
      ? before.flatMap((item, i) => rewindOf(item, after[i], [...path, i]))
      : [spliceBack(before, after, path)];
  if (!isRecord(before) || !isRecord(after)) return [{ path, value: before }];
  const own = (record: Record<string, unknown>, key: string): unknown =>
    Object.hasOwn(record, key) ? record[key] : undefined;
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    rewindOf(own(before, key), own(after, key), [...path, key]),
  );
}

function applyMend(target: unknown, mend: Mend, depth = 0): unknown {
  const key = mend.path[depth];
  if (key === undefined) {
    if (!mend.splice || !Array.isArray(target)) return mend.value;
    const { at, remove, insert } = mend.splice;
    return [...target.slice(0, at), ...insert, ...target.slice(at + remove)];
  }
  if (Array.isArray(target)) return target.map((item, i) => (i === key ? applyMend(item, mend, depth + 1) : item));
  if (!isRecord(target)) return target;
  const entries = Object.entries({ ...target, [key]: applyMend(target[key], mend, depth + 1) });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** The earlier state, still to be checked: the rewind may have come from a damaged save. */
export function applyRewind(state: unknown, rewind: Rewind): unknown {
  return rewind.reduce((mended, mend) => applyMend(mended, mend), state);
}
