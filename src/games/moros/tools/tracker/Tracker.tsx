import type { JSX } from 'preact';
import { CiteLink } from '@/ui/CiteLink';
import { AddVehicle } from '@/ui/tracker/AddVehicle';
import { Cards } from '@/ui/tracker/Cards';
import { steady } from '@/ui/tracker/LiveCard';
import { Tracker } from '@/ui/tracker/Tracker';
import type { TrackerSetup } from '@/ui/tracker/host';
import { useTracker } from '@/ui/tracker/use-tracker';
import { endsRound, nextSecond } from '../../rules/race/next-second';
import { contendersIn } from '../../rules/race/ending';
import { TASKS } from '../../rules/race/tasks';
import { join, MOST_CARS, NO_RACE, type Race } from '../../rules/race/race';
import { sheetTitle, type Opened } from './opened';
import { RACE_FORMAT } from './race-format';
import { RacerCard } from './RacerCard';
import { SET_UP_LINK } from './set-up-link';
import { useCars } from '../use-cars';

const SETUP: TrackerSetup<Race, Opened> = {
  format: RACE_FORMAT,
  blank: NO_RACE,
  describe: ({ racers }) => racers.map(({ card }) => card.name).join(', '),
  setUp: SET_UP_LINK,
  roundName: 'Second',
  nextRound: nextSecond,
  tasks: TASKS,
  sheetTitle,
  ending: { contenders: contendersIn, load: () => import('./afterward') },
  loadJoining: () => import('./joining'),
  loadPatterns: () => import('./link-patterns.json'),
  loadSheets: () => import('./Sheets'),
};

const SteadyCard = steady(RacerCard, 'racer');

export default function MorosTracker(): JSX.Element {
  const tracker = useTracker(SETUP);
  const { racers } = tracker.state;
  return (
    <Tracker tracker={tracker}>
      <div role="status">
        {endsRound(tracker.round) && racers.length > 0 && (
          <p class="notice">
            A round ends with this second. Roll for any car on{' '}
            <CiteLink cite="rule:rough-terrain">rough terrain</CiteLink>.
          </p>
        )}
      </div>
      <Cards>
        {racers.map((racer) => (
          <SteadyCard key={racer.id} racer={racer} host={tracker.host} />
        ))}
      </Cards>
      <AddVehicle
        noun="car"
        count={racers.length}
        most={MOST_CARS}
        among={useCars()}
        detail={({ card }) => `Accel. ${card.acceleration}, cruise ${card.cruiseKmh}`}
        onPick={({ card }) => tracker.host.change(join(card))}
      />
    </Tracker>
  );
}
