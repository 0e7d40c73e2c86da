import type { JSX } from 'preact';
import { figure } from '@/core/format';
import { LiveCard } from '@/ui/tracker/LiveCard';
import { leave } from '../../../rules/fight/arrivals';
import type { Car } from '../../../rules/fight/fight';
import { yardsThisRound } from '../../../rules/fight/speed';
import type { Heading } from '../../../rules/road/road';
import { outsideOf, outsideText } from '../../../rules/secret/cards';
import { harmText } from '../../../rules/secret/secret';
import { pedalsOf } from '../card/Pedals';
import type { FightHost } from '../opened';
import './secret.css';

interface Props {
  readonly car: Car;
  readonly host: FightHost;
  /** On the road, if there is one. */
  readonly heading?: Heading;
}

/** A car whose record sheet is on another phone. All that is kept here is how fast it goes, and what it is owed. */
export default function RivalCard({ car, host, heading }: Props): JSX.Element {
  const { id, name, color = 'Red', secret } = car;
  const owed = secret?.owed ?? [];
  const { nudges, lanes, speed } = pedalsOf(car, host, heading);
  return (
    <LiveCard
      name={name}
      class="car"
      figures={{ cf: figure(car.cf), Aboard: car.crew.length, Yd: figure(yardsThisRound(car)) }}
      alerts={owed.map(({ harm }) => harmText(harm))}
      speed={speed}
      quick={
        <>
          {nudges}
          {heading && lanes}
          <button
            type="button"
            class={`pass-on${owed.length ? ' primary' : ''}`}
            disabled={!owed.length}
            onClick={() => host.open({ sheet: 'pass-on', carId: id })}
          >
            Pass on damage
          </button>
        </>
      }
      more={{ 'Remove from the game': () => host.change(leave(id)) }}
    >
      <p>
        A secret card: {outsideText(outsideOf(car, color))}. When its owner says that it is out, mark that under Sides
        and result.
      </p>
    </LiveCard>
  );
}
