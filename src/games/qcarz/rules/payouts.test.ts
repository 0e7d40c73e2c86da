import { expect, test } from 'vitest';
import { take } from './payouts';

// prettier-ignore
test.each([
  ['a hunter who kills an Igo and a Jackal', 11_734, 'hunter', { kills: 3778 + 19_690 }],
  ['an Igo that escapes', 56_222, 'runner', { ownCar: 3778, escaped: true }],
  ['an Igo that kills a Blue Fury and escapes', 79_528, 'runner', { ownCar: 3778, escaped: true, killedHunter: true, rivalCar: 46_612 }],
  ['a db405 that escapes', 0, 'runner', { ownCar: 70_999, escaped: true }],
  ['a db405 that kills a Blue Fury and escapes', 23_306, 'runner', { ownCar: 70_999, escaped: true, killedHunter: true, rivalCar: 46_612 }],
  ['a runner who dies', 0, 'runner', { ownCar: 3778, escaped: false }],
  ['a Jackal that kills all 20 civilians', 54_310, 'rampage-finished', { ownCar: 19_690, civilians: 20 }],
  ['a villain who flees after 12', 3000, 'rampage-fled', { civilians: 12 }],
  ['each of two police who stop a Jackal after 12', 16_690, 'rampage-police', { rivalCar: 19_690, civilians: 12, police: 2 }],
  ['a derby winner promised $5,000', 5000, 'derby', { prize: 5000 }],
  ['a Blue Fury that wins the Tour and kills a Jackal', 107_004, 'tour', { ownCar: 46_612, kills: 19_690 }],
  ['5.5 cf of goods at $400', 2200, 'wasteland', { pricePerCf: 400, goodsCf: 5.5 }],
  ['a Jackal that out-tilts a Blue Fury', 269_220, 'tilting', { ownCar: 19_690, rivalCar: 46_612 }],
  ['a runner who delivers three passengers', 45_000, 'border-runner', { survivors: 3 }],
  ['stopping a runner with two passengers alive and one dead', 35_000, 'border-guard', { survivors: 2, dead: 1 }],
])('the take for %s is %d dollars', (_, paid, role, outcome) => {
  expect(take(role, { killedHunter: false, ...outcome }).paid.value).toBe(paid);
});

test('the dearer car wins nothing by tilting, though the formula gives a loss', () => {
  expect(take('tilting', { ownCar: 46_612, rivalCar: 19_690 })).toMatchObject({
    formula: -269_220,
    paid: { value: 0 },
  });
});

test('a db405 that escapes is $10,999 down by the formula, which a bounty does not have to cover', () => {
  const escape = { ownCar: 70_999, escaped: true, killedHunter: false, rivalCar: 46_612 };
  expect(take('runner', escape)).toMatchObject({ formula: -10_999, paid: { value: 0 } });
  expect(take('runner', { ...escape, killedHunter: true })).toMatchObject({ formula: 12_307, paid: { value: 23_306 } });
});
