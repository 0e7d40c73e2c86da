// What a save may hold. A format states its own bounds, well above real use, and never borrows a field's limits:
// tightening a field would otherwise make released saves unreadable.
import * as v from 'valibot';
import type { Due } from '@/core/due';

export type Schema<Data> = v.GenericSchema<unknown, Data>;

/** The data as the schema reads it, or nothing. */
export function readAs<Data>(schema: Schema<Data>, json: unknown): Data | undefined {
  const read = v.safeParse(schema, json, { abortEarly: true });
  return read.success ? read.output : undefined;
}

export const whole = (min: number, max: number): Schema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const INTEGER = whole(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

export const between = (min: number, max: number): Schema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

export const text = (longest: number): Schema<string> => v.pipe(v.string(), v.maxLength(longest));

export const list = <Item>(item: Schema<Item>, most: number): Schema<Item[]> =>
  v.pipe(v.array(item), v.maxLength(most));

/** A tracker's queue of tasks. */
export function dueList<Task>(task: Schema<Task>): Schema<Due<Task>[]> {
  const answers = list(v.object({ to: v.optional(text(400)), value: whole(0, 1e7) }), 999);
  return list(v.object({ task, vehicleId: whole(0, 1e7), answers }) as Schema<Due<Task>>, 9999);
}
