// What a save may hold. A format states its own bounds, well above real use, and never borrows a field's limits:
// tightening a field would otherwise make released saves unreadable.
import * as z from 'zod/mini';
import type { Due } from '@/core/due';

export const whole = (min: number, max: number): z.ZodMiniType<number> => z.int().check(z.gte(min), z.lte(max));

export const between = (min: number, max: number): z.ZodMiniType<number> => z.number().check(z.gte(min), z.lte(max));

export const text = (longest: number): z.ZodMiniType<string> => z.string().check(z.maxLength(longest));

export const list = <Item>(item: z.ZodMiniType<Item>, most: number): z.ZodMiniType<Item[]> =>
  z.array(item).check(z.maxLength(most));

/** A tracker's queue of tasks. */
export function dueList<Task>(task: z.ZodMiniType<Task>): z.ZodMiniType<Due<Task>[]> {
  const answers = list(z.object({ to: z.optional(text(400)), value: whole(0, 1e7) }), 999);
  return list(z.object({ task, vehicleId: whole(0, 1e7), answers }) as z.ZodMiniType<Due<Task>>, 9999);
}
