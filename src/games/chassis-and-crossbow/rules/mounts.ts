import type { Step } from '@/core/steps';
import { defineSwitch, type Reading } from '@/core/switches';
import { modifierStep } from '@/games/car-wars/rules/to-hit';
import type { Weapon } from './weapons';

export const MOUNTS = {
  none: { name: 'Fixed', cost: 0, weightLb: 0, spaces: 0 },
  articulated: { name: 'Articulated mount', cost: 500, weightLb: 50, spaces: 1 },
  ring: { name: 'Ring mount', cost: 1000, weightLb: 200, spaces: 4 },
} as const;
/** With `none`, a hand weapon is held and a vehicular weapon is fixed to the chassis. */
export type Mount = keyof typeof MOUNTS;

export type Role = 'driver' | 'gunner' | 'passenger' | 'pedestrian';

export const MOVING_VEHICLE = { driver: -3, others: -1 } as const;
export const DRIVER_ON_ARTICULATED_MOUNT = -2;
export const NO_SPACE_UP_TO_GRENADE_EQUIVALENTS = 3;

export const MOUNT_PENALTY = defineSwitch({
  game: 'chassis-and-crossbow',
  ruling: 'mount-penalty',
  title: 'Mounted hand weapons',
  readings: {
    replaces: 'The mount’s modifier replaces the moving-vehicle penalty.',
    adds: 'A mounted hand weapon takes the moving-vehicle penalty as well.',
  },
  standard: 'replaces',
});

interface Firer {
  readonly role: Role;
  readonly mount: Mount;
  readonly isMoving: boolean;
}

export function whyNotFiredBy(role: Role, { kind }: Weapon, mount: Mount): string | undefined {
  if (kind === 'melee') return undefined;
  if ((role === 'passenger' || role === 'pedestrian') && (mount !== 'none' || kind === 'vehicular'))
    return 'Only the driver or a gunner can fire a mounted weapon.';
  return role === 'driver' && mount === 'ring' ? 'The driver cannot fire a ring mount.' : undefined;
}

export function firerSteps(
  { kind }: Weapon,
  { role, mount, isMoving }: Firer,
  reading: Reading<typeof MOUNT_PENALTY>,
): (Step | false)[] {
  const isJolted = isMoving && role !== 'pedestrian' && (kind === 'missile' || kind === 'thrown');
  const penalty = role === 'driver' ? MOVING_VEHICLE.driver : MOVING_VEHICLE.others;
  const label = role === 'driver' ? 'Driving' : 'Moving vehicle';
  return [
    mount === 'articulated' &&
      role === 'driver' &&
      modifierStep('Driver on the mount', DRIVER_ON_ARTICULATED_MOUNT, 'rule:articulated-mount'),
    isJolted && mount === 'none' && modifierStep(label, penalty, 'rule:firing-on-the-move'),
    isJolted && mount !== 'none' && reading === 'adds' && modifierStep(label, penalty, 'ruling:mount-penalty'),
  ];
}

/** What the weapon fills beyond the mount's own spaces. */
export function weaponSpaces({ base, grenadeEquivalents }: Weapon, mount: Mount): number {
  if (mount === 'ring') return 0;
  return base?.spaces ?? (grenadeEquivalents > NO_SPACE_UP_TO_GRENADE_EQUIVALENTS ? 1 : 0);
}
