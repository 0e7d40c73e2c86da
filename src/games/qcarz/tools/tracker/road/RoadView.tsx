import type { JSX } from 'preact';
import { figure } from '@/core/format';
import { AfterPause } from '@/ui/AfterPause';
import { Output } from '@/ui/calculator/Output';
import { numeral } from '../../../rules/driving/turns';
import type { Fight } from '../../../rules/fight/fight';
import { playersPlaces } from '../../../rules/road/moving';
import type { Place, Road } from '../../../rules/road/road';
import type { FightHost } from '../opened';
import { RoadStrip } from './RoadStrip';
import { tagsOf, viewOf } from './view';
import './road.css';

export interface RoadProps {
  readonly fight: Fight;
  readonly road: Road;
  readonly host: FightHost;
}

const MOST_GAPS = 3;

/** The next bend and the line, as far as the leader has to go. */
function aheadOf({ bends, finishYards }: Road, { yards, heading }: Place): string[] {
  const toBends = bends.map(({ fromYards, toYards, turn }) => ({
    what: `Turn ${numeral(turn)}`,
    away: heading * ((heading > 0 ? fromYards : toYards) - yards),
  }));
  const [bend] = toBends.filter(({ away }) => away >= 0).sort((a, b) => a.away - b.away);
  const finish = finishYards !== null && { what: 'Finish', away: heading * (finishYards - yards) };
  return [bend, finish].flatMap((next) => (next && next.away >= 0 ? [`${next.what} in ${figure(next.away)}`] : []));
}

/** The road, and under it the yards between the players. A tap opens it for correcting. */
export default function RoadView({ fight, road, host }: RoadProps): JSX.Element {
  const { cars } = fight;
  const tags = tagsOf(cars);
  const players = playersPlaces(fight);
  const inOrder = (players.length > 1 ? players : road.places).toSorted((a, b) => a.yards - b.yards);
  const shown = inOrder.slice(0, MOST_GAPS + 1);
  const leader = players.length === 1 ? players[0] : inOrder.at(-1);
  const nameOf = ({ id }: Place): JSX.Element => {
    const name = cars.find((car) => car.id === id)?.name;
    return shown.length > 2 ? <abbr title={name}>{tags.get(id)}</abbr> : <span>{name}</span>;
  };
  return (
    <section class="road" aria-label="Road">
      <button type="button" aria-label="Correct the road" onClick={() => host.open({ sheet: 'places' })}>
        <AfterPause>
          <RoadStrip road={road} cars={cars} view={viewOf(fight)} />
        </AfterPause>
      </button>
      <p>
        {shown.length > 1 &&
          shown.map((place, i) => (
            <>
              {i > 0 && (
                <b>
                  <Output name={i > 1 ? `gap-${i}` : 'gap'} value={place.yards - (shown[i - 1]?.yards ?? 0)} /> yd
                </b>
              )}{' '}
              {nameOf(place)}{' '}
            </>
          ))}
        <small>{leader && aheadOf(road, leader).join(' · ')}</small>
      </p>
    </section>
  );
}
