import type { Cite } from '@/core/cite';
import { d6, type Dice } from '@/core/dice';
import { capitalized } from '@/core/format';
import { roll, rollPool, type Procedure } from '@/core/procedure';
import { DEFENCE_DICE } from '../combat/armour';
import { EXPLOSION_DICE, FIRE_DICE } from '../combat/engine-damage';
import { HIT_DIE_ORDERS, resolveHit, type Attack, type Hit } from '../combat/hit';
import { TWO_TIRES_ATTACK } from '../driving/steering';
import type { LowestSuccess } from '../successes';
import type { Card } from '../vehicle/card';
import { NITRO_DICE } from '../vehicle/upgrade-bonuses';
import { afterHit, struckOf } from './hits';
import type { Happened, Mishap } from './race';

// prettier-ignore
const MISHAPS: Readonly<Record<Mishap, { name: string; attack: Attack; dice: Dice; cite: Cite }>> = {
  nitroglycerine: { name: 'nitroglycerine attacks the engine', attack: 'engine', dice: d6(NITRO_DICE), cite: 'rule:upgrades' },
  'two-tires': { name: 'running on two tires attacks them', attack: 'tires', dice: TWO_TIRES_ATTACK, cite: 'rule:hazard-results' },
  fire: { name: 'the fire attacks all that is inside', attack: 'inside', dice: d6(FIRE_DICE), cite: 'ruling:own-fire' },
  explosion: { name: 'the explosion attacks every location', attack: 'inside', dice: d6(EXPLOSION_DICE), cite: 'ruling:own-fire' },
};

/** Asks for the attack, and then for each die that the damage calculator would. */
export function* suffer(card: Card, mishap: Mishap, lowest: LowestSuccess): Procedure<Happened> {
  const { name, attack, dice, cite } = MISHAPS[mishap];
  const damage = yield* rollPool(mishap, `${capitalized(name)}.`, cite, dice, lowest);
  let rolled: Hit['rolled'] = {};
  for (;;) {
    const outcome = resolveHit({ attack, damage, rolled, wet: card.wet }, struckOf(card, 'front'));
    const die = outcome.awaited;
    const hazard = outcome.hazard.value ? `, hazard ${outcome.hazard.value}` : '';
    if (!die) return afterHit(card, 'front', outcome, `${name}, for ${damage} damage${hazard}.`);
    const value = yield* die.endsWith('-defence')
      ? rollPool(die, `${HIT_DIE_ORDERS[die]}.`, 'rule:damage-locations', d6(DEFENCE_DICE), lowest)
      : roll(die, `${HIT_DIE_ORDERS[die]}.`, 'rule:engine-damage', d6(1));
    rolled = { ...rolled, [die]: value };
  }
}
