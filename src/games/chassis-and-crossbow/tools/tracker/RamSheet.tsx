import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { flagField } from '@/core/fields';
import { Flag } from '@/ui/controls/Flag';
import { Opponent } from '@/ui/tracker/Opponent';
import { ram, type Party } from '../../rules/fight/ramming';
import { hasSidecar, type Vehicle } from '../../rules/fight/vehicle';
import Collision from '../collision/Collision';
import type { AttackProps } from './opened';
import { crashPreset } from './presets';

export function RamSheet({ vehicle, others, host }: AttackProps): JSX.Element {
  const [a, setA] = useState<Party>({ id: vehicle.id });
  const [b, setB] = useState<Party>({ id: others[0]?.id });
  const target = others.find(({ id }) => id === b.id);
  const sidecar = (
    of: Vehicle | undefined,
    party: Party,
    set: (party: Party) => void,
  ): JSX.Element | undefined | false =>
    of &&
    hasSidecar(of) && (
      <Flag
        field={flagField(`${of.name}’s sidecar takes it`)}
        value={!!party.isOnSidecar}
        onChange={(isOnSidecar) => set({ ...party, isOnSidecar })}
      />
    );
  return (
    <>
      <div class="fields sheet-lead">
        <Opponent label="Into (B)" others={others} chosen={target} onChange={(other) => setB({ id: other?.id })} />
        {sidecar(vehicle, a, setA)}
        {sidecar(target, b, setB)}
      </div>
      <Collision
        key={b.id}
        preset={crashPreset(vehicle, target)}
        onResult={(rolled) => host.finish(ram({ a, b }, rolled))}
      />
    </>
  );
}
