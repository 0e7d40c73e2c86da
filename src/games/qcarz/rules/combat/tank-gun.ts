import { d10 } from '@/core/dice';

/** The main battle tank's. No design can buy one. */
export const TANK_GUN = {
  id: 'tank-gun',
  name: '120 mm tank gun',
  toHit: 13,
  damage: d10(25, 30),
  reloadRounds: 1,
} as const;
