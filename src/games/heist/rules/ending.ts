import type { Contender, Placed } from '@/core/ending/standings';
import type { Game } from './game';

/** It is the tracks that race. */
export const contendersIn = ({ tracks }: Game): Contender[] =>
  tracks.map(({ name, marked, segments }, place) => ({
    id: place,
    name,
    fate: marked < segments ? 'in' : 'finished',
    detail: `${marked} of ${segments}`,
  }));

/** Every full track, as the race's own sign has it: ruling:ties. */
export function raceWinners(placed: readonly Placed[]): Placed[] | undefined {
  const full = placed.filter(({ fate }) => fate === 'finished');
  return full.length ? full : undefined;
}
