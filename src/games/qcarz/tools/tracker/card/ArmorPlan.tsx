import type { JSX } from 'preact';
import { SIDE_NAMES, SIDES } from '../../../rules/vehicle/sides';
import { isUnarmored, type Part, type Vehicle } from '../../../rules/vehicle/vehicle';
import type { Spot } from '../opened';

interface Props {
  readonly car: Vehicle;
  readonly onHit: (spot: Spot) => void;
}

/** The car from above, nose up. A tap on any part applies damage there. */
export function ArmorPlan({ car, onHit }: Props): JSX.Element {
  const button = ({ name, hits, full }: Part, spot: Spot, area: string, label?: string): JSX.Element => (
    <button
      type="button"
      class={`${area}${hits || !full ? '' : ' gone'}`}
      style={{ '--left': `${full ? Math.min(100, (100 * hits) / full) : 0}%` }}
      aria-label={`${name} ${hits}`}
      onClick={() => onHit(spot)}
    >
      {label && <small>{label} </small>}
      {hits}
    </button>
  );
  const whole = car.body ?? car.crew[0];
  return (
    <div class={isUnarmored(car) ? 'armor-plan unarmored' : 'armor-plan'}>
      {isUnarmored(car) && whole
        ? button(whole, 'front', 'whole', whole.name)
        : SIDES.map((side) => button(car.armor[side], side, side, SIDE_NAMES[side]))}
      {car.wheels.map((wheel, i) => button(wheel, i, `wheel corner-${car.wheels.length === 2 ? 3 * i : i}`))}
    </div>
  );
}
