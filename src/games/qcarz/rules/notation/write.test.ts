import fc from 'fast-check';
import { expect, it } from 'vitest';
import { buildOf } from '../design/build';
import { BLANK_DESIGN, type Design } from '../design/design';
import { anyDesign } from '../../../../../tests/support/qcarz-designs';
import { STOCK_CARS } from '../vehicle/stock-cars';
import { readPaste } from './read';
import { writeStatBlock } from './write';

const write = (design: Design) => writeStatBlock(buildOf(design));
const readsBack = (design: Design) => {
  const assumed = design.engines.length > 1 ? [expect.stringContaining('engines')] : [];
  const blocks = [{ value: { design, unread: [], assumed, disagreements: [] } }];
  expect(readPaste(write(design))).toEqual({ value: { blocks, skipped: '' } });
};

it('the Jackhammer is written in the book’s order', () => {
  expect(write(STOCK_CARS.jackhammer)).toBe(
    'Jackhammer - 230 cf. standard body, RWD, regular tires [11], 300 hp HO engine [22], 20 gallon tank [4], ' +
      'driver, gunner, C60 [7] front (12 regular, 12 AP), MD [2] back (8), AI targeting computer. ' +
      'SR 5.25, TS 129, AC 5 (max 14), 14 mpg@65. SLO Armor: F50, L35, R35, B35, T5, U19. ' +
      'Cargo 29 cf. Max load 453 lb. $71,596, 6652 lb. Legality 6.',
  );
});

it.each([
  ['hw4000', '3 linked OJs w/ACFO [3] left, right and back (3|2|3), 5 OTRS R120s [1] in hidden turret'],
  ['cupola', '14 R120s [1] in hidden turret (7 linked pairs)'],
  ['zemon-f1', '800 hp Twin-Turbocharged EX engine [27]'],
  ['cowboy', 'TS 123 (141 w/overdrive), AC 8 (4 w/overdrive, max 16)'],
  ['stiletto', 'Normal Armor: F12, B12, U10. No cargo.'],
] as const)('the %s has “%s”', (id, text) => expect(write(STOCK_CARS[id])).toContain(text));

it('every stock design reads back as written', () => Object.values(STOCK_CARS).forEach(readsBack));

it.each(['', 'Mk. 2 - GT, SR 3 -', '<img src=x>', '"Beast" 🚗', '50 cf cheap body', 'Ｎｏ．½ – café', '> 5', '```'])(
  'a car named “%s” keeps its name',
  (name) => readsBack({ ...BLANK_DESIGN, name }),
);

it.each([
  'Bob’s $5 horn',
  "Bob's $5 horn",
  'horn ($5), *loud*',
  ':) [x]',
  'a 50 cf cheap body, laser front',
  '½ — x_y',
])('a note reading “%s” stays as typed', (note) => {
  const houseItems = [{ name: note, dollars: 120, lb: 3, cf: 0.5 }];
  readsBack({ ...BLANK_DESIGN, houseItems, luxuryDollars: 1600, luxuryNote: note });
});

it('any design, legal or not, reads back as written', () => {
  fc.assert(fc.property(anyDesign, readsBack), { numRuns: 200 });
});
