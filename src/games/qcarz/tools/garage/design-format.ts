import * as v from 'valibot';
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

const engine = v.object({
  type: v.picklist(ENGINE_IDS),
  baseHp: whole(1, 99_999),
  turbos: whole(0, 99),
  supercharger: v.boolean(),
});

const weapon = v.object({
  weapon: v.picklist([...AIMED_WEAPON_IDS, ...DROPPED_WEAPON_IDS]),
  count: whole(1, 999),
  mount: v.picklist(MOUNTS),
  shots: whole(0, 99_999),
  specialShots: whole(0, 99_999),
  option: v.picklist(['none', 'infrared', 'pur', 'wp', 'otrs']),
  link: v.picklist(LINK_IDS),
});

const houseItem = v.object({
  name: ownWords,
  dollars: DOLLARS,
  lb: between(0, 999_999),
  cf: between(0, 9999),
});

const car = v.object({
  vehicle: v.picklist(VEHICLE_IDS),
  cf: whole(1, 9999),
  material: v.picklist(MATERIAL_IDS),
  profile: v.picklist(PROFILE_IDS),
  xlt: v.boolean(),
  style: v.picklist(STYLE_IDS),
  drivetrain: v.picklist(DRIVETRAIN_IDS),
  suspension: v.picklist(SUSPENSION_IDS),
  tires: v.picklist(TIRE_IDS),
  reinforcedWheels: v.boolean(),
  fireproofWheels: v.boolean(),
  spares: list(v.picklist([...SIDES, 'inside']), 99),
  engines: v.pipe(v.tupleWithRest([engine], engine), v.maxLength(99)),
  tank: v.picklist(TANK_IDS),
  gallons: whole(1, 9999),
  gunners: whole(0, 999),
  passengers: whole(0, 999),
  weapons: list(weapon, 200),
  turret: v.picklist(TURRET_IDS),
  ammoInTurret: v.boolean(),
  equipment: v.record(v.picklist(EQUIPMENT_IDS), whole(0, 999)),
  collisionSpikes: list(v.picklist(ARCS), 9),
  wheelGuards: list(whole(0, 9999), 9),
  houseItems: list(houseItem, 99),
  luxuryDollars: DOLLARS,
  luxuryNote: ownWords,
  armorType: v.picklist(ARMOR_IDS),
  armorOption: v.picklist(ARMOR_OPTION_IDS),
  armor: v.object(v.entriesFromList(SIDES, whole(0, 99_999))),
  ac: whole(1, 99),
  budget: v.nullable(DOLLARS),
});

export const DESIGN_FORMAT: SaveFormat<SavedCar> = {
  game: 'qcarz',
  version: 1,
  schema: car,
};
