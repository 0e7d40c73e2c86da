import type { JSX } from 'preact';
import { counted } from '@/core/format';
import { readingOf } from '@/core/switches';
import { Late } from '@/ui/Late';
import { AddVehicle } from '@/ui/tracker/AddVehicle';
import { steady } from '@/ui/tracker/LiveCard';
import { Tracker } from '@/ui/tracker/Tracker';
import { useTracker } from '@/ui/tracker/use-tracker';
import { HARD_BRAKING } from '../../rules/driving/hazards';
import { arrive } from '../../rules/fight/arrivals';
import { MOST_CARS, type Fight } from '../../rules/fight/fight';
import { useVehicles } from '../use-vehicles';
import { CarCard } from './CarCard';
import { SETUP } from './set-up';
import { useSettledOrder } from './use-settled-order';
import './fight.css';

const SteadyCard = steady(CarCard, 'car', 'braking');

function timersOf({ clouds, backupRounds }: Fight): string[] {
  return [
    ...clouds.map(({ name, rounds }) => `${name}: ${rounds ? counted(rounds, 'more round') : 'last round'}`),
    ...(backupRounds === null ? [] : [`Police backup in ${counted(backupRounds, 'round')}`]),
  ];
}

export default function FightTracker(): JSX.Element {
  const tracker = useTracker(SETUP);
  const { state: fight, host, choices } = tracker;
  const { road } = fight;
  const cars = useSettledOrder(fight.cars, tracker.round);
  const offered = useVehicles().map((listed) => ({ ...listed, name: listed.vehicle.name }));
  return (
    <Tracker tracker={tracker}>
      <div class="fight">
        {road && (
          <div class="road-slot" style={{ '--lanes': road.lanes }}>
            <Late load={() => import('./road/RoadView')} props={{ fight, road, host }} />
          </div>
        )}
        <div class="tracker-cards">
          {cars.map((car) => (
            <SteadyCard key={car.id} car={car} host={host} braking={readingOf(HARD_BRAKING, choices)} />
          ))}
        </div>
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
        </AddVehicle>
      </div>
    </Tracker>
  );
}
