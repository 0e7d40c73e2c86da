import { dollars, figure } from '@/core/format';
import { defineTable } from '@/core/table';
import { BODIES } from '@/games/car-wars/rules/bodies';
import { billOf, tireCount } from '../rules/bill';
import { type Mounted } from '../rules/design';
import { facesOf, handlingClass } from '../rules/bodywork';
import { brokenLimits, BUDGET_DOLLARS } from '../rules/limits';
import { MOUNTS } from '../rules/mounts';
import { SAMPLES, type Sample, type SampleId } from '../rules/printed-samples';
import { sampleDesign } from '../rules/samples';
import { ARMAMENTS } from '../rules/weapons';

const ROWS = Object.entries(SAMPLES).map(([id, sample]) => ({ id, ...sample }));

export const SAMPLE_TABLE = defineTable({
  id: 'samples',
  caption: 'The nine samples, as printed',
  rows: ROWS,
  columns: [
    { head: 'Vehicle', cell: ({ id, name }) => `[${name}](rule:${id})` },
    { head: 'Body', cell: ({ body }) => BODIES[body].name },
    { head: 'Price', cell: ({ cost }) => dollars(cost) },
    { head: 'Over the cap', cell: ({ cost }) => (cost > BUDGET_DOLLARS ? dollars(cost - BUDGET_DOLLARS) : '—') },
    { head: 'Top mph', cell: ({ topMph }) => topMph },
    { head: 'Range, miles', cell: ({ mpg, gallons }) => (mpg ? mpg * gallons : 'Not given') },
  ],
});

export const ENGINE_TABLE = defineTable({
  id: 'engines',
  caption: 'Engines worked back from the samples (our inference, not published figures)',
  rows: ROWS.map((sample) => ({ sample: sample.name, ...sampleDesign(sample).engine })).toSorted(
    (a, b) => a.cubicInches - b.cubicInches,
  ),
  columns: [
    { head: 'Sample', cell: ({ sample }) => sample },
    { head: 'cu. in.', cell: ({ cubicInches }) => cubicInches },
    { head: 'Cost', cell: ({ cost }) => dollars(cost) },
    { head: 'lb', cell: ({ weightLb }) => weightLb },
    { head: 'MPG', cell: ({ mpg }) => mpg || '—' },
  ],
});

function mountedText({ mount, facing, weapon }: Mounted): string {
  const fitting = MOUNTS[mount].name.toLowerCase();
  if (weapon === 'empty') return `Empty ${fitting} ${facing}`;
  return `${ARMAMENTS[weapon].name} (${fitting}${mount === 'ring' ? '' : ` ${facing}`})`;
}

function armorText(sample: Sample): string {
  if (!Object.keys(sample.armor).length) return 'None';
  return facesOf(sample)
    .map((face) => `${face.charAt(0).toUpperCase()}${sample.armor[face] ?? 0}`)
    .join(', ');
}

const crewText = ({ crew }: Sample): string => ['Driver', ...crew].join(', ');
const fuelSystem = ({ isTuned }: Sample): string => (isTuned ? 'multi-barrel carburetor' : 'carburetor');
const tiresOf = ({ body }: Sample): number => tireCount({ body, sidecar: 'none' });

/** Where a card's figure is our correction of the printed one. */
const ERRATA: Readonly<Partial<Record<SampleId, { readonly crew?: string; readonly armor?: string }>>> = {
  skycharge: { crew: '[](ruling:skycharge-passengers)' },
  ferret: { armor: '[](ruling:ferret-armor)' },
};

/** The Ferret's back armor is printed under the letter that means the right side of a car. */
const PRINTED_ARMOR: Readonly<Partial<Record<SampleId, string>>> = { ferret: 'F5, R4' };

export function sampleStats(id: SampleId): Record<string, string> {
  const sample = SAMPLES[id];
  const { crew = '', armor = '' } = ERRATA[id] ?? {};
  return {
    Price: dollars(sample.cost),
    Weight: `${figure(sample.weightLb)} lb`,
    Body: BODIES[sample.body].name,
    'Top speed': `${sample.topMph} mph`,
    Acceleration: `${sample.accelerationMph} mph`,
    HC: String(handlingClass(sample)),
    'Metal armor': armorText(sample) + armor,
    Weapons: sample.mounted.map(mountedText).join('; ') || 'None',
    Crew: crewText(sample) + crew,
    Engine: `${sample.cubicInches} cu. in., ${fuelSystem(sample)}`,
    'Economy tank': `${sample.gallons} gallons`,
    'Base MPG': String(sample.mpg ?? 'Not given'),
    Tires: `${tiresOf(sample)} standard`,
    ...(sample.hasRollCage && { Equipment: 'Roll cage' }),
  };
}

export function sampleNotation(id: SampleId): string {
  const sample = SAMPLES[id];
  const parts = [
    BODIES[sample.body].name,
    `${sample.cubicInches} cu. in. engine`,
    fuelSystem(sample),
    `${sample.gallons}-gallon Economy gas tank`,
    `${tiresOf(sample)} standard tires`,
    crewText(sample).toLowerCase(),
    ...sample.mounted.map(mountedText),
    ...(sample.hasRollCage ? ['roll cage'] : []),
  ];
  const mpg = sample.mpg ? ` Base MPG ${sample.mpg}.` : '';
  const driving = `Accel. ${sample.accelerationMph}. Top speed ${sample.topMph}. HC ${handlingClass(sample)}.${mpg}`;
  return `${sample.name} - ${parts.join(', ')}. Metal armor: ${PRINTED_ARMOR[id] ?? armorText(sample)}. ${driving} ${figure(sample.weightLb)} lbs., ${dollars(sample.cost)}.`;
}

/** What the garage finds wrong with a sample, as a sentence or two. */
export function sampleVerdict(id: SampleId): string {
  const design = sampleDesign(SAMPLES[id]);
  const bill = billOf(design);
  const faults = brokenLimits(design, bill).map(({ text }) => text);
  return (
    faults.join(' ') || `Within the limits, with ${dollars(BUDGET_DOLLARS - bill.cost)} left for weapons and gear.`
  );
}
