import fc from 'fast-check';
import { expect, it } from 'vitest';
import pastes from '../../../../../tests/pastes/qcarz.json';
import { readAll, readOne } from '../../../../../tests/support/qcarz-pastes';
import { PRINTED_BLOCKS } from '../vehicle/printed-blocks';
import { STOCK_CARS, STOCK_IDS } from '../vehicle/stock-cars';
import { readPaste } from './read';

it.each(pastes.cases)(
  '$kind reads as its clean twin, and names what it leaves out (%#)',
  ({ pasted, clean, leftOut }) => {
    const twins = clean.map(readOne);
    expect(twins.flatMap(({ problems }) => problems)).toEqual([]);
    const read = readAll(pasted);
    expect(read.map(({ design }) => design)).toEqual(twins.map(({ design }) => design));
    expect(read.flatMap(({ problems }) => problems)).toEqual(leftOut);
  },
);

it.each([
  ['2 linked MG30s front', '(10 each)', 'w/SHD'],
  ['260 hp', 'Turbocharged', 'HO', 'engine'],
  ['FP', 'reinforced', 'regular', 'tires'],
  ['MG50', '[4]', 'rear', '20 rounds'],
  ['spare tire', 'left', 'external'],
])('the words of a phrase may come in any order: %s %s %s', (...words) => {
  const read = (order) => readOne(`Van - 200 cf. standard body, 10 gallon tank, ${order.join(' ')}, driver. AC 5.`);
  const orders = fc.shuffledSubarray(words, { minLength: words.length });
  fc.assert(
    fc.property(orders, (order) => void expect(read(order)).toEqual(read(words))),
    { numRuns: 12 },
  );
  expect(read(words).problems.join()).not.toContain('“');
});

it('an unknown phrase between any two parts loses only itself', () => {
  const unknown = fc.constantFrom('fuzzy dice', 'rear ejector seat', '2 cup holders', 'sport seats', 'laser pointer');
  const property = fc.property(
    fc.constantFrom(...STOCK_IDS),
    unknown,
    fc.nat(),
    fc.constantFrom(', ', '\n'),
    (id, phrase, at, gap) => {
      const parts = PRINTED_BLOCKS[id].split(/, (?![^(]*\))/);
      parts.splice(1 + (at % (parts.length - 1)), 0, phrase);
      expect(readOne(parts.join(gap))).toMatchObject({ design: STOCK_CARS[id], problems: [`“${phrase}”`] });
    },
  );
  fc.assert(property, { numRuns: 60 });
});

it('a block damaged anywhere gives designs or a message, and never throws', () => {
  const scrap = fc.string({ unit: fc.constantFrom(...'0159 ,.()[]$|/x:\n\t'), maxLength: 6 });
  const property = fc.property(fc.constantFrom(...STOCK_IDS), fc.nat(400), fc.nat(9), scrap, (id, at, cut, put) => {
    const read = readPaste(PRINTED_BLOCKS[id].slice(0, at) + put + PRINTED_BLOCKS[id].slice(at + cut));
    expect(read.problem ?? read.value.blocks).not.toHaveLength(0);
  });
  fc.assert(property, { numRuns: 100 });
});
