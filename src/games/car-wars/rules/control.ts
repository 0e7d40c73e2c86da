import { bandOf } from '@/core/bands';
import { d6 } from '@/core/dice';
import { ALWAYS, chanceOf, totals, type Chance } from '@/core/odds';
import { roundUp } from '@/core/round';
import { add, adjust, explain, start, type Explained } from '@/core/steps';
import { SPEED_STEP_MPH } from './phases';

export const WORST_STATUS = -6;
export const CONTROL_DIE = d6(1);
/** A roll that the die cannot make: the book's XX. */
export const CERTAIN_LOSS = 7;

export interface ControlRow {
  readonly from: number;
  readonly to: number;
  /** The least roll that keeps control, by handling status. Any status not listed is safe. */
  readonly needed: Readonly<Record<number, number>>;
  readonly crashModifier: number;
}

/** `rolls` starts at the best status that is not safe, and runs down. Past its end, control is always lost. */
function row(from: number, firstStatus: number, rolls: readonly number[], crashModifier: number): ControlRow {
  const needed = Array.from({ length: firstStatus - WORST_STATUS + 1 }, (_, i) => [
    firstStatus - i,
    rolls[i] ?? CERTAIN_LOSS,
  ]);
  return { from, to: from + SPEED_STEP_MPH, needed: Object.fromEntries(needed), crashModifier };
}

/** Car Wars Classic, p. 10. */
export const CONTROL_ROWS: readonly ControlRow[] = [
  row(5, -6, [2], -3),
  row(15, -5, [2, 3], -2),
  row(25, -5, [2, 4], -1),
  row(35, -4, [2, 3, 4], 0),
  row(45, -3, [2, 3, 4, 5], 1),
  row(55, -2, [2, 3, 4, 4, 5], 1),
  row(65, -2, [2, 3, 4, 5, 6], 2),
  row(75, -2, [3, 4, 5, 5, 6], 2),
  row(85, -1, [2, 3, 5, 5, 6], 2),
  row(95, -1, [2, 4, 5, 6, 6], 3),
  row(105, -1, [3, 4, 6, 6], 3),
  row(115, 0, [2, 3, 5, 6], 3),
  row(125, 0, [2, 4, 5, 6], 4),
  row(135, 0, [3, 4, 6], 4),
  row(145, 1, [2, 3, 5, 6], 4),
  row(155, 1, [2, 4, 5, 6], 5),
  row(165, 1, [3, 4, 6], 5),
  row(175, 2, [2, 3, 5, 6], 5),
  row(185, 2, [2, 4, 5, 6], 6),
  row(195, 2, [3, 4, 6], 6),
  row(205, 3, [2, 3, 5, 6], 6),
  row(215, 3, [2, 4, 5, 6], 7),
  row(225, 3, [3, 4, 6], 7),
  row(235, 4, [2, 3, 5, 6], 7),
  row(245, 4, [2, 4, 5, 6], 8),
  row(255, 5, [2, 3, 4, 6], 8),
  row(265, 5, [2, 3, 5, 6], 8),
  row(275, 6, [2, 3, 4, 5, 6], 9),
  row(285, 6, [2, 3, 4, 6], 9),
  row(295, 6, [3, 4, 5, 6], 9),
];

export const CONTROL_TABLE_TOP_MPH = Math.max(...CONTROL_ROWS.map(({ to }) => to));

/** A speed between two rows takes the higher. */
export const controlRow = (mph: number): ControlRow => bandOf(CONTROL_ROWS, roundUp(mph, SPEED_STEP_MPH));

export function statusAfter(status: number, difficulty: number): Explained {
  const worked = explain([
    start('Handling status', status, 'rule:car-wars/control'),
    difficulty > 0 && add(`D${difficulty}`, -difficulty, 'rule:car-wars/control'),
  ]);
  return adjust(worked, 'Never lower', (value) => Math.max(WORST_STATUS, value), 'rule:car-wars/control');
}

/** The least roll that keeps control, or nothing when no roll is called for. */
export function controlNeeded(mph: number, status: number): number | undefined {
  return mph > 0 ? controlRow(mph).needed[status] : undefined;
}

/** As the table prints it. */
export function neededText(needed: number | undefined): string {
  if (needed === undefined) return 'Safe';
  return needed === CERTAIN_LOSS ? 'XX' : String(needed);
}

export function controlChance(needed: number | undefined): Chance {
  return needed === undefined ? ALWAYS : chanceOf(totals(CONTROL_DIE), (roll) => roll >= needed);
}

/** Handling status at the start of the next turn. Car Wars Classic, p. 9. */
export function recoveredStatus(status: number, handlingClass: number, skill: number): number {
  return Math.min(handlingClass, status + Math.max(1, handlingClass + skill));
}
