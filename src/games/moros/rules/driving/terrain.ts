export interface Slope {
  readonly name: string;
  /** Km/h lost going up and gained coming down. */
  readonly kmh: number;
  /** Meeting it faster than this is a collision. */
  readonly collisionKmh: number;
  readonly jumpSeconds: number;
  readonly gradientPercent: number;
}

export const SLOPES = {
  light: { name: 'Light', kmh: 10, collisionKmh: 110, jumpSeconds: 0, gradientPercent: 10 },
  medium: { name: 'Medium', kmh: 20, collisionKmh: 90, jumpSeconds: 0.5, gradientPercent: 20 },
  high: { name: 'High', kmh: 30, collisionKmh: 70, jumpSeconds: 1, gradientPercent: 50 },
  extreme: { name: 'Extreme', kmh: 40, collisionKmh: 50, jumpSeconds: 0.5, gradientPercent: 100 },
} as const satisfies Record<string, Slope>;
export type SlopeId = keyof typeof SLOPES;

export const ROUGH_LOSS_KMH = 5;
export const WET_HAZARD = 2;
export const ROUND_SECONDS = 10;
