/** Removes floating-point noise: 100 × (1 − 55/100) is 44.99999999999999 until it comes through here. */
export function denoise(value: number): number {
  // Going by way of text is slow, and most figures are whole. Adding zero turns −0 into 0.
  return (value % 1 ? Number(value.toFixed(9)) : value) + 0;
}

const toMultiple =
  (round: (value: number) => number) =>
  (value: number, multiple = 1): number =>
    denoise(round(denoise(value / multiple)) * multiple);

export const roundDown = toMultiple(Math.floor);
export const roundUp = toMultiple(Math.ceil);
export const roundTowardZero = toMultiple(Math.trunc);
/** Halves go up. */
export const roundNearest = toMultiple(Math.round);

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

export function sum(values: readonly number[]): number {
  return denoise(values.reduce((total, value) => total + value, 0));
}
