import type { Afterward } from '@/ui/tracker/ending';
import type { Game } from '../../rules/game';
import { restartRace } from '../../rules/race-changes';

export const AFTERWARD: Afterward<Game> = { title: () => 'Heist', rematch: restartRace };
