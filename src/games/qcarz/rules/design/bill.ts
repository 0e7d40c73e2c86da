import type { Cite } from '@/core/cite';
import { counted, figure } from '@/core/format';
import { denoise, sum } from '@/core/round';
import { ARMOR_OPTIONS, ARMOR_TYPES, armorPoint } from './parts/armor';
import { line, several, totalOf, type Amounts, type BillLine } from './bill-line';
import { FRAMES, MATERIALS, XLT } from './parts/body';
import { STYLES } from './parts/body-style';
import { CARGO } from './parts/cargo';
import { DRIVETRAINS, SUSPENSIONS } from './parts/chassis';
import { SEATS } from './parts/crew';
import type { Design } from './design';
import { ENGINE_NAMES, ENGINES, SUPERCHARGER, TURBOCHARGER } from './parts/engines';
import { COLLISION_SPIKES, EQUIPMENT, EQUIPMENT_IDS, WHEEL_GUARD, type Equipment } from './parts/equipment';
import { TANKS } from './parts/gas-tanks';
import { weaponBill } from './weapon-bill';
import { FIREPROOF_WHEELS, REINFORCED_WHEELS, SPARE_TIRE, TIRES } from './parts/wheels';

export type Section = 'body' | 'crew' | 'engine' | 'wheels' | 'weapons' | 'equipment' | 'armor' | 'cargo';

export interface Bill {
  readonly sections: Readonly<Record<Section, readonly BillLine[]>>;
  /** Exact. Its `cf` is the space used, without cargo. */
  readonly total: Amounts;
  /** Negative when the parts do not fit. */
  readonly freeCf: number;
  readonly weaponCf: number;
  readonly turretCf: number;
}

type Price = Omit<Equipment, 'name' | 'cite'>;

/** A price that may be in part a share of the body. */
export function priced(price: Price, body: Amounts): Amounts {
  const { dollars = 0, lb = 0, cf = 0, costPercent = 0, weightPercent = 0, spacePercent = 0, lbPerBodyCf = 0 } = price;
  return {
    dollars: dollars + (body.dollars * costPercent) / 100,
    lb: lb + (body.lb * weightPercent) / 100 + body.cf * lbPerBodyCf,
    cf: cf + (body.cf * spacePercent) / 100,
  };
}

/** Each option multiplies the body so far. Wheels are priced on the body `beforeDrivetrain`, all else on the `final`. */
export function bodyBill(design: Design): { lines: BillLine[]; beforeDrivetrain: Amounts; final: Amounts } {
  const { cf, vehicle } = design;
  const material = MATERIALS[design.material];
  const perCf = { dollars: material.dollarsPerCf, lb: FRAMES[vehicle].lbPerCf };
  const bare = `${material.name} ${vehicle} body, ${figure(cf)} cf`;
  const lines = [line(bare, vehicle === 'car' ? 'rule:car-body' : 'rule:motorcycles', perCf, cf)];
  const multiply = (label: string, cite: Cite, by: { costTimes: number; weightTimes: number }): Amounts => {
    const { dollars, lb } = totalOf(lines);
    lines.push(line(label, cite, { dollars: dollars * (by.costTimes - 1), lb: lb * (by.weightTimes - 1) }));
    return { ...totalOf(lines), cf };
  };
  if (design.xlt) multiply('Extra light (XLT) frame', 'rule:car-body', XLT);
  const beforeDrivetrain = multiply(`${STYLES[design.style].name} body`, 'rule:body-style', STYLES[design.style]);
  const final = multiply(DRIVETRAINS[design.drivetrain].name, 'rule:drivetrain', DRIVETRAINS[design.drivetrain]);
  return { lines, beforeDrivetrain, final };
}

function crewLines({ vehicle, gunners, passengers }: Design): BillLine[] {
  const { crew, passenger } = SEATS[vehicle];
  const cite = vehicle === 'car' ? 'rule:crew-and-passengers' : 'rule:motorcycles';
  return [
    line('Driver', cite, crew),
    line(several(gunners, 'gunner'), cite, crew, gunners),
    line(several(passengers, 'passenger'), cite, passenger, passengers),
  ];
}

