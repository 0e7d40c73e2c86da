import type { JSX } from 'preact';
import { figure } from '@/core/format';
import { Counter } from '@/ui/tracker/Counter';
import { LiveCard } from '@/ui/tracker/LiveCard';
import { leave } from '../../../rules/fight/arrivals';
import type { Car } from '../../../rules/fight/fight';
import { setSpeed } from '../../../rules/fight/pedals';
import { yardsThisRound } from '../../../rules/fight/speed';
import type { Heading } from '../../../rules/road/road';
import { outsideOf, outsideText } from '../../../rules/secret/cards';
import { harmText } from '../../../rules/secret/secret';
import { pedalsOf } from '../card/Pedals';
import { FASTEST_MPH } from '../limits';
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
  const { nudges, lanes } = pedalsOf(car, host, heading);
  return (
    <LiveCard
      name={name}
      class="car"
      figures={{ cf: figure(car.cf), Aboard: car.crew.length, Yd: figure(yardsThisRound(car)) }}
      alerts={owed.map(({ harm }) => harmText(harm))}
      speed={
        <Counter
          label="mph"
          owner={name}
          value={car.mph}
          min={-FASTEST_MPH}
          max={FASTEST_MPH}
          onChange={(mph) => host.change(setSpeed(id, mph))}
          isBare
        />
      }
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
