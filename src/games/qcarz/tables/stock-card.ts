import { diceText } from '@/core/dice';
import { capitalized, counted, dollars, figure } from '@/core/format';
import { defineTable, type PrintedTable } from '@/core/table';
import { WEAPON_OPTIONS } from '../rules/combat/aimed-weapons';
import { SPECIAL_AMMO } from '../rules/combat/ammunition';
import { ARMOR_OPTIONS, ARMOR_TYPES, ARMORED_SIDES } from '../rules/design/parts/armor';
import { several } from '../rules/design/bill-line';
import { PROFILES, STYLES } from '../rules/design/parts/body-style';
import { buildOf } from '../rules/design/build';
import { DRIVETRAINS, SUSPENSIONS } from '../rules/design/parts/chassis';
import { hasTurret, type Design, type WeaponEntry } from '../rules/design/design';
import { ENGINE_NAMES, horsepower } from '../rules/design/parts/engines';
import { EQUIPMENT, EQUIPMENT_IDS } from '../rules/design/parts/equipment';
import { TANKS } from '../rules/design/parts/gas-tanks';
import { aimedWeaponOf, regularShots, weaponCite, weaponCode, weaponOf } from '../rules/design/parts/mounted-weapons';
import { PRINTED_FIGURES } from '../rules/vehicle/printed-figures';
import { SIDE_NAMES } from '../rules/vehicle/sides';
import { STOCK_CARS, type StockId } from '../rules/vehicle/stock-cars';
import { TIRES } from '../rules/design/parts/wheels';

type Card = Record<string, string | number>;

const listed = (items: readonly (string | false)[]): string => capitalized(items.filter(Boolean).join(', ')) || 'None';

/** A printed figure, or the builder's where the book leaves it out. */
function printedOrRebuilt(id: StockId, key: 'legality' | 'wheelHits' | 'tankHits' | 'cargoCf', unit = ''): string {
  const printed = PRINTED_FIGURES[id][key];
  return `${figure(printed ?? buildOf(STOCK_CARS[id]).figures[key])}${unit}${printed === undefined ? '*' : ''}`;
}

export function performanceCard(id: StockId): Card {
  const { ac, cf, profile } = STOCK_CARS[id];
  const printed = PRINTED_FIGURES[id];
  return {
    'Slide Rating': printed.sr,
    'Top speed': `${printed.topSpeed} mph`,
    ...(printed.overdriveSpeed && { 'In overdrive': `${printed.overdriveSpeed} mph` }),
    Acceleration: ac,
    'Maximum AC': printed.maxAc,
    Size: `${cf} cf`,
    Profile: PROFILES[profile].name,
    Weight: `${figure(printed.lb)} lb`,
    Cost: dollars(printed.dollars),
    Legality: printedOrRebuilt(id, 'legality'),
    Mileage: `${printed.mpg} mpg`,
    Cargo: printedOrRebuilt(id, 'cargoCf', ' cf'),
    ...(printed.cargoLb && { 'Max load': `${figure(printed.cargoLb)} lb` }),
    'Engine hits': printed.engineHits,
    'Tank hits': printedOrRebuilt(id, 'tankHits'),
    'Hits per wheel': printedOrRebuilt(id, 'wheelHits'),
  };
}

export function armorCard(id: StockId): Card {
  const { armor, vehicle } = STOCK_CARS[id];
  return Object.fromEntries(ARMORED_SIDES[vehicle].map((side) => [`${SIDE_NAMES[side]} armor`, armor[side]]));
}

function extras(design: Design): string {
  const { equipment, wheelGuards, spares, luxuryDollars, luxuryNote } = design;
  return listed([
    hasTurret(design) && `[${design.turret} turret](rule:turret)`,
    ...EQUIPMENT_IDS.map((id) => {
      const count = equipment[id] ?? 0;
      return count > 0 && `[${several(count, EQUIPMENT[id].name)}](${EQUIPMENT[id].cite})`;
    }),
    wheelGuards.length > 0 && `[wheel guards](rule:wheel-guards) (${wheelGuards.join(', ')})`,
    ...spares.map((place) => `[spare tire](rule:wheels) (${place === 'inside' ? place : `outside, ${place}`})`),
    luxuryDollars > 0 && `[${luxuryNote || 'luxury fittings'}](rule:trim) (${dollars(luxuryDollars)})`,
  ]);
}

