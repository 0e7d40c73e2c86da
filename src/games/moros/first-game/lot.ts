/** In tiles from the map's bottom left corner, with the heading in degrees clockwise from the top. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly heading: number;
}

export const LOT = { columns: 30, rows: 35, tileMm: 6 };
export const BLOCK = { left: 12, right: 18, bottom: 12, top: 22 };
/** A car is about four meters long. */
export const CAR_TILES = 3;

/** In the order of the set-up link's cars. */
export const GRID = [
  { x: 22, y: 10, heading: 0 },
  { x: 22, y: 2, heading: 0 },
  { x: 26, y: 2, heading: 0 },
  { x: 26, y: 10, heading: 0 },
] as const satisfies readonly Spot[];
