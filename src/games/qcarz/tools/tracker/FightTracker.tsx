import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted } from '@/core/format';
import { readingOf } from '@/core/switches';
import { Late } from '@/ui/Late';
import { Tracker } from '@/ui/tracker/Tracker';
import { useTracker, type TrackerSetup } from '@/ui/tracker/use-tracker';
import { useTableChoices } from '@/ui/use-table-choices';
import { MOST_CARS, NO_FIGHT, type Fight } from '../../rules/fight/fight';
import { HARD_BRAKING } from '../../rules/driving/hazards';
import { CarCard } from './CarCard';
import { FIGHT_FORMAT } from './fight-format';
import { OpenSheet } from './OpenSheet';
import { CARS_LINK } from './set-up';
import { useKeeper } from './use-keeper';
import { useSettledOrder } from './use-settled-order';
import './fight.css';

const SETUP: TrackerSetup<Fight> = {
  format: FIGHT_FORMAT,
  blank: NO_FIGHT,
  describe: ({ cars }) => cars.map(({ name }) => name).join(', '),
  setUp: CARS_LINK,
};

function MemoizedCard(props: Parameters<typeof CarCard>[0]): JSX.Element {
  return useMemo(() => <CarCard {...props} />, [props.car, props.braking]);
}

function timersOf({ clouds, backupRounds }: Fight): string[] {
  return [
    ...clouds.map(({ name, rounds }) => `${name}: ${rounds ? counted(rounds, 'more round') : 'last round'}`),
    ...(backupRounds === null ? [] : [`Police backup in ${counted(backupRounds, 'round')}`]),
  ];
}

export default function FightTracker(): JSX.Element {
  const tracker = useTracker(SETUP);
  const { keeper, opened, report, dismiss, isInUse } = useKeeper(tracker);
  const fight = tracker.state;
  const choices = useTableChoices();
  const cars = useSettledOrder(fight.cars, tracker.round);
  const isFull = cars.length >= MOST_CARS;
  return (
    <Tracker tracker={tracker} onNextRound={() => keeper.act('next-round')}>
      <div class="fight">
        {!cars.length && <p class="notice">Add each player’s car to begin. Everything is saved as you go.</p>}
        <div class="tracker-cards">
          {cars.map((car) => (
            <MemoizedCard key={car.id} car={car} keeper={keeper} braking={readingOf(HARD_BRAKING, choices)} />
          ))}
        </div>
        <p class="statuses timers">
          {timersOf(fight).map((text) => (
            <span>{text} </span>
          ))}
        </p>
        <div class="buttons">
          <button
            type="button"
            class={cars.length < 2 ? 'primary' : undefined}
            disabled={isFull}
            onClick={() => keeper.open({ sheet: 'add' })}
          >
            {isFull ? `Full: ${MOST_CARS} vehicles` : 'Add a vehicle'}
          </button>
          <button type="button" onClick={() => keeper.open({ sheet: 'road' })}>
            Road and weather
          </button>
        </div>
        {(isInUse || fight.due.length > 0) && (
          <Late load={() => import('./Prompt')} props={{ fight, keeper, report, onDismiss: dismiss }} />
        )}
        {opened && <OpenSheet key={opened.sheet} opened={opened} fight={fight} keeper={keeper} />}
      </div>
    </Tracker>
  );
}
