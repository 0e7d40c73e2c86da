import * as z from 'zod/mini';
import { between, list, text, whole } from '@/saves/bounds';
import type { SaveFormat } from '@/saves/snapshot';
import { AIMED_WEAPON_IDS } from '../../rules/combat/aimed-weapons';
import { ARMOR_IDS, ARMOR_OPTION_IDS } from '../../rules/design/parts/armor';
import { MATERIAL_IDS, VEHICLE_IDS } from '../../rules/design/parts/body';
import { PROFILE_IDS, STYLE_IDS } from '../../rules/design/parts/body-style';
import { DRIVETRAIN_IDS, SUSPENSION_IDS } from '../../rules/design/parts/chassis';
import { LINK_IDS, type Design } from '../../rules/design/design';
import { DROPPED_WEAPON_IDS } from '../../rules/combat/dropped-weapons';
import { ENGINE_IDS } from '../../rules/design/parts/engines';
import { EQUIPMENT_IDS, TURRET_IDS } from '../../rules/design/parts/equipment';
import { TANK_IDS } from '../../rules/design/parts/gas-tanks';
import { ARCS, MOUNTS, SIDES } from '../../rules/vehicle/sides';
import { TIRE_IDS } from '../../rules/design/parts/wheels';

/** A design as the garage saves it. The save holds the name. */
export type SavedCar = Omit<Design, 'name'> & { readonly budget: number | null };

const ownWords = text(200);
const DOLLARS = whole(0, 999_999_999);

const engine = z.object({
  type: z.enum(ENGINE_IDS),
  baseHp: whole(1, 99_999),
  turbos: whole(0, 99),
  supercharger: z.boolean(),
});

const weapon = z.object({
  weapon: z.enum([...AIMED_WEAPON_IDS, ...DROPPED_WEAPON_IDS]),
  count: whole(1, 999),
  mount: z.enum(MOUNTS),
  shots: whole(0, 99_999),
  specialShots: whole(0, 99_999),
  option: z.enum(['none', 'infrared', 'pur', 'wp', 'otrs']),
  link: z.enum(LINK_IDS),
});

const houseItem = z.object({
  name: ownWords,
  dollars: DOLLARS,
  lb: between(0, 999_999),
  cf: between(0, 9999),
});

const car = z.object({
  vehicle: z.enum(VEHICLE_IDS),
  cf: whole(1, 9999),
  material: z.enum(MATERIAL_IDS),
  profile: z.enum(PROFILE_IDS),
  xlt: z.boolean(),
  style: z.enum(STYLE_IDS),
  drivetrain: z.enum(DRIVETRAIN_IDS),
  suspension: z.enum(SUSPENSION_IDS),
  tires: z.enum(TIRE_IDS),
  reinforcedWheels: z.boolean(),
  fireproofWheels: z.boolean(),
  spares: list(z.enum([...SIDES, 'inside']), 99),
  // Zod's tuple would give this type by itself, but adds to every page that reads a save.
  engines: list(engine, 99).check(z.minLength(1)) as unknown as z.ZodMiniType<Design['engines']>,
  tank: z.enum(TANK_IDS),
  gallons: whole(1, 9999),
  gunners: whole(0, 999),
  passengers: whole(0, 999),
  weapons: list(weapon, 200),
  turret: z.enum(TURRET_IDS),
  ammoInTurret: z.boolean(),
  equipment: z.partialRecord(z.enum(EQUIPMENT_IDS), whole(0, 999)),
  collisionSpikes: list(z.enum(ARCS), 9),
  wheelGuards: list(whole(0, 9999), 9),
  houseItems: list(houseItem, 99),
  luxuryDollars: DOLLARS,
  luxuryNote: ownWords,
  armorType: z.enum(ARMOR_IDS),
  armorOption: z.enum(ARMOR_OPTION_IDS),
  armor: z.record(z.enum(SIDES), whole(0, 99_999)),
  ac: whole(1, 99),
  budget: z.nullable(DOLLARS),
});

export const DESIGN_FORMAT: SaveFormat<SavedCar> = {
  game: 'qcarz',
  version: 1,
  schema: car,
};
