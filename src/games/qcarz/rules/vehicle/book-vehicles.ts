import type { Design } from '../design/design';
import { vehicleFromDesign } from './from-design';
import { PRINTED_FIGURES, type Figures } from './printed-figures';
import { STOCK_CARS, STOCK_IDS } from './stock-cars';
import { TRAFFIC_IDS, vehicleFromTraffic } from './from-traffic';
import type { Vehicle } from './vehicle';

interface Designed {
  readonly design: Design;
  /** Those that it is played by. */
  readonly figures: Figures;
}

export interface Listed {
  readonly id: string;
  readonly group: string;
  readonly vehicle: Vehicle;
  /** Traffic has none. */
  readonly designed?: Designed;
}

export const listedCar = (id: string, group: string, { design, figures }: Designed): Listed => ({
  id,
  group,
  vehicle: vehicleFromDesign(design, figures),
  designed: { design, figures },
});

/** A record sheet for everything in the handbook. Stock cars keep their printed figures. */
export const BOOK_VEHICLES: readonly Listed[] = [
  ...STOCK_IDS.map((id) => listedCar(id, 'Stock', { design: STOCK_CARS[id], figures: PRINTED_FIGURES[id] })),
  ...TRAFFIC_IDS.map((id) => ({ id, group: 'Traffic', vehicle: vehicleFromTraffic(id) })),
];
