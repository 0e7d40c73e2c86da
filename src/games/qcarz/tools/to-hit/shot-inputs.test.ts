import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bandOf } from '@/core/bands';
import { readLink, writeLink } from '@/core/link';
import { STOCK_CARS, STOCK_IDS } from '../../rules/vehicle/stock-cars';
import { toHit } from '../../rules/combat/to-hit';
import { readCombatant } from './combatant';
import { designText } from './combatant-text';
import { rangeButtons, SPEED_BUTTONS } from './shot-bands';
import { shotOf, swapped, TO_HIT } from './shot-inputs';
import { STOCK_COMBATANTS } from './stock-combatants';

const read = (query) => readLink(TO_HIT, new URLSearchParams(query));

function anyValue(field) {
  if (field.kind === 'choice') return fc.constantFrom(...field.options.map(({ value }) => value));
  if (field.kind === 'number') return fc.integer({ min: field.min, max: Math.min(field.max, 400) });
  return field.kind === 'flag' ? fc.boolean() : fc.constantFrom('', ...STOCK_IDS);
}
const anyInputs = fc.record(
  Object.fromEntries(Object.entries(TO_HIT.fields).map(([key, field]) => [key, anyValue(field)])),
);

test('any shot comes back whole from its link', () => {
  fc.assert(
    fc.property(anyInputs, (values) => {
      expect(read(writeLink(TO_HIT, { values, choices: {} }))).toMatchObject({ values, problems: [] });
    }),
  );
});

test('a stock car fills in its weapon, computer, size and profile, unless the link says otherwise', () => {
  expect(read('shooter=jackhammer&target=Blue Fury').values).toMatchObject({
    weapon: 'c60',
    computer: 'ai',
    'target-cf': 150,
    profile: 'low',
  });
  expect(read('shooter=jackhammer&computer=none').values.computer).toBe('none');
  expect(read('target=stiletto').values.at).toBe('bike');
});

test('swapping twice gives the first shot again', () => {
  fc.assert(fc.property(anyInputs, (values) => void expect(swapped(swapped(values))).toEqual(values)));
});

test('a saved design travels in the link, whatever its name', () => {
  const text = designText({ ...STOCK_CARS.jackhammer, name: '<b>_&_*</b>' });
  expect(readCombatant(read(new URLSearchParams({ shooter: text })).values.shooter)).toEqual({
    name: '<b>_&_*</b>',
    kind: 'car',
    cf: 230,
    profile: 'standard',
    computer: 'ai',
    armaments: [
      { weapon: 'c60', load: 'regular' },
      { weapon: 'c60', load: 'ap' },
    ],
  });
  expect(read('shooter=car_NaN_low_ai__x').problems).toEqual([expect.stringContaining('Shooter has no car')]);
});

test('the lit range and speed buttons give the same answer as the exact figures', () => {
  const readings = { calledShots: 'replace', aiming: 'lenient' };
  const halves = (max) => fc.nat(max * 2).map((n) => n / 2);
  fc.assert(
    fc.property(anyInputs, halves(1100), halves(150), (values, yards, targetMph) => {
      const shot = { ...shotOf(values), yards, targetMph };
      const tapped = {
        ...shot,
        yards: bandOf(rangeButtons(shot), yards).sets,
        targetMph: bandOf(SPEED_BUTTONS, targetMph).sets,
      };
      const answer = ({ verdict, needed }) => (verdict === 'out-of-range' ? verdict : needed.value);
      expect(answer(toHit(tapped, readings))).toBe(answer(toHit(shot, readings)));
    }),
    { numRuns: 1000 },
  );
});

test('a flame-thrower’s buttons stop at its 60 yards', () => {
  const labels = rangeButtons(shotOf(read('weapon=ft').values)).map(({ label }) => label);
  expect(labels).toEqual(['Point-blank', '5–9', '10–14', '15–19', '20–29', '30–59', '60', '61+']);
});

test('the stock cars on offer are the showroom’s designs', () => {
  expect(STOCK_COMBATANTS).toEqual(Object.fromEntries(STOCK_IDS.map((id) => [id, designText(STOCK_CARS[id])])));
});
