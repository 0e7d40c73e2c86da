import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { signed } from '@/core/format';
import { changedAt } from '@/core/lists';
import type { Reading } from '@/core/switches';
import { CiteLink } from '@/ui/CiteLink';
import { Sheet } from '@/ui/Sheet';
import type { TrackerState } from '@/ui/tracker/use-tracker';
import { Working } from '@/ui/calculator/Working';
import { HEAT, heatAfterIdleSession } from '../../rules/heat';
import { ongoing, type STACKING } from '../../rules/ongoing';
import { conditionOf, V_HARM, type Harm } from '../../rules/v-harm';
import { listed, type Vehicle } from '../../rules/vehicles';
import type { Game } from './game-format';
import { Segments } from './Segments';
import VHarm from '../VHarm';

export interface CardProps {
  readonly vehicle: Vehicle;
  readonly place: number;
  readonly stacking: Reading<typeof STACKING>;
  readonly change: TrackerState<Game>['change'];
  readonly onRoll: (vehicle: Vehicle) => void;
  readonly onEdit: (place: number) => void;
}

function heatText(heat: number): string {
  if (heat >= HEAT.full) return 'its owner goes to prison';
  return heat >= HEAT.hunted ? 'the law is close behind' : 'at large';
}

function Description({ vehicle }: { vehicle: Vehicle }): JSX.Element {
  const { owner, size, look, strengths, weaknesses, mods, armor, vArmor } = vehicle;
  const rows = Object.entries({
    Owner: [owner],
    Size: [size],
    Look: [look],
    Strengths: listed(strengths),
    Weaknesses: listed(weaknesses),
    Mods: listed(mods),
    Armor: [armor || ''],
    'V-Armor': [vArmor || ''],
  });
  return (
    <dl class="description">
      {rows.map(
        ([label, items]) =>
          items.some(Boolean) && (
            <div>
              <dt>{label}</dt> <dd>{items.join(', ')}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function VehicleCard({ vehicle, place, stacking, change, onRoll, onEdit }: CardProps): JSX.Element {
  const { name, heat, vHarm, armor, vArmor } = vehicle;
  const [isHit, setHit] = useState(false);
  const penalty = ongoing({ heat, vHarm, other: 0 }, stacking);
  const set = (part: Partial<Vehicle>, line: string): void =>
    change((game) => ({ ...game, vehicles: changedAt(game.vehicles, place, part) }), line);
  const takeHit = (harm: Harm, marked: number): void => {
    const taken = `${name} takes ${harm.vehicle.value} V-Harm (${conditionOf(marked)})`;
    set({ vHarm: marked }, `${taken}; each occupant takes ${harm.occupants.value} harm.`);
    setHit(false);
  };
  const layLow = (): void => set({ heat: heatAfterIdleSession(heat) }, `${name} goes unused for a session, and cools.`);
  return (
    <section class="tracker-card vehicle" aria-label={name}>
      <header>
        <h3>{name}</h3>
        {penalty.value < 0 && <strong class="penalty">{signed(penalty.value)} ongoing</strong>}
        <button type="button" aria-label={`Edit ${name}`} onClick={() => onEdit(place)}>
          Edit
        </button>
      </header>
      <Description vehicle={vehicle} />
      <p>
        <CiteLink cite="rule:heat">Heat</CiteLink> {heat} of {HEAT.full}: {heatText(heat)}
      </p>
      <Segments
        label={`${name} Heat`}
        ends={[HEAT.full]}
        marked={heat}
        onChange={(marked) => set({ heat: marked }, `${name} is at Heat ${marked}.`)}
      />
      <p>
        <CiteLink cite="rule:v-harm">V-Harm</CiteLink> {vHarm} of {V_HARM.full}: {conditionOf(vHarm)}
      </p>
      <Segments
        label={`${name} V-Harm`}
        ends={[V_HARM.full]}
        marked={vHarm}
        onChange={(marked) => set({ vHarm: marked }, `${name} is at V-Harm ${marked}.`)}
      />
      {penalty.steps.length > 1 && <Working steps={penalty.steps} />}
      <div class="actions">
        <button type="button" onClick={() => onRoll(vehicle)}>
          Roll
        </button>
        <button type="button" onClick={() => setHit(true)}>
          Take V-Harm
        </button>
        <button type="button" disabled={!heat} onClick={layLow}>
          Idle session
        </button>
      </div>
      {isHit && (
        <Sheet title={`V-Harm to ${name}`} onClose={() => setHit(false)}>
          <VHarm preset={{ marked: vHarm, armor, 'v-armor': vArmor }} onResult={takeHit} />
        </Sheet>
      )}
    </section>
  );
}
