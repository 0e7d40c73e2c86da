/** In a drawing's own units, with y running down the page. */
export type Point = readonly [x: number, y: number];

const RADIANS_PER_DEGREE = Math.PI / 180;

/** A tenth of a unit is finer than a screen shows, and more digits only add weight to the page. */
export const tenths = (units: number): number => Math.round(units * 10) / 10;

/** The point that lies a distance away on a heading: degrees clockwise from the top of the page. */
export function toward([x, y]: Point, heading: number, distance: number): Point {
  const radians = heading * RADIANS_PER_DEGREE;
  return [tenths(x + distance * Math.sin(radians)), tenths(y - distance * Math.cos(radians))];
}

export const headingOf = (from: Point, to: Point): number =>
  Math.atan2(to[0] - from[0], from[1] - to[1]) / RADIANS_PER_DEGREE;

/** The transform for a shape that is drawn about 0,0 and faces up the page. */
export function placed([x, y]: Point, heading = 0, scale = 1): string {
  const turned = heading ? ` rotate(${tenths(heading)})` : '';
  const scaled = scale === 1 ? '' : ` scale(${Number(scale.toFixed(3))})`;
  return `translate(${tenths(x)} ${tenths(y)})${turned}${scaled}`;
}
