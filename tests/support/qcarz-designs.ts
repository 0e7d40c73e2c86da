import fc from 'fast-check';
import { AIMED_WEAPON_IDS } from '@/games/qcarz/rules/combat/aimed-weapons';
import { ARMOR_IDS, ARMOR_OPTION_IDS } from '@/games/qcarz/rules/design/parts/armor';
import { MATERIAL_IDS, VEHICLE_IDS } from '@/games/qcarz/rules/design/parts/body';
import { PROFILE_IDS, STYLE_IDS } from '@/games/qcarz/rules/design/parts/body-style';
import { DRIVETRAIN_IDS, SUSPENSION_IDS } from '@/games/qcarz/rules/design/parts/chassis';
import { armorOf, LINK_IDS, type Design } from '@/games/qcarz/rules/design/design';
import { DESIGN_FIELDS as FIELDS } from '@/games/qcarz/rules/design/design-fields';
import { DROPPED_WEAPON_IDS } from '@/games/qcarz/rules/combat/dropped-weapons';
import { ENGINE_IDS } from '@/games/qcarz/rules/design/parts/engines';
import { EQUIPMENT_IDS, TURRET_IDS } from '@/games/qcarz/rules/design/parts/equipment';
import { TANK_IDS } from '@/games/qcarz/rules/design/parts/gas-tanks';
import { oneLine } from '@/games/qcarz/rules/notation/text';
import { ARCS, MOUNTS, SIDES } from '@/games/qcarz/rules/vehicle/sides';
import { tidyDesign } from '@/games/qcarz/rules/design/tidy-design';
import { TIRE_IDS } from '@/games/qcarz/rules/design/parts/wheels';

const one = <const Id>(ids: readonly Id[]) => fc.constantFrom(...ids);
const few = <Item>(item: fc.Arbitrary<Item>, maxLength: number) => fc.array(item, { maxLength });

/** Mostly the small numbers of real designs, and sometimes anything that the field holds. */
const amount = ({ min, max }: { min: number; max: number }, usual: number) =>
  fc.oneof({ arbitrary: fc.integer({ min, max: usual }), weight: 5 }, fc.integer({ min, max }));
const hundredths = fc.nat(99999).map((count) => count / 100);
const ownWords = fc.string({ maxLength: 20 }).map(oneLine);

const engine = fc.record({
  type: one(ENGINE_IDS),
  baseHp: amount(FIELDS.baseHp, 600),
  turbos: amount(FIELDS.turbos, 4),
  supercharger: fc.boolean(),
});

const weapon = fc.record({
  weapon: fc.oneof(one([...AIMED_WEAPON_IDS, ...DROPPED_WEAPON_IDS]), one(['oj'])),
  count: fc.oneof(fc.constant(1), amount(FIELDS.count, 5)),
  mount: one(MOUNTS),
  shots: fc.oneof(fc.constant(0), amount(FIELDS.shots, 40)),
  specialShots: fc.oneof(fc.constant(0), amount(FIELDS.shots, 40)),
  option: one(['none', 'infrared', 'pur', 'wp', 'otrs']),
  link: one(LINK_IDS),
});

/** Any QCarz design that the garage can hold, legal or not. */
export const anyDesign: fc.Arbitrary<Design> = fc
  .record({
    name: fc.oneof(fc.string({ maxLength: 30 }), fc.string({ unit: 'grapheme', maxLength: 8 })).map(oneLine),
    vehicle: one(VEHICLE_IDS),
    cf: amount(FIELDS.cf, 500),
    material: one(MATERIAL_IDS),
    profile: one(PROFILE_IDS),
    xlt: fc.boolean(),
    style: one(STYLE_IDS),
    drivetrain: one(DRIVETRAIN_IDS),
    suspension: one(SUSPENSION_IDS),
    tires: one(TIRE_IDS),
    reinforcedWheels: fc.boolean(),
    fireproofWheels: fc.boolean(),
    spares: few(one([...SIDES, 'inside']), 3),
    engines: fc.oneof(fc.tuple(engine), fc.tuple(engine, engine)),
    tank: one(TANK_IDS),
    gallons: amount(FIELDS.gallons, 50),
    gunners: amount(FIELDS.gunners, 2),
    passengers: amount(FIELDS.passengers, 4),
    weapons: few(weapon, 6),
    turret: one(TURRET_IDS),
    ammoInTurret: fc.boolean(),
    equipment: fc.dictionary(one(EQUIPMENT_IDS), amount(FIELDS.items, 2)),
    collisionSpikes: few(one(ARCS), 4),
    wheelGuards: few(amount(FIELDS.guard, 2), 4),
    houseItems: few(
      fc.record({ name: ownWords, dollars: amount(FIELDS.itemDollars, 2000), lb: hundredths, cf: hundredths }),
      2,
    ),
    luxuryDollars: fc.oneof(fc.constant(0), amount(FIELDS.luxuryDollars, 5000)),
    luxuryNote: ownWords,
    armorType: one(ARMOR_IDS),
    armorOption: one(ARMOR_OPTION_IDS),
    armor: few(amount(FIELDS.armor, 60), 6).map((points) => armorOf(...points)),
    ac: amount(FIELDS.ac, 12),
  })
  .map(tidyDesign);
