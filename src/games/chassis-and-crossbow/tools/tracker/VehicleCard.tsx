import type { JSX } from 'preact';
import { figure } from '@/core/format';
import { SPEED_STEP_MPH } from '@/games/car-wars/rules/collisions';
import { WORST_STATUS } from '@/games/car-wars/rules/control';
import { ArmorButtons } from '@/ui/controls/ArmorButtons';
import { LiveCard } from '@/ui/tracker/LiveCard';
import { Counter } from '@/ui/tracker/Counter';
import { damageMarks, withVehicle, type Vehicle } from '../../rules/fight/vehicle';
import { SHORT_SIDE_NAMES } from '../options';
import { Arms, Rings } from './Arms';
import { MOST, type CardProps } from './opened';

const MPH_PER_INCH = 10;

export function VehicleCard({ vehicle, host }: CardProps): JSX.Element {
  const { id, name, mph, topMph, accelerationMph, plates, crew, notes } = vehicle;
  const set = (changes: Partial<Vehicle>): void => host.edit((fight) => withVehicle(fight, id, changes));
  return (
    <LiveCard
      name={name}
      figures={{
        ...Object.fromEntries(
          plates.map(({ face, points }) => [face === 'sidecar' ? 'Sidecar' : SHORT_SIDE_NAMES[face][0], points]),
        ),
        HS: figure(vehicle.handling),
      }}
      marks={{ Fired: vehicle.arms.some(({ hasFired }) => hasFired) }}
      speed={
        <Counter
          label="Speed"
          owner={name}
          max={MOST.mph}
          nudge={SPEED_STEP_MPH}
          value={mph}
          onChange={(value) => set({ mph: value })}
        />
      }
      actions={{ Ram: () => host.open({ sheet: 'ram', id }) }}
      quick={<Arms vehicle={vehicle} host={host} />}
      more={{ Edit: () => host.open({ sheet: 'edit', id }) }}
      alerts={[...damageMarks(vehicle), notes]}
    >
      <div class="counters">
        <Counter
          label="Handling"
          owner={name}
          min={WORST_STATUS}
          max={MOST.handling}
          value={vehicle.handling}
          onChange={(handling) => set({ handling })}
        />
      </div>
      <p>
        <b>{figure(mph / MPH_PER_INCH)}″</b> a turn · HC {vehicle.handlingClass}
        {topMph > 0 && ` · accel. ${accelerationMph} · top ${topMph} mph`}
        <br />
        {crew.map((person) => `${person.name} ${person.damagePoints} of ${person.full} DP`).join(' · ')}
      </p>
      <ArmorButtons
        label="Armor: tap the side that is hit"
        sides={plates.map(({ face, points }) => ({ side: face, name: SHORT_SIDE_NAMES[face], points }))}
        onPick={(side) => host.open({ sheet: 'hit', id, side })}
      />
      <Rings vehicle={vehicle} host={host} />
    </LiveCard>
  );
}
