import type { JSX } from 'preact';
import { counted } from '@/core/format';
import { changedAt } from '@/core/lists';
import { Choice } from '@/ui/controls/Choice';
import { CiteLink } from '@/ui/CiteLink';
import { Gear } from '@/ui/tracker/LiveCard';
import { fire, hasSwungTooFar, withVehicle, type LiveArm, type Vehicle } from '../../rules/fight';
import { ARMAMENTS, usesAmmunition } from '../../rules/weapons';
import { FACING_FIELD } from '../options';
import type { CardProps } from './task';

export function troubleWith({ weapon, damagePoints, shots, reloadLeft }: LiveArm): string | false {
  if (damagePoints === 0) return 'Destroyed';
  if (usesAmmunition(ARMAMENTS[weapon]) && !shots) return 'Empty';
  return reloadLeft > 0 && `Reloading, ${counted(reloadLeft, 'turn')}`;
}

function detailOf({ weapon, place, facing, shots, damagePoints }: LiveArm): string {
  const shotsLeft = usesAmmunition(ARMAMENTS[weapon]) && `${shots} left`;
  return [facing ?? place, shotsLeft, damagePoints && `${damagePoints} DP`].filter(Boolean).join(' · ');
}

/** A button for each weapon aboard, and where each ring mount points. */
export function Arms({ vehicle: { id, name, arms }, change, open }: CardProps): JSX.Element {
  const edit = (next: (now: Vehicle) => Vehicle, log?: string): void =>
    change((fight) => withVehicle(fight, id, next), log);
  const ring = (arm: LiveArm, i: number): JSX.Element => (
    <div>
      <Choice
        field={FACING_FIELD}
        label={`${ARMAMENTS[arm.weapon].name}: its ring points`}
        value={arm.facing ?? 'front'}
        onChange={(facing) => edit((now) => ({ ...now, arms: changedAt(now.arms, i, { facing }) }))}
      />
      {hasSwungTooFar(arm) && (
        <p class="problem" role="alert">
          A <CiteLink cite="rule:ring-mount">ring</CiteLink> turns only 90 degrees a turn, and this one began at the{' '}
          {arm.startFacing}.
        </p>
      )}
    </div>
  );
  return (
    <>
      <div class="gear">
        {arms.map((arm, i) => {
          const { name: weapon, toHit } = ARMAMENTS[arm.weapon];
          return (
            <Gear
              name={weapon}
              detail={detailOf(arm)}
              trouble={troubleWith(arm)}
              disabled={!toHit && !!troubleWith(arm)}
              onUse={() =>
                toHit ? open({ kind: 'shoot', id, arm: i }) : edit((now) => fire(now, i, 0), `${name} drops spikes.`)
              }
            />
          );
        })}
      </div>
      {arms.map((arm, i) => arm.mount === 'ring' && ring(arm, i))}
    </>
  );
}
