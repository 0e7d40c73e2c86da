import { crewName, type CrewMember, type Design, type Facing } from './design';
import { MOUNTS, type Mount } from './mounts';
import type { ArmamentId } from './weapons';

/** A weapon aboard, with who fires it and from where. */
export interface Arm {
  readonly weapon: ArmamentId;
  readonly shots: number;
  readonly mount: Mount;
  readonly role: CrewMember['role'];
  /** "Gunner 2", "Ring mount". */
  readonly place: string;
  /** Left out for a weapon that is carried. */
  readonly facing?: Facing;
}

/** Mounted weapons go to a gunner where there is one. */
export function arsenal(design: Design): Arm[] {
  const role = design.crew.some((member) => member.role === 'gunner') ? 'gunner' : 'driver';
  return [
    ...design.mounted.flatMap(({ weapon, ...fitted }): Arm[] =>
      weapon === 'empty' ? [] : [{ ...fitted, weapon, role, place: MOUNTS[fitted.mount].name }],
    ),
    ...design.crew.flatMap((member, i) =>
      member.weapons.map((carried): Arm => ({
        ...carried,
        mount: 'none',
        role: member.role,
        place: crewName(design, i),
      })),
    ),
  ];
}
