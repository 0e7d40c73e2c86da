// Car Wars Classic, pages 7–8.
import { figure } from '@/core/format';
import { clamp, denoise, roundDown } from '@/core/round';

export const PHASES = [1, 2, 3, 4, 5] as const;
export const PHASES_A_TURN = PHASES.length;
export const MPH_PER_INCH = 10;
export const SPEED_STEP_MPH = 5;

/** The whole of the book's chart follows from dealing out a turn's inches to the phases in this order. */
export const DEALING_ORDER: readonly number[] = [1, 3, 5, 2, 4];

/** How far a vehicle moves in each phase, forward or backward. */
export function inchesByPhase(mph: number): number[] {
  const inches = Math.abs(mph) / MPH_PER_INCH;
  const each = roundDown(inches / PHASES_A_TURN);
  const rest = inches - each * PHASES_A_TURN;
  return PHASES.map((phase) => denoise(each + clamp(rest - DEALING_ORDER.indexOf(phase), 0, 1)));
}

const QUARTERS: Readonly<Record<number, string>> = { 0.25: '¼', 0.5: '½', 0.75: '¾' };

/** "1½″", or a dash for no move. */
export function moveText(inches: number): string {
  const quarters = QUARTERS[inches % 1];
  if (quarters) return `${roundDown(inches) || ''}${quarters}″`;
  return inches ? `${figure(inches)}″` : '–';
}
