import type { JSX } from 'preact';
import { figure } from '@/core/format';
import { SPEED_STEP_MPH } from '@/games/car-wars/rules/collisions';
import { WORST_STATUS } from '@/games/car-wars/rules/control';
import { ArmorButtons } from '@/ui/controls/ArmorButtons';
import { LiveCard } from '@/ui/tracker/LiveCard';
import { Counter } from '@/ui/tracker/Counter';
import { absorb, withVehicle, type Vehicle } from '../../rules/fight';
import { ARMAMENTS } from '../../rules/weapons';
import { SHORT_FACE_LABELS } from '../options';
import { Arms } from './Arms';
import { MOST } from './fight-format';
import type { CardProps } from './task';

const MPH_PER_INCH = 10;

function DamageInside({ vehicle, change }: CardProps): JSX.Element {
  const { id, name, inside, crew, arms } = vehicle;
  const place = (list: 'crew' | 'arms', index: number, label: string, damagePoints = 0): JSX.Element | false =>
    damagePoints > 0 && (
      <button
        type="button"
        onClick={() =>
          change(
            (fight) => withVehicle(fight, id, (now) => absorb(now, list, index)),
            `${name}: ${label} takes ${Math.min(inside, damagePoints)}.`,
          )
        }
      >
        {label}
      </button>
    );
  const dismiss = (label: string): JSX.Element => (
    <button
      type="button"
      onClick={() =>
        change(
          (fight) => withVehicle(fight, id, (now) => ({ ...now, inside: 0 })),
          `${name}: ${inside} damage, ${label.toLowerCase()}.`,
        )
      }
    >
      {label}
    </button>
  );
  return (
    <div class="notice" role="group" aria-label={`Damage inside ${name}`}>
      <p>
        <b>{inside} damage inside.</b> What does it hit?
      </p>
      <div class="buttons">
        {arms.map((arm, i) => place('arms', i, ARMAMENTS[arm.weapon].name, arm.damagePoints))}
        {crew.map((person, i) => place('crew', i, person.name, person.damagePoints))}
        {dismiss('Engine or other')}
        {dismiss('No harm')}
      </div>
    </div>
  );
}

export function VehicleCard(props: CardProps): JSX.Element {
  const { vehicle, change, open } = props;
  const { id, name, mph, topMph, accelerationMph, plates, crew, notes } = vehicle;
  const set = (changes: Partial<Vehicle>): void =>
    change((fight) => withVehicle(fight, id, (now) => ({ ...now, ...changes })));
  return (
    <LiveCard
      name={name}
      actions={{ Ram: () => open({ kind: 'ram', id }), Edit: () => open({ kind: 'edit', id }) }}
      alerts={[notes]}
    >
      {vehicle.inside > 0 && <DamageInside {...props} />}
      <div class="counters">
        <Counter
          label="Speed"
          owner={name}
          max={MOST.mph}
          nudge={SPEED_STEP_MPH}
          value={mph}
          onChange={(value) => set({ mph: value })}
        />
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
        sides={plates.map(({ face, points }) => ({ side: face, name: SHORT_FACE_LABELS[face], points }))}
        onPick={(face) => open({ kind: 'hit', id, face })}
      />
      <Arms {...props} />
    </LiveCard>
  );
}
