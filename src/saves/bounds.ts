import * as z from 'zod/mini';

interface Limits {
  readonly min: number;
  readonly max: number;
  /** With no step, only whole numbers pass. */
  readonly step?: number;
}

/** A number's schema. Given an input's field, it passes whatever can be typed there. */
export const within = ({ min, max, step }: Limits): z.ZodMiniType<number> =>
  (step ? z.number() : z.int()).check(z.gte(min), z.lte(max));
