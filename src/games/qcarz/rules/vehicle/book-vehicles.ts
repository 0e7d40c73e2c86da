import { vehicleFromDesign } from './from-design';
import { PRINTED_FIGURES } from './printed-figures';
import { STOCK_CARS, STOCK_IDS } from './stock-cars';
import { TRAFFIC_IDS, vehicleFromTraffic } from './from-traffic';
import type { Vehicle } from './vehicle';

export interface Listed {
  readonly id: string;
  readonly group: string;
  readonly vehicle: Vehicle;
}

/** A record sheet for everything in the handbook. Stock cars keep their printed figures. */
export const BOOK_VEHICLES: readonly Listed[] = [
  ...STOCK_IDS.map((id) => ({ id, group: 'Stock', vehicle: vehicleFromDesign(STOCK_CARS[id], PRINTED_FIGURES[id]) })),
  ...TRAFFIC_IDS.map((id) => ({ id, group: 'Traffic', vehicle: vehicleFromTraffic(id) })),
];
