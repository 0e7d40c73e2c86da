import { roundDown, roundUp } from '@/core/round';
import { defineSwitch, type Reading } from '@/core/switches';
import { rolled, type Damage } from './damage';
import { HAND_WEAPONS } from './weapons';

export type PikeUse = 'thrust' | 'set' | 'charge';

export const SET = { toHit: 7, damage: rolled(2) };
export const CHARGE = { toHit: 8, mphPerDie: 25, mostDice: 3, breaksAboveMph: 50 } as const;

export const PIKE_DICE = defineSwitch({
  game: 'chassis-and-crossbow',
  ruling: 'pike-dice',
  title: 'Pike charge',
  readings: {
    full: 'One die for each full 25 mph; a slower charge does the pike’s usual 1–3.',
    begun: 'One die for each 25 mph or part of it.',
  },
  standard: 'full',
});

export interface PikeBlow {
  readonly toHit: number;
  readonly damage: Damage;
  readonly breaks: boolean;
}

export function pikeBlow(use: PikeUse, collisionMph: number, reading: Reading<typeof PIKE_DICE>): PikeBlow {
  const { toHit, damage } = HAND_WEAPONS.pike;
  if (use !== 'charge') return { ...(use === 'set' ? SET : { toHit, damage }), breaks: false };
  const dice = Math.min(CHARGE.mostDice, (reading === 'full' ? roundDown : roundUp)(collisionMph / CHARGE.mphPerDie));
  return { toHit: CHARGE.toHit, damage: dice ? rolled(dice) : damage, breaks: collisionMph > CHARGE.breaksAboveMph };
}
