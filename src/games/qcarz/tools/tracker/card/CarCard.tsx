import type { JSX } from 'preact';
import { figure } from '@/core/format';
import type { Choices } from '@/core/switches';
import { Late } from '@/ui/Late';
import { LiveCard } from '@/ui/tracker/LiveCard';
import { controlRating } from '../../../rules/driving/table-one';
import { isToBeMade, openCheck } from '../../../rules/fight/checking';
import type { Car } from '../../../rules/fight/fight';
import { roundOf, yardsThisRound } from '../../../rules/fight/speed';
import type { Heading } from '../../../rules/road/road';
import { ARCS, SIDE_NAMES } from '../../../rules/vehicle/sides';
import { isUnarmored } from '../../../rules/vehicle/vehicle';
import { ArmorPlan } from './ArmorPlan';
import { statusOf } from './car-status';
import { Insides } from './Insides';
import type { FightHost } from '../opened';
import { pedalsOf } from './Pedals';

interface Props {
  readonly car: Car;
  readonly host: FightHost;
  readonly choices: Choices;
  /** The rest is from the road, if there is one. */
  readonly heading?: Heading;
  readonly bend: number;
  /** Something in its path is still to be settled. */
  readonly isHeldUp: boolean;
  readonly hasQuickShot: boolean;
}

function hitsOf(car: Car): Record<string, number | undefined> {
  if (isUnarmored(car)) return { Hits: (car.body ?? car.crew[0])?.hits };
  return Object.fromEntries(ARCS.map((side) => [SIDE_NAMES[side].charAt(0), car.armor[side].hits]));
}

export function CarCard({ car, host, choices, heading, bend, isHeldUp, hasQuickShot }: Props): JSX.Element {
  const { id: carId, name, isDestroyed } = car;
  const { brake, nudges, throttle, lanes, speed } = pedalsOf(car, host, heading);
  const check = openCheck(car, bend, choices);
  const isArmed = car.weapons.length > 0 || car.nitrousShots > 0;
  const isVehicle = car.size !== 'person';
  const hasFired = car.firers.length > 0;
  const marks = {
    // The road moves everyone. With a paper map, all that is known is whether the player has done anything yet.
    Moved: heading ? !isHeldUp : car.mph !== car.startMph || car.hasChecked || hasFired,
    Checked: isVehicle ? !isToBeMade(car, check) : undefined,
    Fired: isArmed ? hasFired : undefined,
  };
  const opener = (label: string, sheet: 'shoot' | 'ram' | 'control' | 'edit'): JSX.Element => (
    <button
      type="button"
      class="action"
      disabled={isDestroyed && sheet !== 'edit'}
      onClick={() => host.open({ sheet, carId })}
    >
      {label}
    </button>
  );
  const shoot = hasQuickShot ? (
    <Late load={() => import('../road/QuickShot')} props={{ car, host }} />
  ) : (
    opener('Shoot', 'shoot')
  );
  return (
    <LiveCard
      name={name}
      class="car"
      isOut={isDestroyed}
      marks={isDestroyed ? {} : marks}
      figures={{
        ...hitsOf(car),
        Yd: figure(yardsThisRound(car)),
        Rating: isVehicle && figure(controlRating(roundOf(car)).value),
      }}
      alerts={statusOf(car, check)}
      speed={speed}
      quick={
        <>
          {brake}
          {!heading && nudges}
          {throttle}
          {heading && lanes}
          {isArmed && shoot}
        </>
      }
    >
      {heading && <div class="quick">{nudges}</div>}
      <div class="record">
        <ArmorPlan car={car} onHit={(spot) => host.open({ sheet: 'damage', carId, spot })} />
        <div class="insides">
          <Insides car={car} />
          <div class="deeds">
            {isVehicle && opener('Ram', 'ram')}
            {isVehicle && opener('Control', 'control')}
            {opener('Edit', 'edit')}
          </div>
        </div>
      </div>
    </LiveCard>
  );
}
