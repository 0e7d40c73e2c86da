import { changed, quietly, warn, type Change, type Changed } from '@/core/change';
import { counted } from '@/core/format';
import { changedAt, changedById } from '@/core/lists';
import { readingOf, type Choices } from '@/core/switches';
import { contestants, isRacing, markRoll, standingText, type Contest, type Track } from './countdown-tracks';
import { NEW_GAME, vehicleOf, type Game } from './game';
import { MARKING, marksUnder, type Marks } from './marks';
import type { Result } from './moves';
import { whyNoMove, warningOnMove } from './ongoing';
import type { SampleRace } from './sample-races';
import { isSame, type Vehicle } from './vehicles';

export const marksIn = ({ marks }: Game, choices: Choices): Marks => marks ?? marksUnder(readingOf(MARKING, choices));

/** The vehicles stay, since their Heat and V-Harm outlast a race. */
export const withRace = (game: Game, tracks: readonly Track[]): Game => ({
  ...game,
  tracks,
  contest: NEW_GAME.contest,
  vehicles: game.vehicles.map((vehicle) => (vehicle.track ? { ...vehicle, track: '' } : vehicle)),
});

export const startRace =
  ({ name, tracks }: SampleRace): Change<Game> =>
  (game) =>
    changed(withRace(game, tracks), quietly(`${name} begins.`));

/** The vehicles stay as they are here too. */
export const restartRace = (game: Game): Changed<Game> =>
  changed(
    { ...game, tracks: game.tracks.map((track) => ({ ...track, marked: 0 })) },
    quietly('The race starts again.'),
  );

export const setMarked =
  (place: number, marked: number): Change<Game> =>
  (game) =>
    changed(
      { ...game, tracks: changedAt(game.tracks, place, { marked }) },
      quietly(`${game.tracks[place]?.name} is set to ${counted(marked, 'segment')}.`),
    );

/** Its marks and its penalty stay within it, and its vehicles follow it to a new name. */
export function withTrackEdited(game: Game, place: number, edit: Partial<Track>): Game {
  const before = game.tracks[place];
  if (!before) return game;
  const { name, segments, stages, marked, penaltyStage } = { ...before, ...edit };
  const within = { marked: Math.min(marked, segments), penaltyStage: penaltyStage > stages ? 0 : penaltyStage };
  return {
    ...game,
    tracks: changedAt(game.tracks, place, { ...edit, ...within }),
    vehicles: game.vehicles.map((vehicle) => (vehicle.track === before.name ? { ...vehicle, track: name } : vehicle)),
  };
}

/** The contest keeps to the same tracks as they move up the list. */
export function withoutTrack(game: Game, place: number): Game {
  const { roller, against } = game.contest;
  const moved = (other: number): number | undefined => (other === place ? undefined : other - Number(other > place));
  const contest: Contest = {
    roller: moved(roller) ?? 0,
    against: typeof against === 'number' ? (moved(against) ?? 'all') : against,
  };
  return { ...game, contest, tracks: game.tracks.toSpliced(place, 1) };
}

/**
 * The contest that a roll with this vehicle belongs to: for the track that it last marked, or else the one named for it
 * or its owner. Failing those it is the table's, unless that is for another's track, when only the players can say.
 */
export function contestFor({ tracks, contest, vehicles }: Game, vehicle?: Vehicle): Contest | undefined {
  if (!vehicle) return contest;
  const placeOf = (name: string): number => tracks.findIndex((track) => isSame(track.name, name));
  const placesOf = ({ name, owner }: Vehicle): number[] => [name, owner].map(placeOf);
  const roller = [placeOf(vehicle.track), ...placesOf(vehicle)].find((place) => place >= 0);
  if (roller === undefined) return vehicles.flatMap(placesOf).includes(contest.roller) ? undefined : contest;
  return roller === contest.roller ? contest : { roller, against: 'all' };
}

/** Between races a move marks nothing, and is only logged. */
export const makeMove =
  (result: Result, contest: Contest, vehicleId?: number): Change<Game> =>
  (game, choices) => {
    const vehicle = vehicleOf(game, vehicleId);
    const refusal = vehicle && whyNoMove(vehicle);
    if (refusal) return { refusal };
    const caution = vehicle && warningOnMove(vehicle);
    const warning = caution && warn(caution, 'rule:heat');
    const driving = vehicle ? ` with ${vehicle.name}` : '';
    if (!isRacing(game.tracks)) return changed(game, `${result.name}${driving}.`, warning);

    const roll = { result: result.id, ...contestants(contest, game.tracks) };
    const tracks = markRoll(game.tracks, roll, marksIn(game, choices));
    const track = tracks[roll.roller]?.name ?? '';
    const vehicles = changedById(game.vehicles, vehicleId ?? 0, (driven) => ({ ...driven, track }));
    return changed(
      { ...game, tracks, contest, vehicles },
      `${result.name} for ${track}${track === vehicle?.name ? '' : driving}: ${tracks.map(({ name, marked }) => `${name} ${marked}`).join(', ')}.`,
      !isRacing(tracks) && `${standingText(tracks)}.`,
      warning,
    );
  };
