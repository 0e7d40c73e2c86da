import { vehicleFromDesign } from '../../src/games/qcarz/rules/vehicle/from-design';
import { PRINTED_FIGURES } from '../../src/games/qcarz/rules/vehicle/printed-figures';
import { STOCK_CARS } from '../../src/games/qcarz/rules/vehicle/stock-cars';
import { vehicleFromTraffic } from '../../src/games/qcarz/rules/vehicle/from-traffic';
import { allParts } from '../../src/games/qcarz/rules/vehicle/vehicle';
import { played } from './table';

/** An undamaged stock car, with any changes to its design, or a piece of traffic. */
export const vehicle = (id, changes = {}) =>
  id in STOCK_CARS ? vehicleFromDesign({ ...STOCK_CARS[id], ...changes }, PRINTED_FIGURES[id]) : vehicleFromTraffic(id);

/** Runs a procedure on exactly these dice, and gives back what it said. */
export const play = (procedure, ...dice) => played(procedure, ...dice).said;

/** The hits left on every part that has lost any. */
export const hurt = (vehicle) =>
  Object.fromEntries(
    allParts(vehicle)
      .filter(({ hits, full }) => hits < full)
      .map(({ name, hits }) => [name, hits]),
  );
