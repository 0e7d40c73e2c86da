import { roundDown } from '@/core/round';

/** The rows and columns of the curve table. Every printed cell follows the pattern in `curveAt`. */
export const PRINTED_CURVE_KMH = [10, 20, 30, 40] as const;
export const TILES_SIDEWAYS = [2, 4, 6, 8, 10] as const;

export const KMH_PER_TILE = 5;
const HALF_TURN_EXTRA_TILES = 2;

export const tilesForward = (kmh: number): number => roundDown(kmh / KMH_PER_TILE);

export interface Curve {
  readonly hazard: number;
  readonly turn: 'quarter' | 'half' | null;
  /** False where the speed has no row in the book. */
  readonly printed: boolean;
}

/** Null where the curve is impossible. A speed between rows takes the slower one. */
export function curveAt(kmh: number, tilesSideways: number): Curve | null {
  if (tilesSideways === 0) return { hazard: 0, turn: null, printed: true };
  const beyondForward = tilesSideways - tilesForward(Math.max(PRINTED_CURVE_KMH[0], roundDown(kmh, 10)));
  if (tilesForward(kmh) === 0 || beyondForward > HALF_TURN_EXTRA_TILES) return null;
  const turn = beyondForward < 0 ? null : beyondForward === 0 ? 'quarter' : 'half';
  return { hazard: tilesSideways, turn, printed: PRINTED_CURVE_KMH.some((row) => row === kmh) };
}
