import { dollars, figure } from '@/core/format';
import { roundNearest } from '@/core/round';
import type { Build } from './build';
import { CARGO } from './parts/cargo';
import type { Figures } from '../vehicle/printed-figures';

interface Comparison {
  readonly label: string;
  readonly printed: string;
  readonly rebuilt: string;
  readonly agrees: boolean;
}

const LABELS: Readonly<Record<keyof Figures, readonly [label: string, unit?: string]>> = {
  dollars: ['Cost'],
  lb: ['Weight', ' lb'],
  sr: ['SR'],
  topSpeed: ['Top speed', ' mph'],
  overdriveSpeed: ['Top speed in overdrive', ' mph'],
  maxAc: ['Maximum acceleration'],
  mpg: ['Mileage', ' mpg'],
  legality: ['Legality'],
  cargoCf: ['Cargo space', ' cf'],
  cargoLb: ['Cargo load', ' lb'],
  wheelHits: ['Wheel hits'],
  engineHits: ['Engine hits'],
  tankHits: ['Tank hits'],
};

/** Each printed figure beside the one that the parts give. One printed with decimals is compared at that precision. */
export function compareFigures(printed: Partial<Figures>, build: Build): Comparison[] {
  const { bill, figures, exactMpg, maxLoadLb } = build;
  const cargoCf = Math.max(0, bill.freeCf);
  const exact: Partial<Figures> = { ...bill.total, mpg: exactMpg, cargoCf, cargoLb: cargoCf * CARGO.loadLb };
  return (Object.keys(LABELS) as (keyof Figures)[]).flatMap((key) => {
    const claimed = printed[key];
    if (claimed === undefined) return [];
    const [label, unit = ''] = LABELS[key];
    const decimals = String(claimed).split('.')[1]?.length;
    const precise = exact[key];
    const rebuilt = decimals && precise !== undefined ? roundNearest(precise, 10 ** -decimals) : figures[key];
    const text = (value: number): string => (key === 'dollars' ? dollars(value) : figure(value) + unit);
    // The rule adds unused weight to the load, and the book's own designs never do. Either is right.
    const agrees = claimed === rebuilt || (key === 'cargoLb' && claimed === maxLoadLb);
    return {
      label,
      printed: text(claimed),
      rebuilt: rebuilt === undefined ? 'none' : text(agrees ? claimed : rebuilt),
      agrees,
    };
  });
}
