import { changed, say, warn, type Changed } from '@/core/change';
import type { Choices } from '@/core/switches';
import { coastedKmh } from '../combat/engine-damage';
import { ROUND_SECONDS } from '../driving/terrain';
import { isCoasting, type Card } from '../vehicle/card';
import { withCard, type Happened, type Race } from './race';
import { afterWorking } from './repairs';

/** Fire and rough terrain strike once a round, which we place in its last second. */
export const endsRound = (second: number): boolean => second % ROUND_SECONDS === 0;

export const hazardToDriveOff = ({ carried, impact }: Card): number => carried + impact;

/** The card is the same object if nothing was running. */
function aSecondLater(before: Card, isRoundOver: boolean): Happened {
  const { state: card, remarks, tasks = [] } = afterWorking(before, 1);
  const { name, timers, hasDriven } = card;
  const less = (seconds: number): number => Math.max(0, seconds - 1);
  const later: Card = {
    ...card,
    kmh: isCoasting(card) ? coastedKmh(card.kmh) : card.kmh,
    steering: 0,
    hasDriven: false,
    timers: { smoke: less(timers.smoke), flame: less(timers.flame), restart: less(timers.restart) },
    weapons: card.weapons.map((weapon) => ({ ...weapon, hasFired: false })),
  };
  const hazard = hasDriven || !card.kmh ? 0 : hazardToDriveOff(card);
  return {
    ...changed(
      JSON.stringify(later) === JSON.stringify(card) ? card : later,
      ...remarks,
      later.kmh < card.kmh && say(`${name} coasts down to ${later.kmh} km/h.`, 'rule:engine-damage'),
      hazard > 0 && warn(`${name} did not drive, so its hazard of ${hazard} still stands.`, 'rule:steering-hazard'),
    ),
    tasks: isRoundOver && card.burning ? [...tasks, { kind: 'mishap', mishap: 'fire' }] : tasks,
  };
}

export const nextSecond = (race: Race, _: Choices, endingSecond: number): Changed<Race> =>
  race.racers.reduce((sofar, { id, card }) => {
    const { state, remarks, tasks } = aSecondLater(card, endsRound(endingSecond));
    return changed(withCard(sofar.state, id, state, tasks), ...sofar.remarks, ...remarks);
  }, changed(race));
