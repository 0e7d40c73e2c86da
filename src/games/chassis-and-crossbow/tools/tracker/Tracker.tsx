import type { JSX } from 'preact';
import { BODIES } from '@/games/car-wars/rules/bodies';
import { AddVehicle } from '@/ui/tracker/AddVehicle';
import type { TrackerSetup } from '@/ui/tracker/host';
import { Cards } from '@/ui/tracker/Cards';
import { steady } from '@/ui/tracker/LiveCard';
import { Tracker } from '@/ui/tracker/Tracker';
import { useTracker } from '@/ui/tracker/use-tracker';
import { TASKS } from '../../rules/fight/tasks';
import { contendersIn } from '../../rules/fight/ending';
import { nextTurn } from '../../rules/fight/turn';
import { join, MOST_VEHICLES, NO_FIGHT, vehicleOf, type Fight } from '../../rules/fight/vehicle';
import { STOCK_DESIGNS } from '../../rules/samples';
import { ARMAMENTS } from '../../rules/weapons';
import { useVehicles } from '../use-vehicles';
import { FIGHT_FORMAT } from './fight-format';
import type { Opened } from './opened';
import { SET_UP_LINK } from './set-up-link';
import { VehicleCard } from './VehicleCard';

function sheetTitle(opened: Opened, fight: Fight): string | undefined {
  const vehicle = vehicleOf(fight, opened.id);
  if (!vehicle) return undefined;
  if (opened.sheet !== 'shoot')
    return (
      vehicle.name + { hit: ' is hit', drive: ': maneuver or hazard', ram: ' (A) rams', edit: ': edit' }[opened.sheet]
    );
  const arm = vehicle.arms[opened.arm];
  return arm && `${vehicle.name}: ${ARMAMENTS[arm.weapon].name}`;
}

const SETUP: TrackerSetup<Fight, Opened> = {
  format: FIGHT_FORMAT,
  blank: NO_FIGHT,
  describe: ({ vehicles }) => vehicles.map(({ name }) => name).join(', '),
  setUp: SET_UP_LINK,
  roundName: 'Turn',
  nextRound: nextTurn,
  tasks: TASKS,
  sheetTitle,
  ending: { contenders: contendersIn, load: () => import('./afterward') },
  loadJoining: () => import('./joining'),
  loadPatterns: () => import('./link-patterns.json'),
  loadSheets: () => import('./Sheets'),
};

const SteadyCard = steady(VehicleCard, 'vehicle');

export default function ChassisTracker(): JSX.Element {
  const tracker = useTracker(SETUP);
  const { state, host } = tracker;
  return (
    <Tracker tracker={tracker}>
      <Cards>
        {state.vehicles.map((vehicle) => (
          <SteadyCard key={vehicle.id} vehicle={vehicle} host={host} />
        ))}
      </Cards>
      <AddVehicle
        noun="vehicle"
        count={state.vehicles.length}
        most={MOST_VEHICLES}
        among={useVehicles(STOCK_DESIGNS)}
        detail={({ design }) => BODIES[design.body].name}
        onPick={(entrant) => host.change(join(entrant))}
      />
    </Tracker>
  );
}
