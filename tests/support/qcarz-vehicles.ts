import { vehicleFromDesign } from '../../src/games/qcarz/rules/vehicle/from-design';
import { PRINTED_FIGURES } from '../../src/games/qcarz/rules/vehicle/printed-figures';
import { run } from '../../src/core/procedure';
import { STOCK_CARS } from '../../src/games/qcarz/rules/vehicle/stock-cars';
import { vehicleFromTraffic } from '../../src/games/qcarz/rules/vehicle/from-traffic';
import { allParts } from '../../src/games/qcarz/rules/vehicle/vehicle';

/** An undamaged stock car, with any changes to its design, or a piece of traffic. */
export const vehicle = (id, changes = {}) =>
  id in STOCK_CARS ? vehicleFromDesign({ ...STOCK_CARS[id], ...changes }, PRINTED_FIGURES[id]) : vehicleFromTraffic(id);

/** Runs a procedure on exactly these dice, and gives back what it said. */
export function play(procedure, ...dice) {
  const { question, used, remarks } = run(procedure, dice);
  if (question) throw new Error(`It also asks: ${question.prompt}`);
  if (used.length < dice.length) throw new Error(`It took only ${used.length} of the dice`);
  return remarks.map(({ text }) => text).join(' ');
}

/** The hits left on every part that has lost any. */
export const hurt = (vehicle) =>
  Object.fromEntries(
    allParts(vehicle)
      .filter(({ hits, full }) => hits < full)
      .map(({ name, hits }) => [name, hits]),
  );
