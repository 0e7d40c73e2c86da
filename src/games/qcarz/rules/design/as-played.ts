import { PRINTED_FIGURES } from '../vehicle/printed-figures';
import { STOCK_CARS, STOCK_IDS, type StockId } from '../vehicle/stock-cars';
import { buildOf, type Build } from './build';
import { BLANK_DESIGN, type Design } from './design';
import { tidyDesign } from './tidy-design';

const PART_KEYS = (Object.keys(BLANK_DESIGN) as (keyof Design)[]).filter((key) => key !== 'name');

function isSame(one: unknown, other: unknown): boolean {
  if (!(one instanceof Object && other instanceof Object)) return one === other;
  return Object.keys({ ...one, ...other }).every((key) => isSame(Reflect.get(one, key), Reflect.get(other, key)));
}

/** The stock car that has exactly these parts. It stays that car when it is saved, renamed, shared or pasted. */
function stockIdOf(design: Design): StockId | undefined {
  const tidy = tidyDesign(design);
  return STOCK_IDS.find((id) => PART_KEYS.every((key) => isSame(STOCK_CARS[id][key], tidy[key])));
}

export interface Played extends Build {
  /** Only for a stock car, whose figures are then the printed ones. Its bill and working are still the parts'. */
  readonly stock?: { readonly id: StockId; readonly rebuilt: Build };
}

/** A design with the figures that it is played by: ruling:printed-cars. */
export function asPlayed(design: Design): Played {
  const rebuilt = buildOf(design);
  const id = stockIdOf(design);
  if (!id) return rebuilt;
  const printed = PRINTED_FIGURES[id];
  return {
    ...rebuilt,
    figures: { ...rebuilt.figures, ...printed },
    maxLoadLb: printed.cargoLb ?? rebuilt.maxLoadLb,
    stock: { id, rebuilt },
  };
}
