import type { StockId } from './stock-cars';

/** The worked-out figures of a stat block. The book leaves the optional ones off some of its cars. */
export interface Figures {
  readonly dollars: number;
  readonly lb: number;
  readonly sr: number;
  readonly topSpeed: number;
  readonly overdriveSpeed?: number;
  readonly maxAc: number;
  readonly mpg: number;
  readonly legality?: number;
  readonly cargoCf?: number;
  readonly cargoLb?: number;
  readonly wheelHits?: number;
  readonly engineHits: number;
  readonly tankHits?: number;
}

/** As the book prints them, which is often not what the parts add up to. */
// prettier-ignore
export const PRINTED_FIGURES: Readonly<Record<StockId, Figures>> = {
  'blue-fury': { dollars: 46612, lb: 4342, sr: 3.75, topSpeed: 156, maxAc: 18, mpg: 20, legality: 2, cargoCf: 1, cargoLb: 15, wheelHits: 7, engineHits: 15, tankHits: 8 },
  igo: { dollars: 3778, lb: 2240, sr: 4.75, topSpeed: 96, maxAc: 15, mpg: 49, legality: 1, cargoCf: 15, cargoLb: 225, wheelHits: 4, engineHits: 7, tankHits: 4 },
  'jackal-qf': { dollars: 19690, lb: 4477, sr: 5.5, topSpeed: 109, maxAc: 13, mpg: 19, legality: 3, cargoCf: 31, cargoLb: 465, wheelHits: 8, engineHits: 21, tankHits: 4 },
  urbone: { dollars: 31493, lb: 4198, sr: 4, topSpeed: 90, maxAc: 17, mpg: 22, legality: 6, cargoCf: 5.5, cargoLb: 82.5, wheelHits: 7, engineHits: 18, tankHits: 4 },
  cowboy: { dollars: 36585, lb: 4449, sr: 4.5, topSpeed: 123, overdriveSpeed: 135, maxAc: 16, mpg: 19, legality: 6, wheelHits: 7, engineHits: 11, tankHits: 8 },
  dragon: { dollars: 42880, lb: 5795.5, sr: 4, topSpeed: 123, maxAc: 18, mpg: 11, legality: 3, cargoCf: 36, cargoLb: 540, wheelHits: 10, engineHits: 28, tankHits: 8 },
  turtle: { dollars: 55630, lb: 4199, sr: 3.75, topSpeed: 73, maxAc: 18, mpg: 29, legality: 3, cargoCf: 28.25, cargoLb: 423, wheelHits: 14, engineHits: 9, tankHits: 20 },
  db405: { dollars: 70999, lb: 3894, sr: 3, topSpeed: 116, maxAc: 21, mpg: 26, legality: 4, cargoCf: 11, cargoLb: 165, wheelHits: 6, engineHits: 11, tankHits: 8 },
  jackhammer: { dollars: 71596, lb: 6652, sr: 5.25, topSpeed: 129, maxAc: 15, mpg: 14.2, legality: 6, cargoCf: 29, cargoLb: 435, wheelHits: 11, engineHits: 22, tankHits: 4 },
  cupola: { dollars: 106382, lb: 8106, sr: 5.75, topSpeed: 101, maxAc: 12, mpg: 15.3, legality: 9, cargoCf: 8, cargoLb: 120, wheelHits: 14, engineHits: 18, tankHits: 4 },
  'zemon-f1': { dollars: 248250, lb: 4223, sr: 1, topSpeed: 207, maxAc: 27, mpg: 10, legality: 5, engineHits: 27 },
  hw4000: { dollars: 371525, lb: 14995, sr: 5.75, topSpeed: 120, maxAc: 11, mpg: 5, legality: 4, cargoCf: 10.5, cargoLb: 157.5, engineHits: 75 },
  stiletto: { dollars: 9870, lb: 1045, sr: 5, topSpeed: 149, maxAc: 15, mpg: 59, cargoCf: 0, wheelHits: 3, engineHits: 1, tankHits: 4 },
};