function engineLines({ vehicle, engines, tank, gallons }: Design): BillLine[] {
  const cite = vehicle === 'car' ? 'rule:engines' : 'rule:motorcycles';
  const motors = engines.flatMap(({ type, baseHp, turbos, supercharger }) => {
    const bare = line(`${ENGINE_NAMES[type]} engine, ${figure(baseHp)} hp`, cite, ENGINES[vehicle][type], baseHp);
    const booster = ({ costPercent, sizePercent }: { costPercent: number; sizePercent: number }): Amounts =>
      priced({ costPercent, weightPercent: sizePercent, spacePercent: sizePercent }, bare);
    return [
      bare,
      line(several(turbos, 'turbocharger'), 'rule:engines', booster(TURBOCHARGER), turbos),
      line('Supercharger', 'rule:engines', booster(SUPERCHARGER), Number(supercharger)),
    ];
  });
  const label = `${TANKS[tank].name} tank, ${counted(gallons, 'gallon')}`;
  return [...motors, line(label, 'rule:gas-tanks', TANKS[tank], gallons)];
}

function wheelLines(design: Design, beforeDrivetrain: Amounts, final: Amounts): BillLine[] {
  const tires = TIRES[design.tires];
  const suspension = SUSPENSIONS[design.suspension];
  const wheels = (label: string, price: Price, isFitted = true): BillLine =>
    line(label, 'rule:wheels', priced(price, beforeDrivetrain), Number(isFitted));
  const external = { ...SPARE_TIRE, dollars: SPARE_TIRE.externalDollars, spacePercent: 0 };
  return [
    wheels(`Tires: ${tires.name}`, tires),
    wheels('Reinforced wheels', REINFORCED_WHEELS, design.reinforcedWheels),
    wheels('Fireproof wheels', FIREPROOF_WHEELS, design.fireproofWheels),
    ...design.spares.map((place) => wheels(`Spare tire, ${place}`, place === 'inside' ? SPARE_TIRE : external)),
    line(`${suspension.name} suspension`, 'rule:suspension', priced(suspension, final)),
  ];
}

function equipmentLines(design: Design, body: Amounts): BillLine[] {
  const guardPoints = sum(design.wheelGuards);
  const guard = { ...WHEEL_GUARD, dollars: WHEEL_GUARD.dollars * ARMOR_OPTIONS[design.armorOption].costTimes };
  return [
    ...EQUIPMENT_IDS.map((id) => {
      const count = design.equipment[id] ?? 0;
      return line(several(count, EQUIPMENT[id].name), EQUIPMENT[id].cite, priced(EQUIPMENT[id], body), count);
    }),
    ...design.collisionSpikes.map((arc) => line(`Collision spikes, ${arc}`, 'rule:collision-spikes', COLLISION_SPIKES)),
    line(`Wheel guards, ${counted(guardPoints, 'point')}`, 'rule:wheel-guards', guard, guardPoints),
    ...design.houseItems.map((item) => line(`House item: ${item.name}`, 'rule:equipment', item)),
    line('Luxury fittings', 'rule:trim', { dollars: design.luxuryDollars }),
  ];
}

function armorLine({ cf, armorType, armorOption, armor }: Design): BillLine {
  const points = sum(Object.values(armor));
  const option = armorOption === 'none' ? '' : ` ${armorOption.toUpperCase()}`;
  const label = `${ARMOR_TYPES[armorType].name}${option} armor, ${counted(points, 'point')}`;
  return line(label, 'rule:armor', armorPoint(cf, armorType, armorOption), points);
}

const charged = (lines: readonly BillLine[]): BillLine[] => lines.filter(({ dollars, lb, cf }) => dollars || lb || cf);

export function billOf(design: Design): Bill {
  const body = bodyBill(design);
  const { lines: weapons, weaponCf, turretCf } = weaponBill(design);
  const parts = {
    body: charged(body.lines),
    crew: charged(crewLines(design)),
    engine: charged(engineLines(design)),
    wheels: charged(wheelLines(design, body.beforeDrivetrain, body.final)),
    weapons: charged(weapons),
    equipment: charged(equipmentLines(design, body.final)),
    armor: charged([armorLine(design)]),
  };
  const freeCf = denoise(design.cf - totalOf(Object.values(parts).flat()).cf);
  const label = `Walls for ${figure(freeCf)} cf of cargo space`;
  const sections = {
    ...parts,
    cargo: freeCf > 0 ? [line(label, 'rule:cargo', { lb: CARGO.structureLb }, freeCf)] : [],
  };
  return { sections, total: totalOf(Object.values(sections).flat()), freeCf, weaponCf, turretCf };
}
