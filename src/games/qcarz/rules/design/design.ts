import type { AimedWeaponId, WeaponOptionId } from '../combat/aimed-weapons';
import type { ArmorId, ArmorOptionId } from './parts/armor';
import type { MaterialId, VehicleId } from './parts/body';
import type { ProfileId, StyleId } from './parts/body-style';
import type { DrivetrainId, SuspensionId } from './parts/chassis';
import type { DroppedWeaponId } from '../combat/dropped-weapons';
import type { Engine } from './parts/engines';
import type { EquipmentId, TurretId } from './parts/equipment';
import type { TankId } from './parts/gas-tanks';
import type { Arc, Mount, Side } from '../vehicle/sides';
import type { TireId } from './parts/wheels';

export type WeaponId = AimedWeaponId | DroppedWeaponId;

/** `previous` links these weapons to the last ones of the entry before, which may be of another kind. */
export const LINK_IDS = ['none', 'all', 'pairs', 'previous'] as const;
type LinkId = (typeof LINK_IDS)[number];

/** One or more identical weapons on one mount. */
export interface WeaponEntry {
  readonly weapon: WeaponId;
  readonly count: number;
  readonly mount: Mount;
  /** Regular ammunition bought for each. None for lasers and rockets, whose shots are built in. */
  readonly shots: number;
  /** For each, of the weapon's own special ammunition. */
  readonly specialShots: number;
  readonly option: WeaponOptionId | 'none';
  readonly link: LinkId;
}

/** An item that the players have agreed to add to the book's list. */
export interface HouseItem {
  readonly name: string;
  readonly dollars: number;
  readonly lb: number;
  readonly cf: number;
}

/** What a designer chooses. Every other figure is worked out from it, and it need not be legal. */
export interface Design {
  readonly name: string;
  readonly vehicle: VehicleId;
  readonly cf: number;
  readonly material: MaterialId;
  readonly profile: ProfileId;
  readonly xlt: boolean;
  readonly style: StyleId;
  readonly drivetrain: DrivetrainId;
  readonly suspension: SuspensionId;
  readonly tires: TireId;
  readonly reinforcedWheels: boolean;
  readonly fireproofWheels: boolean;
  readonly spares: readonly (Side | 'inside')[];
  /** Only one runs at a time. Speed and mileage are listed for the first. */
  readonly engines: readonly [Engine, ...Engine[]];
  readonly tank: TankId;
  readonly gallons: number;
  /** Beside the driver, whom every design has. */
  readonly gunners: number;
  readonly passengers: number;
  readonly weapons: readonly WeaponEntry[];
  /** The kind of turret, if any weapon is mounted in one. It is built to fit what it holds. */
  readonly turret: TurretId;
  readonly ammoInTurret: boolean;
  /** How many of each. */
  readonly equipment: Readonly<Partial<Record<EquipmentId, number>>>;
  readonly collisionSpikes: readonly Arc[];
  /** Points on each wheel, in the order of `WHEELS`. Empty without guards. */
  readonly wheelGuards: readonly number[];
  readonly houseItems: readonly HouseItem[];
  readonly luxuryDollars: number;
  /** What the luxury money bought: "custom wheels". */
  readonly luxuryNote: string;
  readonly armorType: ArmorId;
  readonly armorOption: ArmorOptionId;
  readonly armor: Readonly<Record<Side, number>>;
  readonly ac: number;
}

/** Armor in the order of a stat block. */
export function armorOf(...[front = 0, left = 0, right = 0, back = 0, top = 0, under = 0]: number[]): Design['armor'] {
  return { front, left, right, back, top, under };
}

export function engineOf(baseHp: number, type: Engine['type'] = 'normal', boosters: Partial<Engine> = {}): Engine {
  return { type, baseHp, turbos: 0, supercharger: false, ...boosters };
}

export function mounted(weapon: WeaponId, mount: Mount, shots = 0, rest: Partial<WeaponEntry> = {}): WeaponEntry {
  return { weapon, count: 1, mount, shots, specialShots: 0, option: 'none', link: 'none', ...rest };
}

/** A driver in a mid-sized car with no options. */
export const BLANK_DESIGN: Design = {
  name: '',
  vehicle: 'car',
  cf: 150,
  material: 'standard',
  profile: 'standard',
  xlt: false,
  style: 'none',
  drivetrain: 'rwd',
  suspension: 'basic',
  tires: 'regular',
  reinforcedWheels: false,
  fireproofWheels: false,
  spares: [],
  engines: [engineOf(150)],
  tank: 'regular',
  gallons: 10,
  gunners: 0,
  passengers: 0,
  weapons: [],
  turret: 'hidden',
  ammoInTurret: false,
  equipment: {},
  collisionSpikes: [],
  wheelGuards: [],
  houseItems: [],
  luxuryDollars: 0,
  luxuryNote: '',
  armorType: 'normal',
  armorOption: 'none',
  armor: armorOf(),
  ac: 5,
};

export const hasTurret = ({ weapons }: Design): boolean => weapons.some(({ mount }) => mount === 'turret');

/** The best targeting computer aboard. */
export function bestComputer({ equipment }: Design): 'none' | 'standard' | 'ai' {
  if (equipment['ai-computer']) return 'ai';
  return equipment['targeting-computer'] ? 'standard' : 'none';
}
