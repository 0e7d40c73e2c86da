import type { JSX } from 'preact';
import { figure } from '@/core/format';
import { roundUp } from '@/core/round';
import { numeral } from '../../../rules/driving/turns';
import type { Car } from '../../../rules/fight/fight';
import { startYards, type Mark, type MarkKind, type Place, type Road } from '../../../rules/road/road';
import { has } from '../../../rules/vehicle/vehicle';
import { tagsOf, type View } from './view';

interface Props {
  readonly road: Road;
  readonly cars: readonly Car[];
  readonly view: View;
}

const GLYPHS: Readonly<Record<MarkKind, string>> = {
  mine: '✱',
  claymore: '✱',
  spikes: '▲',
  oil: 'oil',
  'flaming-oil': 'fire',
  paint: 'paint',
  smoke: 'smoke',
  debris: '∴',
  obstacle: '■',
};

const TICK_YARDS = [10, 20, 50, 100, 200, 500, 1000, 5000, 50_000];
const MOST_TICKS = 6;
const LONGEST_QUEUE = 3;

/** The road from above, with up the road to the right. Vehicles and lanes are drawn larger than life. */
export function RoadStrip({ road, cars, view: { fromYards, toYards } }: Props): JSX.Element {
  const span = toYards - fromYards;
  const percent = (yards: number): string => `${((100 * yards) / span).toFixed(1)}%`;
  const across = (from: number, to: number): JSX.CSSProperties => ({
    left: percent(Math.min(from, to) - fromYards),
    width: percent(Math.abs(to - from)),
  });
  const inLane = (lane: number): string => `calc(${road.lanes - lane} * var(--lane))`;
  const at = ({ yards, lane }: Mark): JSX.CSSProperties => ({
    left: percent(yards - fromYards),
    top: inLane(lane),
  });
  const isShown = ({ yards }: { yards: number }): boolean => yards >= fromYards && yards <= toYards;
  const tick = TICK_YARDS.find((yards) => span / yards <= MOST_TICKS) ?? span;
  const ticks = Array.from({ length: MOST_TICKS + 1 }, (_, i) => roundUp(fromYards, tick) + i * tick);
  const tags = tagsOf(cars);

  const shown = road.places.filter(isShown).sort((a, b) => a.yards - b.yards);

  /** One that would be hidden under those just up the road is drawn behind them. */
  const clearOfOthers = (place: Place): string => {
    const queue = shown.filter(({ lane }) => lane === place.lane);
    const ahead = queue.slice(queue.indexOf(place)).slice(0, LONGEST_QUEUE);
    return `min(${ahead.map(({ yards }, i) => `${percent(yards - fromYards)} - ${i} * var(--car)`).join(', ')})`;
  };

  const vehicle = (place: Place): JSX.Element | undefined => {
    const car = cars.find(({ id }) => id === place.id);
    if (!car) return undefined;
    const kind = car.isDestroyed ? 'wreck' : has(car, 'traffic') ? 'traffic' : 'player';
    return (
      <>
        {kind === 'player' && (
          <i class="trail" style={{ ...across(startYards(place), place.yards), top: inLane(place.fromLane) }} />
        )}
        <b
          class={`${kind} ${place.heading > 0 ? 'up' : 'down'}`}
          style={{ left: clearOfOthers(place), top: inLane(place.lane) }}
        >
          {tags.get(car.id)}
        </b>
      </>
    );
  };

  return (
    <span class="road-strip" aria-hidden="true">
      {road.bends.map(({ fromYards: from, toYards: to, turn }) => (
        <i class="bend" style={across(Math.max(from, fromYards), Math.max(to, fromYards))} hidden={to <= fromYards}>
          {numeral(turn)}
        </i>
      ))}
      {Array.from({ length: road.lanes - 1 }, (_, i) => (
        <i class={i + 1 === road.lanes - road.oncoming ? 'line center' : 'line'} style={{ top: inLane(i + 1) }} />
      ))}
      {road.finishYards !== null && <i class="finish" style={{ left: percent(road.finishYards - fromYards) }} />}
      {road.marks.filter(isShown).map((mark) => (
        <i class={`mark ${mark.kind}`} style={at(mark)}>
          {GLYPHS[mark.kind]}
        </i>
      ))}
      {shown.map(vehicle)}
      {ticks.map(
        (yards) => yards < toYards && <small style={{ left: percent(yards - fromYards) }}>{figure(yards)}</small>,
      )}
    </span>
  );
}
