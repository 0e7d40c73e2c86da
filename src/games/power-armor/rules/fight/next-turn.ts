import { changed, say, type Changed } from '@/core/change';
import { denoise } from '@/core/round';
import { recoveredStatus } from '@/games/car-wars/rules/control';
import { SEARCHLIGHT_UNITS_PER_SECOND, unitsPerMile } from '../movement/power';
import { breakdowns, PHASES_A_TURN, setbacks } from './able';
import type { Fight } from './fight';
import { untakenBraking } from './moves';
import type { Suit } from './suit-in-play';

const TURNS_AN_HOUR = 3600;

function chargeAfterTurn({ charge, capacity, mph, topMph, isBlinding }: Suit): number {
  const speed = Math.abs(mph);
  const walking = (unitsPerMile(capacity, speed, topMph).value * speed) / TURNS_AN_HOUR;
  return Math.max(0, denoise(charge - walking - (isBlinding ? SEARCHLIGHT_UNITS_PER_SECOND : 0)));
}

function endTurn(before: Suit): Changed<Suit> {
  const { name } = before;
  const charge = chargeAfterTurn(before);
  const mph = breakdowns({ ...before, charge }).length ? 0 : before.mph;
  const wasHeldUp = breakdowns(before).length + setbacks(before).length > 0;
  const postureTurns = Math.max(0, before.postureTurns - (wasHeldUp ? 0 : 1));
  const hasSettled = before.postureTurns > 0 && postureTurns === 0;
  const settled = before.posture === 'getting-up' ? 'standing' : 'prone';
  const suit: Suit = {
    ...before,
    status: recoveredStatus(before.status, before.handlingClass, before.skill),
    mph,
    checkedMph: mph,
    charge,
    posture: hasSettled ? settled : before.posture,
    postureTurns,
    slidingPhases: Math.max(0, before.slidingPhases - PHASES_A_TURN),
    stunnedPhases: Math.max(0, before.stunnedPhases - PHASES_A_TURN),
    isSkidding: false,
    used: [],
  };
  return changed(
    suit,
    untakenBraking(before),
    hasSettled && `${name} is now ${settled}.`,
    before.stunnedPhases > 0 && `${name} is ${setbacks(suit).at(-1)?.toLowerCase() ?? 'no longer stunned'}.`,
    before.charge > 0 && charge === 0 && `${name} is out of power.`,
    mph !== before.mph && say(`${name} comes to a stop.`, 'ruling:helpless-suit'),
  );
}

export function nextTurn({ suits, due }: Fight): Changed<Fight> {
  const ended = suits.map(endTurn);
  return {
    state: {
      suits: ended.map(({ state }) => state),
      due: due.map((each) => ({ ...each, task: { ...each.task, turnsAgo: each.task.turnsAgo + 1 } })),
    },
    remarks: ended.flatMap(({ remarks }) => remarks),
  };
}
