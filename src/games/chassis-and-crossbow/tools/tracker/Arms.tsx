import type { JSX } from 'preact';
import { Choice } from '@/ui/controls/Choice';
import { Gear } from '@/ui/tracker/LiveCard';
import { dropSpikes, swing, troubleWith } from '../../rules/fight/firing';
import type { LiveArm } from '../../rules/fight/vehicle';
import { ARMAMENTS, usesAmmunition } from '../../rules/weapons';
import { FACING_FIELD } from '../options';
import type { CardProps } from './opened';

function detailOf({ weapon, place, facing, shots, damagePoints, hasFired }: LiveArm): string {
  const shotsLeft = usesAmmunition(ARMAMENTS[weapon]) && `${shots} left`;
  return [facing ?? place, shotsLeft, damagePoints && `${damagePoints} DP`, hasFired && 'used']
    .filter(Boolean)
    .join(' · ');
}

/** A button for each weapon aboard. */
export function Arms({ vehicle, host }: CardProps): JSX.Element {
  const { id, arms } = vehicle;
  return (
    <>
      {arms.map((arm, i) => (
        <Gear
          name={ARMAMENTS[arm.weapon].name}
          detail={detailOf(arm)}
          trouble={troubleWith(vehicle, arm)}
          disabled={!!troubleWith(vehicle, arm)}
          onUse={() =>
            arm.weapon === 'spikedropper' ? host.change(dropSpikes(id, i)) : host.open({ sheet: 'shoot', id, arm: i })
          }
        />
      ))}
    </>
  );
}

/** Where each ring mount points. */
export function Rings({ vehicle: { id, arms }, host }: CardProps): JSX.Element {
  return (
    <>
      {arms.map(
        (arm, i) =>
          arm.mount === 'ring' && (
            <Choice
              field={FACING_FIELD}
              label={`${ARMAMENTS[arm.weapon].name}: its ring points`}
              value={arm.facing ?? 'front'}
              onChange={(facing) => host.change(swing(id, i, facing))}
            />
          ),
      )}
    </>
  );
}
