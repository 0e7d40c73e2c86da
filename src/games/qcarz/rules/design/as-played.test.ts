import { expect, test } from 'vitest';
import { readOne } from '../../../../../tests/support/qcarz-pastes';
import { writeStatBlock } from '../notation/write';
import { BOOK_VEHICLES, listedCar } from '../vehicle/book-vehicles';
import { STOCK_CARS, STOCK_IDS } from '../vehicle/stock-cars';
import { asPlayed } from './as-played';
import { canCarry, cfAsCargo } from './carrying';
import { BLANK_DESIGN } from './design';

const JACKAL = STOCK_CARS['jackal-qf'];

test('the Jackal QF is played and written as printed under any name, with its recalculation beside it', () => {
  const played = asPlayed({ ...JACKAL, name: 'Rusty' });
  expect(writeStatBlock(played)).toMatch(/^Rusty - .*SR 5\.5, TS 109, .*Max load 465 lb\. \$19,690, 4477 lb\./);
  expect(played.stock.rebuilt.figures).toMatchObject({ topSpeed: 89, sr: 5.25, dollars: 19158 });
});

test('one more point of armor makes it a new design, with recalculated figures', () => {
  const played = asPlayed({ ...JACKAL, armor: { ...JACKAL.armor, top: 10 } });
  expect([played.stock, played.figures.sr]).toEqual([undefined, 5.25]);
});

test.each(STOCK_IDS)('a copy of the %s, pasted from its stat block, joins a fight as the stock car does', (id) => {
  const { design } = readOne(writeStatBlock(asPlayed(STOCK_CARS[id])));
  const { vehicle } = listedCar('saved-1', 'Your designs', asPlayed(design));
  expect(vehicle).toEqual(BOOK_VEHICLES.find((listed) => listed.id === id).vehicle);
});

test.each([
  ['igo', 80 + 8 + 12],
  ['stiletto', 35 + 3.5 + 6],
  ['cupola', 280 + 28 + 12 + 150],
])('as cargo the %s takes %d cf', (id, cf) => expect(cfAsCargo(asPlayed(STOCK_CARS[id])).value).toBe(cf));

test('carrying the 44.5 cf, 1,045 lb Stiletto takes both the space and the load', () => {
  const van = asPlayed(BLANK_DESIGN);
  const carries = (cargoCf, maxLoadLb) =>
    canCarry({ ...van, figures: { ...van.figures, cargoCf }, maxLoadLb }, asPlayed(STOCK_CARS.stiletto));
  expect([carries(45, 1045), carries(44, 1045), carries(45, 1044)]).toEqual([true, false, false]);
});
