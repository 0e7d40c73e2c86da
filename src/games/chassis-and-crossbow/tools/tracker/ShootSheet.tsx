import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { flagField } from '@/core/fields';
import { Flag } from '@/ui/controls/Flag';
import { Remarks } from '@/ui/controls/Remarks';
import { useSpared } from '@/ui/tracker/Cards';
import { Opponent } from '@/ui/tracker/Opponent';
import {
  ableRoles,
  canSpareTwoLoaders,
  fire,
  isFirerWounded,
  warningsFor,
  type Attack,
} from '../../rules/fight/firing';
import { TO_HIT } from '../to-hit/to-hit-fields';
import ToHit from '../to-hit/ToHit';
import type { AttackProps } from './opened';
import { shotPreset, targetsOn } from './presets';

const TWO_LOADERS = flagField('Two people reload');

/** The last range is the best guess at the next. */
let lastInches = TO_HIT.fields.inches.default;

export function ShootSheet({
  vehicle,
  others,
  host,
  index,
}: AttackProps & { readonly index: number }): JSX.Element | null {
  const isSpared = useSpared(vehicle.name);
  const [targetId, setTargetId] = useState((others.find((other) => !isSpared(other)) ?? others[0])?.id);
  const [hasTwoLoaders, setTwoLoaders] = useState(canSpareTwoLoaders(vehicle));
  const arm = vehicle.arms[index];
  if (!arm) return null;
  const target = others.find(({ id }) => id === targetId);
  const warnings = warningsFor(vehicle, arm);
  const settle = (attack: Attack): void => {
    lastInches = attack.shot.inches;
    host.finish(fire(vehicle.id, index, { ...attack, targetId, hasTwoLoaders }));
  };
  return (
    <>
      {warnings.length > 0 && <Remarks of={warnings} />}
      <div class="fields sheet-lead">
        <Opponent label="At" others={others} chosen={target} onChange={(other) => setTargetId(other?.id)} />
        {arm.weapon === 'av-crossbow' && <Flag field={TWO_LOADERS} value={hasTwoLoaders} onChange={setTwoLoaders} />}
      </div>
      <ToHit
        key={targetId}
        preset={{ ...shotPreset(vehicle, arm, target), inches: lastInches }}
        firers={ableRoles(vehicle).map((role) => ({ role, wounded: isFirerWounded(vehicle, arm, role) }))}
        targets={target && targetsOn(target)}
        onResult={settle}
      />
    </>
  );
}
