import { DICE_PER_ARM_WOUND } from '../combat/person-location';
import { PEOPLE, type Person, type PersonId } from './people';
import { WEAPONS, type WeaponId } from './weapons';

export type Role = 'driver' | 'gunner' | 'passenger';

export interface CrewMember {
  readonly role: Role;
  readonly person: PersonId;
  /** These three are before wounds, which `diceOf` takes off. */
  readonly driving: number;
  readonly aiming: number;
  readonly engineer: number;
  /** All the damage taken. The book gives people no hit points, so this is only a tally. */
  readonly wounds: number;
  /** The parts of it that have an effect. */
  readonly armWounds: number;
  readonly legWounds: number;
  readonly killed: boolean;
}

export const engineerSkill = ({ specialty }: Person): number => (specialty?.[0] === 'Engineer' ? specialty[1] : 0);

export const UNHURT = { wounds: 0, armWounds: 0, legWounds: 0, killed: false } as const;

export function seated(role: Role, person: PersonId | null): CrewMember[] {
  if (!person) return [];
  const { driving, aiming } = PEOPLE[person];
  const engineer = engineerSkill(PEOPLE[person]);
  return [{ role, person, driving, aiming, engineer, ...UNHURT }];
}

/** Whoever fills that seat and is alive. */
export const memberOf = (crew: readonly CrewMember[], role: Role): CrewMember | undefined =>
  crew.find((member) => member.role === role && !member.killed);

export function diceOf(member: CrewMember, skill: 'driving' | 'aiming' | 'engineer' | 'hand-weapon'): number {
  const unhurt = skill === 'hand-weapon' ? PEOPLE[member.person].weapon.skill : member[skill];
  return Math.max(0, unhurt - member.armWounds * DICE_PER_ARM_WOUND);
}

export const memberName = ({ person, role }: CrewMember): string => `${PEOPLE[person].name} (${role})`;

/** The gunner fires if there is one, and otherwise the driver. */
export function shooterSkill(crew: readonly CrewMember[], weapon: WeaponId): number | undefined {
  const shooter = memberOf(crew, 'gunner') ?? memberOf(crew, 'driver');
  return shooter && diceOf(shooter, WEAPONS[weapon].mount === 'hand' ? 'hand-weapon' : 'aiming');
}
