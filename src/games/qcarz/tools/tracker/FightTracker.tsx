import type { JSX } from 'preact';
import { counted } from '@/core/format';
import { Late } from '@/ui/Late';
import { AddVehicle } from '@/ui/tracker/AddVehicle';
import { Cards } from '@/ui/tracker/Cards';
import { steady } from '@/ui/tracker/LiveCard';
import { Tracker } from '@/ui/tracker/Tracker';
import { useTracker } from '@/ui/tracker/use-tracker';
import { SCENARIOS } from '../../rules/ending/scenarios';
import { arrive } from '../../rules/fight/arrivals';
import { MOST_CARS, type Fight } from '../../rules/fight/fight';
import { isPartyTo, meetingsOf } from '../../rules/road/meetings';
import { bendOf, placeOf } from '../../rules/road/road';
import { has } from '../../rules/vehicle/vehicle';
import { useVehicles } from '../use-vehicles';
import { Calls } from './Calls';
import { CarCard } from './card/CarCard';
import { FightContext } from './opened';
import { SETUP } from './set-up';
import { useSettledOrder } from './use-settled-order';
import './fight.css';

const SteadyCard = steady(CarCard, 'car', 'choices', 'heading', 'bend', 'isHeldUp', 'hasQuickShot');

/** Each is worked out again on every tap. Any further vehicles shoot from the sheet alone. */
const MOST_QUICK_SHOTS = 6;

function timersOf({ clouds, backupRounds, scenario }: Fight): string[] {
  return [
    ...(scenario ? [SCENARIOS[scenario.id].name] : []),
    ...clouds.map(({ name, rounds }) => `${name}: ${rounds ? counted(rounds, 'more round') : 'last round'}`),
    ...(backupRounds === null ? [] : [`Police backup in ${counted(backupRounds, 'round')}`]),
  ];
}

export default function FightTracker(): JSX.Element {
  const tracker = useTracker(SETUP);
  const { state: fight, host, choices, round } = tracker;
  const { road } = fight;
  const cars = useSettledOrder(fight.cars, round);
  const offered = useVehicles().map((listed) => ({ ...listed, name: listed.vehicle.name }));
  const meetings = meetingsOf(fight);
  const quick = road
    ? fight.cars.filter((car) => !has(car, 'traffic') && !car.isDestroyed).slice(0, MOST_QUICK_SHOTS)
    : [];
  const calls = <Calls {...{ fight, meetings, choices, host }} />;
  return (
    <Tracker tracker={tracker} calls={calls}>
      <div class="fight">
        {road && (
          <div class="road-slot" style={{ '--lanes': road.lanes }}>
            <Late load={() => import('./road/RoadView')} props={{ fight, road, host }} />
          </div>
        )}
        <FightContext.Provider value={fight}>
          <Cards isCramped={!!road}>
            {cars.map((car) =>
              car.secret ? (
                <Late
                  key={car.id}
                  load={() => import('./secret/RivalCard')}
                  props={{ car, host, heading: placeOf(road, car.id)?.heading }}
                />
              ) : (
                <SteadyCard
                  key={car.id}
                  {...{ car, host, choices }}
                  heading={placeOf(road, car.id)?.heading}
                  bend={bendOf(road, car.id)}
                  isHeldUp={meetings.some((meeting) => isPartyTo(meeting, car))}
                  hasQuickShot={quick.includes(car)}
                />
              ),
            )}
          </Cards>
        </FightContext.Provider>
        <p class="statuses timers">
          {timersOf(fight).map((text) => (
            <span>{text} </span>
          ))}
        </p>
        <AddVehicle
          noun="vehicle"
          count={cars.length}
          most={MOST_CARS}
          among={offered}
          onPick={(listed) => host.change(arrive(listed))}
        >
          <button type="button" onClick={() => host.open({ sheet: 'road' })}>
            Road and weather
          </button>
          <button type="button" onClick={() => host.open({ sheet: 'own-card' })}>
            Secret cards
          </button>
        </AddVehicle>
        {!road && round === 1 && cars.length > 1 && (
          <Late load={() => import('./road/Openings')} props={{ fight, host }} />
        )}
      </div>
    </Tracker>
  );
}
