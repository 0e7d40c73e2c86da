import type { RoundRules } from '@/ui/tracker/host';
import { gridOf } from '../../rules/ending/grid';
import type { Fight } from '../../rules/fight/fight';
import { nextRound } from '../../rules/fight/next-round';
import { TASKS } from '../../rules/fight/tasks';

export const ROUND_RULES: RoundRules<Fight> = {
  nextRound: (fight, choices, ending) => nextRound(ending === 1 ? { ...fight, grid: gridOf(fight) } : fight, choices),
  tasks: TASKS,
};
