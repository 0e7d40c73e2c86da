import type { JSX } from 'preact';
import { bandText } from '@/core/bands';
import { signed } from '@/core/format';
import { CiteLink } from '@/ui/CiteLink';
import { isRacing, stageEnds, stageOf, stagePenalty, standingText } from '../../rules/countdown-tracks';
import type { Game } from '../../rules/game';
import type { Marks } from '../../rules/marks';
import { RESULTS } from '../../rules/moves';
import { makeMove, setMarked, startRace, withRace } from '../../rules/race-changes';
import { SAMPLE_RACES, type SampleRace } from '../../rules/sample-races';
import { ContestChoice } from './ContestChoice';
import type { HeistHost } from './opened';
import { Segments } from './Segments';

export function SampleRaces({ game, host }: { game: Game; host: HeistHost }): JSX.Element {
  const start = (race: SampleRace): void =>
    game.tracks.length ? host.replace(withRace(game, race.tracks)) : host.finish(startRace(race));
  return (
    <ul class="save-list">
      {SAMPLE_RACES.map((race) => (
        <li>
          <button type="button" onClick={() => start(race)}>
            {race.name} <small>{race.tracks.map(({ segments }) => segments).join(' against ')}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Race({ game, marks, host }: { game: Game; marks: Marks; host: HeistHost }): JSX.Element {
  const { tracks, contest } = game;
  const penalty = stagePenalty(tracks);
  return (
    <>
      <p class="sign standing" role="status">
        <b>{standingText(tracks)}</b>{' '}
        {penalty < 0 && <CiteLink cite="ruling:stages">{signed(penalty)} ongoing in this stage</CiteLink>}
      </p>
      <div class="results">
        {RESULTS.map((result) => (
          <button type="button" disabled={!isRacing(tracks)} onClick={() => host.change(makeMove(result, contest))}>
            {result.name}{' '}
            <small>
              {bandText(RESULTS, result)}
              <br />
              {marks[result.id].own} you, {marks[result.id].rival} rival
            </small>
          </button>
        ))}
      </div>
      {tracks.map((track, place) => (
        <div class="track">
          <p>
            <b>{track.name}</b> {track.marked} of {track.segments}
            {stageEnds(track).length > 1 && `, stage ${stageOf(track)} of ${stageEnds(track).length}`}
          </p>
          <Segments
            label={`${track.name} track`}
            ends={stageEnds(track)}
            marked={track.marked}
            onChange={(marked) => host.change(setMarked(place, marked))}
          />
        </div>
      ))}
      {tracks.length > 1 && (
        <ContestChoice
          tracks={tracks}
          contest={contest}
          onChange={(contest) => host.edit((now) => ({ ...now, contest }))}
        />
      )}
    </>
  );
}
