import type { Host } from '@/ui/tracker/host';
import type { Game } from '../../rules/game';

/** `id` is a vehicle's. A move may be rolled without one. */
export interface Opened {
  readonly sheet: 'race' | 'move' | 'v-harm' | 'edit';
  readonly id?: number;
}

export type HeistHost = Host<Game, Opened>;
