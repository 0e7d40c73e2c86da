import type { Track } from './countdown-tracks';

export interface SampleRace {
  readonly id: string;
  readonly name: string;
  readonly tracks: readonly [Track, Track];
  /** Each entrant has a track, where in a chase or a heist the Family shares one. */
  readonly isEveryoneRacing?: boolean;
}

export function newTrack(name: string, segments: number, stages: number, penaltyStage = 0): Track {
  return { name, segments, stages, marked: 0, penaltyStage };
}

// prettier-ignore
export const SAMPLE_RACES: readonly SampleRace[] = [
  { id: 'chase', name: 'Quick chase', tracks: [newTrack('Family', 4, 1), newTrack('Opposition', 3, 1)] },
  { id: 'quarter-mile', name: 'Quarter mile', tracks: [newTrack('Player', 3, 1), newTrack('Rival', 3, 1)], isEveryoneRacing: true },
  { id: 'three-stage', name: 'Three-stage race', tracks: [newTrack('Player', 9, 3), newTrack('Rival', 9, 3)], isEveryoneRacing: true },
  { id: 'convoy', name: 'Convoy heist', tracks: [newTrack('Family', 12, 3), newTrack('Opposition', 8, 2, 2)] },
];

export function sampleRace(id: string): SampleRace {
  const race = SAMPLE_RACES.find((each) => each.id === id);
  if (!race) throw new Error(`There is no sample race "${id}".`);
  return race;
}
