import { changed, say, type Change } from '@/core/change';
import { isCoasting, usesOf, type Card } from '../vehicle/card';
import { memberOf } from '../vehicle/crew';
import { SMOKE_SECONDS } from '../vehicle/upgrade-bonuses';
import { UPGRADES, type UpgradeId } from '../vehicle/upgrades';
import { toCar, type Race } from './race';

export const spent = (card: Card, used: UpgradeId): Card => ({
  ...card,
  supplies: card.supplies.map(({ id, uses }) => ({ id, uses: id === used ? uses - 1 : uses })),
});

/** Why it cannot be used, in a word or two. */
export function supplyTrouble(card: Card, upgrade: UpgradeId): string | false {
  if (!usesOf(card, upgrade)) return 'Empty';
  if (upgrade !== 'nitroglycerine') return card.crew.every(({ killed }) => killed) && 'No crew';
  return isCoasting(card) ? 'Engine dead' : !memberOf(card.crew, 'driver') && 'No driver';
}

/** What is left on the road. Nitroglycerine is part of a second's driving instead. */
export const drop = (id: number, upgrade: Exclude<UpgradeId, 'nitroglycerine'>): Change<Race> =>
  toCar(id, (card) => {
    const { name, effect } = UPGRADES[upgrade];
    const trouble = supplyTrouble(card, upgrade);
    if (trouble) return { refusal: `${name}: ${trouble.toLowerCase()}.` };
    const timers = upgrade === 'smoke-system' ? { ...card.timers, smoke: SMOKE_SECONDS } : card.timers;
    return changed({ ...spent(card, upgrade), timers }, say(`${card.name}: ${name}. ${effect}.`, 'rule:upgrades'));
  });
