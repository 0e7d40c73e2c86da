import { arsenal } from '../../rules/arsenal';
import type { Design } from '../../rules/design';
import type { Mount, Role } from '../../rules/mounts';
import type { WeaponId } from '../../rules/weapons';

/** A vehicle's weapon, as to-hit fills it in. */
export interface VehicleArm {
  readonly vehicle: string;
  readonly weapon: WeaponId;
  readonly mount: Mount;
  readonly role: Role;
}

export const armsOf = (vehicle: string, design: Design): VehicleArm[] =>
  arsenal(design).flatMap(({ weapon, mount, role }) =>
    weapon === 'spikedropper' ? [] : [{ vehicle, weapon, mount, role }],
  );

/** `armsOf` each sample, held to its design by a test. The designs would put this page over its weight. */
export const SAMPLE_ARMS: readonly VehicleArm[] = [
  { vehicle: 'Skycharge', weapon: 'submachine-gun', mount: 'articulated', role: 'gunner' },
  { vehicle: 'Downtown', weapon: 'flamethrower', mount: 'articulated', role: 'gunner' },
  { vehicle: 'Roan', weapon: 'machine-gun', mount: 'none', role: 'gunner' },
  { vehicle: 'Battlewagon', weapon: 'recoilless-rifle', mount: 'articulated', role: 'gunner' },
  { vehicle: 'Rat Patrol Special', weapon: 'vulcan', mount: 'ring', role: 'gunner' },
];
