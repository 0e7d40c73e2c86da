import * as z from 'zod/mini';
import { within } from '@/saves/bounds';
import type { SaveFormat } from '@/saves/snapshot';
import { AIMED_WEAPON_IDS } from '../../rules/combat/aimed-weapons';
import { ARMOR_IDS, ARMOR_OPTION_IDS } from '../../rules/design/parts/armor';
import { MATERIAL_IDS, VEHICLE_IDS } from '../../rules/design/parts/body';
import { PROFILE_IDS, STYLE_IDS } from '../../rules/design/parts/body-style';
import { DRIVETRAIN_IDS, SUSPENSION_IDS } from '../../rules/design/parts/chassis';
import { LINK_IDS, type Design } from '../../rules/design/design';
import { DESIGN_FIELDS as FIELDS, MOST } from '../../rules/design/design-fields';
import { DROPPED_WEAPON_IDS } from '../../rules/combat/dropped-weapons';
import { ENGINE_IDS } from '../../rules/design/parts/engines';
import { EQUIPMENT_IDS, TURRET_IDS } from '../../rules/design/parts/equipment';
import { TANK_IDS } from '../../rules/design/parts/gas-tanks';
import { ARCS, MOUNTS, SIDES } from '../../rules/vehicle/sides';
import { TIRE_IDS, WHEELS } from '../../rules/design/parts/wheels';

/** A design as the garage saves it. The save holds the name. */
export type SavedCar = Omit<Design, 'name'> & { readonly budget: number | null };

const list = <Item>(item: z.ZodMiniType<Item>, most: number): z.ZodMiniType<Item[]> =>
  z.array(item).check(z.maxLength(most));
const ownWords = z.string().check(z.maxLength(FIELDS.name.maxLength));

const engine = z.object({
  type: z.enum(ENGINE_IDS),
  baseHp: within(FIELDS.baseHp),
  turbos: within(FIELDS.turbos),
  supercharger: z.boolean(),
});

const weapon = z.object({
  weapon: z.enum([...AIMED_WEAPON_IDS, ...DROPPED_WEAPON_IDS]),
  count: within(FIELDS.count),
  mount: z.enum(MOUNTS),
  shots: within(FIELDS.shots),
  specialShots: within(FIELDS.shots),
  option: z.enum(['none', 'infrared', 'pur', 'wp', 'otrs']),
  link: z.enum(LINK_IDS),
});

const houseItem = z.object({
  name: ownWords,
  dollars: within(FIELDS.itemDollars),
  lb: within(FIELDS.itemLb),
  cf: within(FIELDS.itemCf),
});

const car = z.object({
  vehicle: z.enum(VEHICLE_IDS),
  cf: within(FIELDS.cf),
  material: z.enum(MATERIAL_IDS),
  profile: z.enum(PROFILE_IDS),
  xlt: z.boolean(),
  style: z.enum(STYLE_IDS),
  drivetrain: z.enum(DRIVETRAIN_IDS),
  suspension: z.enum(SUSPENSION_IDS),
  tires: z.enum(TIRE_IDS),
  reinforcedWheels: z.boolean(),
  fireproofWheels: z.boolean(),
  spares: list(z.enum([...SIDES, 'inside']), MOST.spares),
  // Zod's tuple would give this type by itself, but adds to every page that reads a save.
  engines: list(engine, MOST.engines).check(z.minLength(1)) as unknown as z.ZodMiniType<Design['engines']>,
  tank: z.enum(TANK_IDS),
  gallons: within(FIELDS.gallons),
  gunners: within(FIELDS.gunners),
  passengers: within(FIELDS.passengers),
  weapons: list(weapon, MOST.weapons),
  turret: z.enum(TURRET_IDS),
  ammoInTurret: z.boolean(),
  equipment: z.partialRecord(z.enum(EQUIPMENT_IDS), within(FIELDS.items)),
  collisionSpikes: list(z.enum(ARCS), ARCS.length),
  wheelGuards: list(within(FIELDS.guard), WHEELS.car.names.length),
  houseItems: list(houseItem, MOST.houseItems),
  luxuryDollars: within(FIELDS.luxuryDollars),
  luxuryNote: ownWords,
  armorType: z.enum(ARMOR_IDS),
  armorOption: z.enum(ARMOR_OPTION_IDS),
  armor: z.record(z.enum(SIDES), within(FIELDS.armor)),
  ac: within(FIELDS.ac),
  budget: z.nullable(within(FIELDS.budget)),
});

export const DESIGN_FORMAT: SaveFormat<SavedCar> = {
  game: 'qcarz',
  version: 1,
  schema: car,
};
