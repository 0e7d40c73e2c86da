import { dollars, figure } from '@/core/format';
import { ARMOR_TYPES, ARMORED_SIDES } from '../design/parts/armor';
import { STYLES } from '../design/parts/body-style';
import type { Build } from '../design/build';
import { DRIVETRAINS, SUSPENSIONS } from '../design/parts/chassis';
import type { Design } from '../design/design';
import { engineHits, horsepower, type Engine } from '../design/parts/engines';
import { EQUIPMENT, EQUIPMENT_IDS } from '../design/parts/equipment';
import { TANKS } from '../design/parts/gas-tanks';
import { SIDES } from '../vehicle/sides';
import { MILEAGE, overdriveAcceleration } from '../design/top-speed';
import { WHEELS } from '../design/parts/wheels';
import { listed, oneLine, plural, TURBO_WORDS, words, type Optional } from './text';
import { writeWeapons } from './write-weapons';

const TIRE_WORDS = { regular: 'regular tires', hipro: 'HiPro tires', racing: 'Racing tires', slicks: 'Racing Slicks' };

export function bodyText({ cf, material, profile, xlt, style, vehicle }: Design): string {
  const shape = profile !== 'standard' && `${profile.replace('-', ' ')} profile`;
  const styled = style !== 'none' && STYLES[style].name;
  return words(`${cf} cf.`, material, shape, xlt && 'XLT', styled, vehicle !== 'car' && vehicle, 'body');
}

export function engineText(engine: Engine): string {
  const { type, turbos, supercharger } = engine;
  const turbocharged = turbos > 0 && `${TURBO_WORDS[turbos] ?? `${turbos}x-`}Turbocharged`;
  const kind = type !== 'normal' && (type === 'cheap' ? type : type.toUpperCase());
  return words(`${horsepower(engine)} hp`, turbocharged, supercharger && 'Supercharged', kind, 'engine');
}

export const tankText = ({ gallons, tank }: Design): string =>
  words(`${gallons} gallon`, tank !== 'regular' && TANKS[tank].name.toLowerCase(), 'tank');

export const tireText = ({ tires, fireproofWheels, reinforcedWheels }: Design): string =>
  words(fireproofWheels && 'FP', reinforcedWheels && 'reinforced', TIRE_WORDS[tires]);

export const armorText = ({ armorType, armorOption }: Design): string =>
  words(
    armorOption !== 'none' && armorOption.toUpperCase(),
    (armorType !== 'normal' || armorOption === 'none') && ARMOR_TYPES[armorType].code,
    'Armor',
  );

export const armorPoints = ({ armor, vehicle }: Design): string =>
  SIDES.filter((side) => armor[side] || ARMORED_SIDES[vehicle].includes(side))
    .map((side) => side.charAt(0).toUpperCase() + armor[side])
    .join(', ');

function guardClauses({ wheelGuards, vehicle }: Design): string[] {
  const { names } = WHEELS[vehicle];
  return [...new Set(wheelGuards)].filter(Boolean).map((points) => {
    const guarded = names.filter((_, i) => wheelGuards[i] === points);
    const all = vehicle === 'car' ? 'all four' : 'both';
    const wheels = guarded.length > 1 ? 'wheels' : 'wheel';
    return `wheelguards [${points}] on ${guarded.length === names.length ? all : listed(guarded)} ${wheels}`;
  });
}

export function equipmentClauses(design: Design): string[] {
  const { equipment, collisionSpikes, luxuryDollars, luxuryNote } = design;
  const clauses: Optional[] = [
    ...EQUIPMENT_IDS.map((id) => plural(equipment[id] ?? 0, EQUIPMENT[id].name)),
    collisionSpikes.length > 0 && `collision spikes ${listed(collisionSpikes)}`,
    ...guardClauses(design),
    ...design.houseItems.map(
      (item) => `house item (${words(oneLine(item.name), dollars(item.dollars))}, ${item.lb} lb, ${item.cf} cf)`,
    ),
    luxuryDollars > 0 && `luxury fittings (${words(oneLine(luxuryNote), dollars(luxuryDollars))})`,
  ];
  return clauses.filter((clause) => clause !== false);
}

function partClauses({ design, figures }: Build): Optional[] {
  const { drivetrain, suspension, vehicle } = design;
  const wheel = `[${figures.wheelHits}]`;
  return [
    bodyText(design),
    (vehicle === 'car' || drivetrain !== 'rwd') && DRIVETRAINS[drivetrain].code,
    suspension !== 'basic' && `${SUSPENSIONS[suspension].name} suspension`,
    `${tireText(design)} ${wheel}`,
    ...design.engines.map(
      (engine, i) => `${engineText(engine)} [${i ? engineHits(engine, vehicle) : figures.engineHits}]`,
    ),
    `${tankText(design)} [${figures.tankHits}]`,
    'driver',
    plural(design.gunners, 'gunner'),
    plural(design.passengers, 'passenger'),
    ...writeWeapons(design),
    ...design.spares.map((place) => words('spare tire', wheel, place !== 'inside' && `${place} (external)`)),
    ...equipmentClauses(design),
  ];
}

function performanceText({ design: { ac }, figures }: Build): string {
  const { sr, topSpeed, overdriveSpeed, maxAc, mpg } = figures;
  const hasOverdrive = overdriveSpeed !== undefined;
  return [
    `SR ${sr}`,
    words(`TS ${topSpeed}`, hasOverdrive && `(${overdriveSpeed} w/overdrive)`),
    `AC ${ac} (${words(hasOverdrive && `${overdriveAcceleration(ac).value} w/overdrive,`, `max ${maxAc}`)})`,
    `${mpg} mpg@${Math.min(MILEAGE.atMph, topSpeed)}`,
  ].join(', ');
}

/** The design in the book's notation. */
export function writeStatBlock(build: Build): string {
  const { design, figures, maxLoadLb } = build;
  const name = oneLine(design.name);
  return words(
    name && `${name} -`,
    `${partClauses(build).filter(Boolean).join(', ')}.`,
    `${performanceText(build)}.`,
    `${armorText(design)}: ${armorPoints(design)}.`,
    figures.cargoCf ? `Cargo ${figures.cargoCf} cf. Max load ${maxLoadLb} lb.` : 'No cargo.',
    `${dollars(figures.dollars)}, ${figures.lb < 10000 ? figures.lb : figure(figures.lb)} lb.`,
    `Legality ${figures.legality}.`,
  );
}
