import type { JSX } from 'preact';
import { figure } from '@/core/format';
import { WORST_STATUS } from '@/games/car-wars/rules/control';
import { SPEED_STEP_MPH } from '@/games/car-wars/rules/phases';
import { PhaseMoves } from '@/games/car-wars/tools/PhaseMoves';
import { ArmorButtons } from '@/ui/controls/ArmorButtons';
import { LiveCard } from '@/ui/tracker/LiveCard';
import { Counter } from '@/ui/tracker/Counter';
import { classLeft, damageMarks } from '../../rules/fight/condition';
import { withVehicle, type Person, type Vehicle } from '../../rules/fight/vehicle';
import { SHORT_SIDE_NAMES } from '../options';
import { Arms, Rings } from './Arms';
import { MOST, type CardProps } from './opened';
import { WipeoutButton } from './WipeoutButton';

const personText = ({ name, damagePoints, full, bodyArmor }: Person): string =>
  `${name} ${damagePoints} of ${full} DP${bodyArmor ? `, armor ${bodyArmor}` : ''}`;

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
      moves={<PhaseMoves mph={mph} />}
      actions={{ Drive: () => host.open({ sheet: 'drive', id }), Ram: () => host.open({ sheet: 'ram', id }) }}
      quick={
        <>
          <WipeoutButton vehicle={vehicle} host={host} />
          <Arms vehicle={vehicle} host={host} />
        </>
      }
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
        HC {figure(classLeft(vehicle))}
        {topMph > 0 && ` · accel. ${accelerationMph} · top ${topMph} mph`}
        <br />
        {crew.map(personText).join(' · ')}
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