function parts(design: Design): Record<string, string> {
  const [engine] = design.engines;
  const { fireproof, laserReflective } = ARMOR_OPTIONS[design.armorOption];
  return {
    Body: listed([
      `${design.material} ${design.vehicle}`,
      design.xlt && 'extra light (XLT)',
      design.style !== 'none' && STYLES[design.style].name,
    ]),
    Armor: listed([
      ARMOR_TYPES[design.armorType].name,
      fireproof && 'fireproof',
      laserReflective && 'laser reflective',
    ]),
    Seats: listed([
      'driver',
      design.gunners > 0 && counted(design.gunners, 'gunner'),
      design.passengers > 0 && counted(design.passengers, 'passenger'),
    ]),
    Engine: listed([
      ENGINE_NAMES[engine.type],
      engine.turbos > 0 && counted(engine.turbos, 'turbocharger'),
      engine.supercharger && 'supercharged',
      `${figure(horsepower(engine))} hp`,
    ]),
    'Gas tank': `${TANKS[design.tank].name}, ${counted(design.gallons, 'gallon')}`,
    Chassis: `${DRIVETRAINS[design.drivetrain].name}, ${SUSPENSIONS[design.suspension].name} suspension`,
    Tires: listed([
      TIRES[design.tires].name,
      design.reinforcedWheels && 'reinforced',
      design.fireproofWheels && 'fireproof',
    ]),
    Equipment: extras(design),
  };
}

export function partsTable(id: StockId): PrintedTable {
  return defineTable({
    id: `${id}-parts`,
    caption: 'Parts',
    rows: Object.entries(parts(STOCK_CARS[id])),
    columns: [
      { head: 'Part', cell: ([part]) => part },
      { head: 'Fitted', cell: ([, fitted]) => fitted },
    ],
  });
}

function shotsEach(entry: WeaponEntry): string {
  const { specialAmmo } = weaponOf(entry.weapon);
  const regular = regularShots(entry);
  const special = specialAmmo && entry.specialShots > 0 && `${entry.specialShots} ${SPECIAL_AMMO[specialAmmo].code}`;
  return [regular, special].filter(Boolean).join(' + ');
}

function damage({ weapon, option }: WeaponEntry): string {
  const dice = aimedWeaponOf(weapon)?.damage;
  const plus = option === 'none' ? 0 : WEAPON_OPTIONS[option].damagePlus;
  return dice ? diceText({ ...dice, plus: dice.plus + plus }) : 'Dropped';
}

export function weaponsTable(id: StockId): PrintedTable {
  const { weapons } = STOCK_CARS[id];
  const linking = (entry: WeaponEntry): string => {
    if (entry.link === 'pairs') return ', linked in pairs';
    return entry.link !== 'none' || weapons[weapons.indexOf(entry) + 1]?.link === 'previous' ? ', linked' : '';
  };
  const name = (entry: WeaponEntry): string => capitalized(several(entry.count, weaponCode(entry)));
  return defineTable({
    id: `${id}-weapons`,
    caption: 'Weapons',
    rows: weapons,
    rowId: ({ weapon, mount }) => `${weapon}-${mount}`,
    columns: [
      {
        head: 'Weapon',
        cell: (entry) => `[${name(entry)}](${weaponCite(entry.weapon)}), ${entry.mount}${linking(entry)}`,
      },
      { head: 'To hit', cell: ({ weapon }) => aimedWeaponOf(weapon)?.toHit ?? '—' },
      { head: 'Damage', cell: damage },
      { head: 'Shots each', cell: shotsEach },
      { head: 'Hits', cell: ({ weapon }) => weaponOf(weapon).hits },
    ],
  });
}
