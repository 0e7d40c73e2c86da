import { admitting } from '@/core/admitting';
import { changed, type Change } from '@/core/change';
import type { Dice } from '@/core/dice';
import type { Due } from '@/core/due';
import { changedById, unusedId, unusedName } from '@/core/lists';
import type { Wipeout } from '@/games/car-wars/rules/crash-tables';
import type { SpoiledAim } from '@/games/car-wars/rules/spoiled-aim';
import type { ControlRoll } from '@/games/car-wars/rules/keep-control';
import { BODY_ARMOR, PERSON } from '@/games/car-wars/rules/people';
import type { BlowId } from '../armor';
import { arsenal, type Arm } from '../arsenal';
import { platesOf, type Plate } from '../bill';
import { crewName, type CrewMember, type Design, type Facing } from '../design';
import { handlingClass, hasRollCage, sizeOf } from '../bodywork';
import { weightOf } from '../samples';
import { ARMAMENTS } from '../weapons';

export const MOST_VEHICLES = 30;

export interface LiveArm extends Arm {
  /** Whole turns of reloading still to come, which start with the turn after the shot. */
  readonly reloadLeft: number;
  readonly hasFired: boolean;
  /** As it joined, for a rematch. */
  readonly fullShots?: number;
  /** Where a ring mount pointed when the turn began. */
  readonly startFacing?: Facing;
  readonly damagePoints?: number;
}

export interface Person {
  readonly name: string;
  readonly role: CrewMember['role'];
  readonly damagePoints: number;
  readonly full: number;
  /** DP left in it, for someone who came wearing it. */
  readonly bodyArmor?: number;
}

/** Damage to these is counted up. A tire is lost at its DP, but this text gives an engine none. */
export const PARTS = {
  engine: 'Engine or other',
  'front-left': 'Front left tire',
  'front-right': 'Front right tire',
  'back-left': 'Back left tire',
  'back-right': 'Back right tire',
  front: 'Front tire',
  back: 'Back tire',
  sidecar: 'Sidecar tire',
} as const;
export type Part = keyof typeof PARTS;

/** A design's figures, copied as it joins so that later changes to design or rules leave the fight alone. */
export interface Vehicle {
  readonly id: number;
  readonly name: string;
  readonly size: 'car' | 'compact' | 'cycle';
  readonly weightLb: number;
  readonly handlingClass: number;
  readonly driverSkill: number;
  readonly accelerationMph: number;
  readonly topMph: number;
  readonly mph: number;
  readonly handling: number;
  readonly plates: readonly Plate[];
  /** As it joined, for a rematch. Older saves have none. */
  readonly builtPlates?: readonly Plate[];
  readonly crew: readonly Person[];
  readonly arms: readonly LiveArm[];
  readonly damageTaken: Readonly<Partial<Record<Part, number>>>;
  readonly notes: string;
  readonly hasRollCage?: boolean;
  /** What the weather and the surface add to each difficulty. */
  readonly road?: number;
  /** By a crash in this turn. */
  readonly spoiledAim?: SpoiledAim;
  /** A spin or a roll, from its start until the vehicle can be driven again. */
  readonly wipeout?: { readonly result: Wipeout; readonly quarterTurns: number; readonly firstSide?: 'left' | 'right' };
  readonly isBurning?: boolean;
  /** The first tire to go was shot off, wheel and all. */
  readonly hasLostWheel?: boolean;
}

/** An arc of the bodywork, or what was picked out. A pedestrian may be one of the crew on foot. */
export const AIMS = ['front', 'side', 'back', 'occupant', 'pedestrian', 'tire'] as const;
export type Aim = (typeof AIMS)[number];

export type Task =
  | { readonly kind: 'hit'; readonly blow: BlowId; readonly mayDouble: boolean; readonly aim: Aim }
  /** A breach waits for the referee's die, and harm is what has passed it. A collision has no blow. */
  | { readonly kind: 'breach' | 'harm'; readonly damage: number; readonly blow?: BlowId }
  | ({ readonly kind: 'control' } & ControlRoll)
  | { readonly kind: 'tires'; readonly damage: Dice }
  | { readonly kind: 'tumble' | 'recover' };

