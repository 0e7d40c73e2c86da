import { figure } from '@/core/format';
import type { Party } from '../../rules/driving/collisions';
import type { Ending } from '../../rules/fight/collision-outlook';

export const distinct = (figures: readonly number[]): number[] => [...new Set(figures)].sort((a, b) => a - b);

/** "12", or "3–25" while dice that bear on it are unrolled. */
export function span(figures: readonly number[], print: (value: number) => string = figure): string {
  return distinct([Math.min(...figures), Math.max(...figures)])
    .map((value) => print(value))
    .join('–');
}

export const takesText = (endings: readonly Ending[], party: Party): string =>
  span(endings.map(({ takes }) => takes[party].value));

/** "30", or "0 or 30" while it turns on a die. */
export const speedText = (endings: readonly Ending[], party: Party): string =>
  distinct(endings.map((ending) => ending[party].mph))
    .map((mph) => figure(mph))
    .join(' or ');
