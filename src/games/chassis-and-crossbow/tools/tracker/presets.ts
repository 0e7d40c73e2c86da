import { plateOn } from '../../rules/bill';
import type { Side } from '../../rules/design';
import { isFirerWounded, usualFirer } from '../../rules/fight/firing';
import type { LiveArm, Vehicle } from '../../rules/fight/vehicle';
import type { TargetKind } from '../../rules/shot';
import type { ArmorValues } from '../armor/armor-fields';
import type { CollisionValues } from '../collision/collision-fields';
import type { ToHitValues } from '../to-hit/to-hit-fields';

export function shotPreset(vehicle: Vehicle, arm: LiveArm, target?: Vehicle): Partial<ToHitValues> {
  const { weapon, mount, facing = 'front' } = arm;
  const role = usualFirer(vehicle, arm) ?? arm.role;
  return {
    ...(weapon !== 'spikedropper' && { weapon }),
    mount,
    role,
    wounded: isFirerWounded(vehicle, arm, role),
    crash: vehicle.spoiledAim ?? 'none',
    arc: facing === 'left' || facing === 'right' ? 'side' : facing,
    'own-mph': vehicle.mph,
    ...(target && { target: target.size, 'target-mph': target.mph }),
  };
}

export const targetsOn = ({ size }: Vehicle): TargetKind[] => [
  size,
  size === 'car' ? 'tire' : `${size}-tire`,
  'pedestrian',
  'prone',
  'ground',
  'building',
];

export function armorPreset({ plates }: Vehicle, side: Side): Partial<ArmorValues> {
  const { points, hasSkin } = plateOn(plates, side);
  return { armor: points, skin: hasSkin };
}

export const crashPreset = (vehicle: Vehicle, target?: Vehicle): Partial<CollisionValues> => ({
  'a-mph': vehicle.mph,
  'a-lb': vehicle.weightLb,
  ...(target ? { b: 'vehicle', 'b-mph': target.mph, 'b-lb': target.weightLb } : { b: 'object', 'b-mph': 0 }),
});
