import type { JSX } from 'preact';
import { sum } from '@/core/round';
import { recordCheck, type Checked } from '../../rules/fight/checking';
import type { Car, HazardId } from '../../rules/fight/fight';
import { roundOf } from '../../rules/fight/speed';
import { HAZARDS } from '../../rules/driving/hazards';
import { hasDriver } from '../../rules/vehicle/vehicle';
import Control from '../control/Control';
import type { ControlValues } from '../control/control-fields';
import type { CarSheetProps } from './keeper';

function presetOf(car: Car): Partial<ControlValues> {
  const { sr, mph, spoiler, antilock, wounded, damage, hazards, ...round } = roundOf(car);
  const met = (id: HazardId): boolean => hazards.includes(id);
  const repeats = hazards.filter((id, i) => hazards.indexOf(id) < i);
  return {
    ...{ sr, mph, spoiler, antilock, wounded, damage },
    bike: round.isBike,
    braking: round.brakingMph,
    'max-ac': round.maxAcceleration,
    'wheels-lost': round.wheelsLost,
    debris: met('debris'),
    obstacle: met('obstacle'),
    oil: met('oil'),
    'leaving-cargo': met('leavingCargo'),
    'driver-out': met('driverOut'),
    'no-driver': !hasDriver(car) && !met('driverOut'),
    further: sum(repeats.map((id) => HAZARDS[id].turn)),
  };
}

export default function ControlSheet({ car, keeper }: CarSheetProps): JSX.Element {
  return (
    <Control
      preset={presetOf(car)}
      actions={(rolled, { maneuver }) => {
        const button = (result: Checked['result'], label: string, isPrimary = true): JSX.Element => (
          <button
            type="button"
            class={isPrimary ? 'primary' : undefined}
            onClick={() => keeper.actWith(car.id, (fight, latest) => recordCheck(fight, latest, { result, maneuver }))}
          >
            {label}
          </button>
        );
        return (
          <div class="result-buttons">
            {typeof rolled === 'object' ? (
              button(rolled.id, `Apply: ${rolled.name.toLowerCase()}`)
            ) : (
              <>
                {button('lost', 'Lost control', false)}
                {button('kept', 'Kept control')}
              </>
            )}
          </div>
        );
      }}
    />
  );
}
