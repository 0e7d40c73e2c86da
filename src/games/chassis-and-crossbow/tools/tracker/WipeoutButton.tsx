import type { JSX } from 'preact';
import { Gear } from '@/ui/tracker/LiveCard';
import { isRolling } from '../../rules/fight/condition';
import { playWipeout, whyCannotRecover } from '../../rules/fight/crashing';
import type { CardProps } from './opened';

/** The one thing that a spinning or rolling vehicle does on its move. */
export function WipeoutButton({ vehicle, host }: CardProps): JSX.Element | null {
  if (!vehicle.wipeout || !vehicle.mph) return null;
  const trouble = whyCannotRecover(vehicle);
  return (
    <Gear
      name={isRolling(vehicle) ? 'Roll onto the next face' : 'Try to end the spin'}
      detail="In each phase that it moves"
      trouble={trouble}
      disabled={!!trouble}
      onUse={() => host.change(playWipeout(vehicle.id))}
    />
  );
}
