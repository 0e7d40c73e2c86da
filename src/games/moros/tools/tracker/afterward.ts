import type { Afterward } from '@/ui/tracker/ending';
import type { Race } from '../../rules/race/race';
import { rematch } from '../../rules/race/rematch';

export const AFTERWARD: Afterward<Race> = { title: () => 'Moros', rematch };
