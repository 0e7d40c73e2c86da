import type { BodyId } from '@/games/car-wars/rules/bodies';
import type { Mount } from './mounts';
import type { ArmamentId, HandWeaponId } from './weapons';

export const FACES = ['front', 'left', 'right', 'back', 'top', 'underbody'] as const;
export type Face = (typeof FACES)[number];
/** What can be struck: a face of the body, or a sidecar. */
export type Side = Face | 'sidecar';
export const SIDE_NAMES: Readonly<Record<Side, string>> = {
  front: 'Front',
  left: 'Left',
  right: 'Right',
  back: 'Back',
  top: 'Top',
  underbody: 'Underbody',
  sidecar: 'Sidecar',
};
export type Armor = Readonly<Record<Face, number>>;

/** Clockwise, as a ring mount turns. */
export const FACINGS = ['front', 'right', 'back', 'left'] as const;
export type Facing = (typeof FACINGS)[number];

export type SidecarId = Extract<BodyId, `${string}-sidecar`>;
export type VehicleBodyId = Exclude<BodyId, SidecarId>;

/** The gas engine table is in Dueltrack, so the player enters these. */
export interface Engine {
  readonly cubicInches: number;
  readonly cost: number;
  readonly weightLb: number;
  /** For the engine and the tank together. */
  readonly spaces: number;
  readonly mpg: number;
  readonly accelerationMph: number;
  readonly topMph: number;
  /** Has one of the extremely rare fuel systems. */
  readonly isTuned: boolean;
}

export interface Carried {
  readonly weapon: HandWeaponId;
  readonly shots: number;
}

export interface CrewMember {
  readonly role: 'driver' | 'gunner' | 'passenger';
  readonly hasBodyArmor: boolean;
  readonly hasExtinguisher: boolean;
  readonly weapons: readonly Carried[];
}

export interface Mounted {
  readonly mount: Mount;
  readonly facing: Facing;
  /** `empty` is a mount with nothing on it. */
  readonly weapon: ArmamentId | 'empty';
  readonly shots: number;
}

export interface Design {
  readonly body: VehicleBodyId;
  readonly sidecar: SidecarId | 'none';
  readonly sidecarArmor: number;
  readonly engine: Engine;
  readonly gallons: number;
  /** The driver comes first. */
  readonly crew: readonly CrewMember[];
  readonly mounted: readonly Mounted[];
  readonly armor: Armor;
  readonly hasRollCage: boolean;
  /** Wheelguards, and whatever else the referee allows. */
  readonly extras: { readonly cost: number; readonly weightLb: number; readonly spaces: number };
}

export function crewName({ crew }: Pick<Design, 'crew'>, index: number): string {
  const role = crew[index]?.role ?? 'driver';
  const places = crew.flatMap((member, i) => (member.role === role ? [i] : []));
  const title = role.charAt(0).toUpperCase() + role.slice(1);
  return places.length > 1 ? `${title} ${places.indexOf(index) + 1}` : title;
}
