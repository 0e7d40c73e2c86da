import type { Span } from '../traffic/traffic-vehicles';
import { HUMAN_HITS } from './wounds';

interface Creature {
  readonly name: string;
  readonly hits: Span;
  readonly weightLb: Span;
}

export const ADULT = { name: 'Adult', hits: HUMAN_HITS, weightLb: 150 } as const;

export const PEOPLE: readonly Creature[] = [
  ADULT,
  { name: 'Teenager', hits: 3, weightLb: [100, 125] },
  { name: 'Child', hits: [1, 2], weightLb: [25, 75] },
];

/** A speed of this many mph covers one yard a round, on foot or on wheels. */
export const MPH_PER_YARD = 2;

export const ON_FOOT = { walkMph: [3, 4], runYards: 7, limitYards: 8 } as const;
