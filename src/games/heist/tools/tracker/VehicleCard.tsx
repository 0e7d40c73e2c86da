import type { JSX } from 'preact';
import { signed } from '@/core/format';
import type { Reading } from '@/core/switches';
import { CiteLink } from '@/ui/CiteLink';
import { Working } from '@/ui/calculator/Working';
import { LiveCard } from '@/ui/tracker/LiveCard';
import { HEAT, heatText } from '../../rules/heat';
import { ongoing, whyNoMove, type STACKING } from '../../rules/ongoing';
import { conditionOf, V_HARM } from '../../rules/v-harm';
import { idleSession, setHeat, setVHarm } from '../../rules/vehicle-changes';
import { listed, type Vehicle } from '../../rules/vehicles';
import type { HeistHost } from './opened';
import { Segments } from './Segments';

interface Props {
  readonly vehicle: Vehicle;
  readonly stacking: Reading<typeof STACKING>;
  readonly host: HeistHost;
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

export function VehicleCard({ vehicle, stacking, host }: Props): JSX.Element {
  const { id, name, heat, vHarm, occupantHarm } = vehicle;
  const penalty = ongoing({ heat, vHarm, other: 0 }, stacking);
  const refusal = whyNoMove(vehicle);
  return (
    <LiveCard
      name={name}
      class="vehicle"
      figures={{ Heat: `${heat}/${HEAT.full}`, 'V-Harm': `${vHarm}/${V_HARM.full}` }}
      alerts={[penalty.value < 0 && `${signed(penalty.value)} ongoing`, refusal]}
      quick={
        <>
          <button type="button" class="action" disabled={!!refusal} onClick={() => host.open({ sheet: 'move', id })}>
            Roll
          </button>
          <button type="button" class="action" onClick={() => host.open({ sheet: 'v-harm', id })}>
            Take V-Harm
          </button>
          <button type="button" class="action" disabled={!heat} onClick={() => host.change(idleSession(id))}>
            Idle session
          </button>
          <button
            type="button"
            class="action"
            aria-label={`Edit ${name}`}
            onClick={() => host.open({ sheet: 'edit', id })}
          >
            Edit
          </button>
        </>
      }
    >
      <Description vehicle={vehicle} />
      <p>
        <CiteLink cite="rule:heat">Heat</CiteLink> {heat} of {HEAT.full}: {heatText(heat)}
      </p>
      <Segments
        label={`${name} Heat`}
        ends={[HEAT.full]}
        marked={heat}
        onChange={(marked) => host.change(setHeat(id, marked))}
      />
      <p>
        <CiteLink cite="rule:v-harm">V-Harm</CiteLink> {vHarm} of {V_HARM.full}: {conditionOf(vHarm)}
      </p>
      <Segments
        label={`${name} V-Harm`}
        ends={[V_HARM.full]}
        marked={vHarm}
        onChange={(marked) => host.change(setVHarm(id, marked))}
      />
      {occupantHarm > 0 && <p>Its last hit did {occupantHarm} harm to each occupant.</p>}
      {penalty.steps.length > 1 && <Working steps={penalty.steps} />}
    </LiveCard>
  );
}
