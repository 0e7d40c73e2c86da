import type { JSX } from 'preact';
import { unusedName } from '@/core/lists';
import { CiteLink } from '@/ui/CiteLink';
import { Counter } from '@/ui/tracker/Counter';
import { TextBox } from '@/ui/tracker/TextBox';
import { useTableChoices } from '@/ui/use-table-choices';
import type { Track } from '../../rules/countdown-tracks';
import type { Game } from '../../rules/game';
import type { Marks } from '../../rules/marks';
import { RESULTS, type ResultId } from '../../rules/moves';
import { marksIn, restartRace, withoutTrack, withTrackEdited } from '../../rules/race-changes';
import { newTrack } from '../../rules/sample-races';
import { LIMITS } from './limits';
import type { HeistHost } from './opened';
import { SampleRaces } from './Race';

function TrackEditor({ host, track, place }: { host: HeistHost; track: Track; place: number }): JSX.Element {
  const set = (edit: Partial<Track>): void => host.edit((game) => withTrackEdited(game, place, edit));
  const { name, segments, stages, penaltyStage } = track;
  return (
    <div class="tracker-card counters">
      <TextBox
        label="Name"
        value={name}
        maxLength={LIMITS.name}
        onChange={(typed) => set({ name: typed.trim() || name })}
      />
      <Counter
        label="Segments"
        owner={name}
        value={segments}
        min={1}
        max={LIMITS.segments}
        onChange={(segments) => set({ segments })}
      />
      <Counter
        label="Stages"
        owner={name}
        value={stages}
        min={1}
        max={LIMITS.stages}
        onChange={(stages) => set({ stages })}
      />
      <label class="field">
        <span class="label">−1 ongoing</span>
        <select value={penaltyStage} onChange={(event) => set({ penaltyStage: Number(event.currentTarget.value) })}>
          {Array.from({ length: stages + 1 }, (_, stage) => (
            <option value={stage}>{stage ? `From stage ${stage}` : 'Never'}</option>
          ))}
        </select>
      </label>
      <button
        type="button"
        aria-label={`Remove ${name}`}
        onClick={() => host.edit((game) => withoutTrack(game, place))}
      >
        Remove
      </button>
    </div>
  );
}

export function RaceSetUp({ game, host }: { game: Game; host: HeistHost }): JSX.Element {
  const { tracks } = game;
  const marks = marksIn(game, useTableChoices());
  const addTrack = (): void =>
    host.edit((now) => {
      const { segments, stages } = now.tracks.at(-1) ?? { segments: 6, stages: 1 };
      const name = unusedName(`Racer ${now.tracks.length + 1}`, now.tracks);
      return { ...now, tracks: [...now.tracks, newTrack(name, segments, stages)] };
    });
  const setMark = (id: ResultId, change: Partial<Marks[ResultId]>): void =>
    host.edit((now) => {
      const before = now.marks ?? marks;
      return { ...now, marks: { ...before, [id]: { ...before[id], ...change } } };
    });
  return (
    <div class="heist-sheet">
      <h3>Start a sample</h3>
      <SampleRaces game={game} host={host} />
      <h3>Tracks</h3>
      <div class="tracker-cards">
        {tracks.map((track, place) => (
          <TrackEditor host={host} track={track} place={place} />
        ))}
      </div>
      <div class="actions">
        <button type="button" disabled={tracks.length >= LIMITS.tracks} onClick={addTrack}>
          Add a track
        </button>
        <button type="button" disabled={!tracks.some(({ marked }) => marked)} onClick={() => host.change(restartRace)}>
          Clear the marks
        </button>
      </div>
      <h3>Segments for each result</h3>
      <div class="counters marks">
        {RESULTS.flatMap(({ id, name }) => [
          <Counter
            label={`${name}: you`}
            value={marks[id].own}
            max={LIMITS.marks}
            onChange={(own) => setMark(id, { own })}
          />,
          <Counter
            label={`${name}: rival`}
            value={marks[id].rival}
            max={LIMITS.marks}
            onChange={(rival) => setMark(id, { rival })}
          />,
        ])}
      </div>
      {game.marks && (
        <button type="button" onClick={() => host.edit((now) => ({ ...now, marks: null }))}>
          Use our table’s ruling
        </button>
      )}
      <p class="source">
        The book’s guidelines are lost. See <CiteLink cite="ruling:segments-per-roll">where these come from</CiteLink>.
      </p>
    </div>
  );
}
