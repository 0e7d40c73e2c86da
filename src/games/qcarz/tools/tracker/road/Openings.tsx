import type { JSX } from 'preact';
import type { Fight } from '../../../rules/fight/fight';
import { OPENINGS, openWith } from '../../../rules/road/openings';
import type { FightHost } from '../opened';

interface Props {
  readonly fight: Fight;
  readonly host: FightHost;
}

const TRAFFIC_AMOUNTS = [0, 2, 3, 5, 7];

/** Puts the game on a road, in a tap. */
export default function Openings({ fight, host }: Props): JSX.Element {
  return (
    <fieldset class="group fields openings">
      <legend>No map? Start on our road</legend>
      <div class="buttons full" role="group" aria-label="Amount of Traffic">
        {TRAFFIC_AMOUNTS.map((trafficAmount) => (
          <button
            type="button"
            aria-pressed={trafficAmount === fight.trafficAmount}
            onClick={() => host.edit((latest) => ({ ...latest, trafficAmount }))}
          >
            {trafficAmount || 'No traffic'}
          </button>
        ))}
      </div>
      <div class="gear full">
        {OPENINGS.map((opening) => (
          <button type="button" class="gear-button" onClick={() => host.finish(openWith(opening))}>
            {opening.name} <small>{opening.detail}</small>
          </button>
        ))}
      </div>
    </fieldset>
  );
}
