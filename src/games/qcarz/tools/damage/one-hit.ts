import { counted } from '@/core/format';
import { aftermath } from '../../rules/combat/aftermath';
import { canIgnite, isExplosionDue, rollExplosion } from '../../rules/combat/burning';
import { blastWarning, takeHit, type Hit } from '../../rules/combat/damage';
import type { LocationReading } from '../../rules/combat/hit-locations';
import { say, type Procedure } from '@/core/procedure';
import type { Vehicle } from '../../rules/vehicle/vehicle';

/** A single hit and all that follows, on a target that has taken nothing else this round. */
export function* oneHit(target: Vehicle, hit: Hit & { readonly flames: number }, reading: LocationReading): Procedure {
  const before = structuredClone(target);
  const points = yield* takeHit(target, hit, reading);
  yield* aftermath(before, target, { weaponPoints: points, roundPoints: points });
  if (isExplosionDue(before, target)) yield* rollExplosion(target);
  if (hit.flames && canIgnite(target, hit.side))
    yield say(`It counts as ${counted(hit.flames, 'flame weapon')} toward a fire.`, 'rule:fire');
  if (hit.burst) yield blastWarning();
}
