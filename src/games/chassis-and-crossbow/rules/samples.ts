import { billOf } from './bill';
import { BLANK_DESIGN, crewMember, NO_ARMOR } from './blank-design';
import type { Design } from './design';
import { SAMPLES, type Sample } from './printed-samples';

const withoutEngine = ({ body, gallons, crew, mounted, hasRollCage = false, armor }: Sample): Design => ({
  ...BLANK_DESIGN,
  body,
  gallons,
  crew: [crewMember('driver'), ...crew.map(crewMember)],
  mounted,
  hasRollCage,
  armor: { ...NO_ARMOR, ...armor },
});

/** The engine's price and weight are what the printed totals leave once every other part is paid for. */
export function sampleDesign(sample: Sample): Design {
  const { cubicInches, accelerationMph, topMph, mpg = 0, isTuned = false } = sample;
  const engineless = withoutEngine(sample);
  const rest = billOf(sample.isMountUnpaid ? { ...engineless, mounted: [] } : engineless);
  const left = { cost: sample.cost - rest.cost, weightLb: sample.weightLb - rest.weightLb };
  return { ...engineless, engine: { ...left, cubicInches, spaces: 0, mpg, accelerationMph, topMph, isTuned } };
}

export const STOCK_DESIGNS = Object.entries(SAMPLES).map(([id, sample]) => ({
  id,
  name: sample.name,
  design: sampleDesign(sample),
}));

/** The book's totals for an untouched sample, where they are not what its parts come to. */
export function printedTotals(design: Design): Pick<Sample, 'cost' | 'weightLb'> | undefined {
  return Object.values(SAMPLES).find(({ isMountUnpaid }, i) => isMountUnpaid && STOCK_DESIGNS[i]?.design === design);
}

export const weightOf = (design: Design): number => (printedTotals(design) ?? billOf(design)).weightLb;
