import { bandOf } from '@/core/bands';
import { roundUp } from '@/core/round';

/** Fast deceleration: the hazard for the km/h shed in one second. */
export const BRAKING = [
  { from: 10, hazard: 0 },
  { from: 20, hazard: 1 },
  { from: 30, hazard: 3 },
  { from: 40, hazard: 5 },
  { from: 50, hazard: 7 },
  { from: 60, hazard: 9 },
] as const;
export const HARDEST_BRAKING_KMH = Math.max(...BRAKING.map(({ from }) => from));

/** The other half of that table: where a slide under braking sends the car. */
export const SLIDES = [
  { from: 1, tiles: 6, toward: 'left' },
  { from: 2, tiles: 4, toward: 'left' },
  { from: 3, tiles: 2, toward: 'left' },
  { from: 4, tiles: 2, toward: 'right' },
  { from: 5, tiles: 4, toward: 'right' },
  { from: 6, tiles: 6, toward: 'right' },
] as const;

export const brakingHazard = (kmhShed: number): number => bandOf(BRAKING, roundUp(kmhShed, 10)).hazard;

export function slideOf(die: number, gyro: boolean): { readonly tiles: number; readonly toward: string } {
  const { tiles, toward } = bandOf(SLIDES, die);
  return { tiles: gyro ? tiles / 2 : tiles, toward };
}
