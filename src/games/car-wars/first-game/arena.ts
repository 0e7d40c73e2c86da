import { toward, type Point } from '@/site/drawing/geometry';

export const ARENA_INCHES = { across: 7, down: 8 };

export interface Counter {
  /** Its middle, in inches from the map's top left corner. */
  readonly at: Point;
  /** Degrees clockwise from the top. */
  readonly heading: number;
  readonly kind: 'car' | 'suit';
}

/** A counter's move in one turn. */
export interface Move {
  readonly mph: number;
  readonly inches: number;
  readonly from: Counter;
  readonly to: Counter;
}

export const COUNTER_INCHES = { car: { long: 1, wide: 0.5 }, suit: { long: 0.5, wide: 0.5 } };

/** `toward` rounds to tenths, which are fine enough in hundredths of an inch. */
function shifted([x, y]: Point, heading: number, inches: number): Point {
  const [dx, dy] = toward([0, 0], heading, inches * 100);
  return [x + dx / 100, y + dy / 100];
}

export const ahead = (counter: Counter, inches: number): Counter => ({
  ...counter,
  at: shifted(counter.at, counter.heading, inches),
});

/** A turn to the right, about the left rear corner. The inch ahead that comes first is the caller's. */
export function bentRight(counter: Counter, degrees: number): Counter {
  const { long, wide } = COUNTER_INCHES[counter.kind];
  const corner = shifted(ahead(counter, -long / 2).at, counter.heading + 90, -wide / 2);
  const heading = counter.heading + degrees;
  return { ...counter, heading, at: shifted(shifted(corner, heading, long / 2), heading + 90, wide / 2) };
}

/** From edge to edge, for two of a kind that face up or down the map. */
export function inchesBetween(a: Counter, b: Counter): number {
  const { long, wide } = COUNTER_INCHES[a.kind];
  const gap = (axis: 0 | 1, size: number): number => Math.max(0, Math.abs(a.at[axis] - b.at[axis]) - size);
  return Math.hypot(gap(0, wide), gap(1, long));
}
