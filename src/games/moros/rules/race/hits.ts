import { hitting, changed, say, type Change } from '@/core/change';
import { spreadFrom } from '../combat/armour';
import { ACCELERATION_LOSS, TOP_SPEED_LOSS_KMH, type EngineResult } from '../combat/engine-damage';
import {
  armourLine,
  ATTACK_NAMES,
  damageAt,
  harmLine,
  HIT_DIE_ORDERS,
  resolveHit,
  VACANCIES,
  type Hit,
  type Outcome,
  type Struck,
} from '../combat/hit';
import { figuresOf, layoutOf, type Card } from '../vehicle/card';
import type { Side } from '../vehicle/cars';
import { memberOf } from '../vehicle/crew';
import { toCar, type Happened, type Race, type Task } from './race';

export function struckOf(card: Card, side: Side): Struck {
  const isVacant = { driver: !memberOf(card.crew, 'driver'), engine: card.exploded, weapons: !card.weapons.length };
  return {
    armour: card.armour[side],
    layout: layoutOf(card),
    impactHandling: figuresOf(card).impactHandling,
    vacant: VACANCIES.filter((location) => isVacant[location]),
  };
}

function engineChange(card: Card, engine: EngineResult | null): Partial<Card> {
  if (!engine) return {};
  if (engine.id === 'top-speed') return { topSpeedLostKmh: card.topSpeedLostKmh + TOP_SPEED_LOSS_KMH };
  if (engine.id === 'slower') return { accelerationLost: card.accelerationLost + ACCELERATION_LOSS };
  return { [engine.id === 'explosion' ? 'exploded' : engine.id]: true };
}

/** Who and what is hit takes further dice. */
function tasksAfter({ crew }: Card, side: Side, { attack, inside, harms, engine }: Outcome): Task[] {
  const collisionSide = attack === 'collision' ? side : null;
  const tasks = crew.flatMap(({ role, killed }, place): Task[] => {
    const damage = attack === 'inside' ? inside.value : role === 'passenger' ? 0 : damageAt(harms, role);
    return damage > 0 && !killed ? [{ kind: 'wound', place, damage, collisionSide }] : [];
  });
  const hits = damageAt(harms, 'weapons');
  if (hits > 0) tasks.push({ kind: 'weapon', hits, collisionSide });
  if (engine?.id === 'explosion') tasks.push({ kind: 'mishap', mishap: 'explosion' });
  return tasks;
}

/** The card after a settled hit. `what` opens the line of the log. */
export function afterHit(card: Card, side: Side, outcome: Outcome, what: string): Happened {
  const after: Card = {
    ...card,
    armour: spreadFrom(side, { ...card.armour, [side]: outcome.armourLeft.value }, outcome.spill),
    impact: card.impact + outcome.hazard.value,
    tireDamage: card.tireDamage + damageAt(outcome.harms, 'tires'),
    ...engineChange(card, outcome.engine),
  };
  // A weapon's fate is told once it is known which weapon it is.
  const told = outcome.harms.filter(({ location, damage }) => location !== 'weapons' || !damage);
  const remarks = told.map((harm) => say(harmLine(harm, outcome), 'rule:damage-locations'));
  return { ...changed(after, `${card.name}: ${what}`, ...remarks), tasks: tasksAfter(card, side, outcome) };
}

/** `byId` is the car that fired, if it has a card. */
export const takeHit = (id: number, side: Side, hit: Hit, byId?: number): Change<Race> =>
  toCar(id, (card) => {
    const outcome = resolveHit(hit, struckOf(card, side));
    if (outcome.awaited) return { refusal: `${HIT_DIE_ORDERS[outcome.awaited]} first.` };
    const what = `${hit.damage} damage on the ${side} (${ATTACK_NAMES[hit.attack].toLowerCase()}), ${armourLine(outcome)}`;
    const after = afterHit({ ...card, wet: hit.wet }, side, outcome, what);
    return { ...after, remarks: after.remarks.map((remark, i) => (i ? remark : hitting(remark, byId, id))) };
  });
