import { expect, it } from 'vitest';
import { buildOf } from './build';
import { armorOf, BLANK_DESIGN } from './design';
import { armorRoom, spreadArmor } from './fit-armor';
import { STOCK_CARS, STOCK_IDS } from '../vehicle/stock-cars';

it('the unarmored Blue Fury has weight for 200 points, so its 203 are 3 too many', () => {
  expect(armorRoom(buildOf({ ...STOCK_CARS['blue-fury'], armor: armorOf() }))).toBe(200);
  expect(armorRoom(buildOf(STOCK_CARS['blue-fury']))).toBe(-3);
});

it.each(STOCK_IDS)(
  'fitting the %s’s armor leaves it within weight, too full for another point and even-sided',
  (id) => {
    for (const design of [STOCK_CARS[id], { ...STOCK_CARS[id], armor: armorOf() }]) {
      const armor = spreadArmor(design, armorRoom(buildOf(design)));
      expect(buildOf({ ...design, armor }).freeLb).toBeGreaterThanOrEqual(0);
      expect(buildOf({ ...design, armor: { ...armor, front: armor.front + 1 } }).freeLb).toBeLessThan(0);
      expect(armor.left).toBe(armor.right);
    }
  },
);

it('a budget stops the armor before the weight does', () => {
  // The blank car costs $5,550, and a point $15.
  expect(armorRoom(buildOf(BLANK_DESIGN), 5710)).toBe(10);
  expect(armorRoom(buildOf(BLANK_DESIGN), 5000)).toBe(0);
});

it('a motorcycle is armored only at the front, back and under', () => {
  expect(spreadArmor({ ...STOCK_CARS.stiletto, armor: armorOf() }, 23)).toEqual(armorOf(11, 0, 0, 8, 0, 4));
});

it('no more armor comes off than there is', () => {
  expect(armorRoom(buildOf({ ...BLANK_DESIGN, passengers: 30, armor: armorOf(4) }))).toBe(-4);
});
