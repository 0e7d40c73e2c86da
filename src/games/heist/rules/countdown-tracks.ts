import { roundUp, sum } from '@/core/round';
import type { Marks } from './marks';
import { ONGOING_PENALTY, type ResultId } from './moves';

export interface Track {
  readonly name: string;
  readonly segments: number;
  readonly stages: number;
  readonly marked: number;
  /** The players take the ongoing penalty once this track reaches this stage; 0 for never. */
  readonly penaltyStage: number;
}

/** The last segment of each stage. Stages are equal, or as nearly as the segments allow: ruling:stages. */
export function stageEnds({ segments, stages }: Track): number[] {
  const count = Math.min(stages, segments);
  return Array.from({ length: count }, (_, i) => roundUp(((i + 1) * segments) / count));
}

/** From 1. A stage is reached when the one before it is full. */
export function stageOf(track: Track): number {
  const ends = stageEnds(track);
  return Math.min(ends.length, 1 + ends.filter((end) => track.marked >= end).length);
}

/** It ends with the race. */
export function stagePenalty(tracks: readonly Track[]): number {
  const applies = (track: Track): boolean => track.penaltyStage > 0 && stageOf(track) >= track.penaltyStage;
  return isRacing(tracks) ? sum(tracks.filter(applies).map(() => ONGOING_PENALTY)) : 0;
}

/** One roll: the roller's track and each rival's, by their places in the list. */
export interface Roll {
  readonly result: ResultId;
  readonly roller: number;
  readonly rivals: readonly number[];
}

export function markRoll(tracks: readonly Track[], { result, roller, rivals }: Roll, marks: Marks): Track[] {
  return tracks.map((track, i) => {
    const { own, rival } = marks[result];
    const gain = i === roller ? own : rivals.includes(i) ? rival : 0;
    return { ...track, marked: Math.min(track.segments, track.marked + gain) };
  });
}

/** The tracks nearest their end. Once they are full, one is the winner and more are a tie: ruling:ties. */
export function standing(tracks: readonly Track[]): { readonly leaders: Track[]; readonly toGo: number } {
  const left = ({ segments, marked }: Track): number => Math.max(0, segments - marked);
  const toGo = Math.min(...tracks.map(left));
  return { leaders: tracks.filter((track) => left(track) === toGo), toGo };
}

export const isRacing = (tracks: readonly Track[]): boolean => tracks.length > 0 && standing(tracks).toGo > 0;

/** Who is rolling, and against which track. */
export interface Contest {
  readonly roller: number;
  readonly against: number | 'all' | 'none';
}

/** A contest that names no track of these falls back to the first, against all. */
export function contestants({ roller, against }: Contest, tracks: readonly Track[]): Omit<Roll, 'result'> {
  const own = roller < tracks.length ? roller : 0;
  const others = tracks.map((_, i) => i).filter((i) => i !== own);
  const one = others.filter((i) => i === against);
  return { roller: own, rivals: against === 'none' ? [] : one.length ? one : others };
}

export function standingText(tracks: readonly Track[]): string {
  const { leaders, toGo } = standing(tracks);
  const names = leaders.map(({ name }) => name).join(' and ');
  if (toGo === 0) return leaders.length > 1 ? `${names} tie: the RM decides` : `${names} wins`;
  if (tracks.every(({ marked }) => !marked)) return 'At the start: mark each roll';
  if (leaders.length === tracks.length) return `${leaders.length > 1 ? 'Level, ' : ''}${toGo} to go`;
  return `${names} ${leaders.length > 1 ? 'lead' : 'leads'}, ${toGo} to go`;
}
