import { roundDown, sum } from '@/core/round';
import { ARMORED_SIDES, armorPoint } from './parts/armor';
import type { Build } from './build';
import { armorOf, type Design } from './design';
import type { Side } from '../vehicle/sides';

/** Ours, not a rule: about how the book's own cars share out their armor. */
const SHARES = armorOf(11, 7, 7, 8, 3, 4);

/** The points that the free weight and the budget still allow, or, if negative, that must come off to make weight. */
export function armorRoom({ design, bill, freeLb }: Build, budgetDollars: number | null = null): number {
  const point = armorPoint(design.cf, design.armorType, design.armorOption);
  const byWeight = roundDown(freeLb / point.lb);
  const byBudget = roundDown(((budgetDollars ?? Infinity) - bill.total.dollars) / point.dollars);
  return Math.max(0 - sum(Object.values(design.armor)), Math.min(byWeight, Math.max(0, byBudget)));
}

/** Adds points where the armor is thinnest for its side, or takes them from where it is thickest. */
export function spreadArmor(design: Design, points: number): Design['armor'] {
  const armor = { ...design.armor };
  const step = Math.sign(points);
  const need = (side: Side): number => (-step * armor[side]) / SHARES[side];
  for (let left = Math.abs(points); left > 0; left--) {
    const open = ARMORED_SIDES[design.vehicle].filter((side) => armor[side] + step >= 0);
    // An odd last point would leave the car lopsided.
    const isFlank = (side: Side): boolean => side === 'left' || side === 'right';
    const even = left === 1 && armor.left === armor.right ? open.filter((side) => !isFlank(side)) : [];
    const [side] = (even.length ? even : open).sort((a, b) => need(b) - need(a));
    if (side) armor[side] += step;
  }
  return armor;
}
