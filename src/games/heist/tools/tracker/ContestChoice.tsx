import type { JSX } from 'preact';
import { contestants, type Contest, type Track } from '../../rules/countdown-tracks';

interface Props {
  readonly tracks: readonly Track[];
  /** Absent until the players say whose roll it is. */
  readonly contest?: Contest;
  readonly onChange: (contest: Contest) => void;
}

export function ContestChoice({ tracks, contest, onChange }: Props): JSX.Element {
  const { roller, rivals = [] } = contest ? contestants(contest, tracks) : {};
  const options = tracks.map(({ name }, i) => <option value={i}>{name}</option>);
  return (
    <div class="fields">
      <label class="field">
        <span class="label">Rolling for</span>
        <select
          value={roller ?? ''}
          onChange={(event) => onChange({ roller: Number(event.currentTarget.value), against: 'all' })}
        >
          {!contest && <option value="">Choose a track…</option>}
          {options}
        </select>
      </label>
      {roller !== undefined && (
        <label class="field">
          <span class="label">Against</span>
          <select
            value={rivals.length > 1 ? 'all' : (rivals[0] ?? 'none')}
            onChange={({ currentTarget: { value } }) =>
              onChange({ roller, against: value === 'all' || value === 'none' ? value : Number(value) })
            }
          >
            {tracks.length > 2 && <option value="all">All the others</option>}
            {options.filter((_, i) => i !== roller)}
            <option value="none">No one</option>
          </select>
        </label>
      )}
    </div>
  );
}
