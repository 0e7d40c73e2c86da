import type { Afterward } from '@/ui/tracker/ending';
import { rematch } from '../../../rules/ending/rematch';
import { SCENARIOS } from '../../../rules/ending/scenarios';
import { takesIn } from '../../../rules/ending/takes';
import type { Fight } from '../../../rules/fight/fight';
import { Terms } from './Terms';

export const AFTERWARD: Afterward<Fight> = {
  title: ({ scenario }) => (scenario ? `QCarz ${SCENARIOS[scenario.id].name}` : 'QCarz'),
  rematch,
  payouts: takesIn,
  Terms,
};