export interface Fight {
  readonly vehicles: readonly Vehicle[];
  readonly due: readonly Due<Task>[];
}

export const NO_FIGHT: Fight = { vehicles: [], due: [] };

export const vehicleOf = ({ vehicles }: Fight, id?: number): Vehicle | undefined =>
  vehicles.find((vehicle) => vehicle.id === id);

export const withVehicle = (fight: Fight, id: number, changes: Partial<Vehicle>): Fight => ({
  ...fight,
  vehicles: changedById(fight.vehicles, id, (vehicle) => ({ ...vehicle, ...changes })),
});

/** A change to one vehicle, which another tab may have removed. */
export const about =
  (id: number, change: (vehicle: Vehicle) => Change<Fight>): Change<Fight> =>
  (fight, choices) => {
    const vehicle = vehicleOf(fight, id);
    return vehicle ? change(vehicle)(fight, choices) : { refusal: 'That vehicle has left the game.' };
  };

export const hasSidecar = ({ plates }: Vehicle): boolean => plates.some(({ face }) => face === 'sidecar');

export function tiresOf(vehicle: Vehicle): Part[] {
  if (vehicle.size !== 'cycle') return ['front-left', 'front-right', 'back-left', 'back-right'];
  return hasSidecar(vehicle) ? ['front', 'back', 'sidecar'] : ['front', 'back'];
}

export const partsOf = (vehicle: Vehicle): Part[] => ['engine', ...tiresOf(vehicle)];

export function readied(arm: Arm): LiveArm {
  const { base } = ARMAMENTS[arm.weapon];
  return {
    ...arm,
    fullShots: arm.shots,
    reloadLeft: 0,
    hasFired: false,
    ...(arm.mount === 'ring' && { startFacing: arm.facing }),
    ...(base && { damagePoints: base.damagePoints }),
  };
}

interface Entrant {
  readonly name: string;
  readonly design: Design;
}

function fielded({ vehicles }: Fight, { name, design }: Entrant): Vehicle {
  return {
    id: unusedId(vehicles),
    name: unusedName(name, vehicles),
    size: sizeOf(design),
    weightLb: weightOf(design),
    handlingClass: handlingClass(design),
    driverSkill: 0,
    accelerationMph: design.engine.accelerationMph,
    topMph: design.engine.topMph,
    mph: 0,
    handling: handlingClass(design),
    plates: platesOf(design),
    builtPlates: platesOf(design),
    crew: design.crew.map(({ role, hasBodyArmor }, i) => ({
      name: crewName(design, i),
      role,
      damagePoints: PERSON.damagePoints,
      full: PERSON.damagePoints,
      ...(hasBodyArmor && { bodyArmor: BODY_ARMOR.damagePoints }),
    })),
    arms: arsenal(design).map(readied),
    damageTaken: {},
    notes: '',
    ...(hasRollCage(design) && { hasRollCage: true }),
  };
}

const joined = (fight: Fight, entrant: Entrant): Fight => ({
  ...fight,
  vehicles: [...fight.vehicles, fielded(fight, entrant)],
});

export const startFight = (entrants: readonly Entrant[]): Fight => entrants.reduce(joined, NO_FIGHT);

export const join =
  (entrant: Entrant): Change<Fight> =>
  (fight) =>
    changed(joined(fight, entrant), `${unusedName(entrant.name, fight.vehicles)} joins.`);

/** Another game's vehicles, as they stand. */
export const admit = (other: Fight): Change<Fight> =>
  admitting(
    other.vehicles,
    MOST_VEHICLES,
    ({ vehicles }) => vehicles,
    (fight, vehicle) => {
      const { vehicles } = fight;
      return {
        ...fight,
        vehicles: [...vehicles, { ...vehicle, id: unusedId(vehicles), name: unusedName(vehicle.name, vehicles) }],
      };
    },
  );

export const leave = (id: number): Change<Fight> =>
  about(id, ({ name }) => ({ vehicles, due }) => {
    const rest = {
      vehicles: vehicles.filter((each) => each.id !== id),
      due: due.filter((each) => each.vehicleId !== id),
    };
    return changed(rest, `${name} leaves.`);
  });
