import { changed, quietly, warn, type Change, type Remark } from '@/core/change';
import { figure } from '@/core/format';
import { PHASES_A_TURN } from '@/games/car-wars/rules/phases';
import type { Handled } from '../movement/control';
import { brakingHazard } from '../movement/handling';
import { whyCannotMove, whyNoControlRoll } from './able';
import { toSuit, withSuit, type Fight } from './fight';
import { afterHazard } from './hazards';
import { brakedMph, isReversed, POSTURES, type Posture, type Suit } from './suit-in-play';

export const POSTURE_TURNS: Readonly<Record<Posture, number>> = {
  standing: 0,
  'lying-down': 2,
  prone: 0,
  'getting-up': 5,
};

/** The slowest and fastest speeds open to the suit. One that was knocked past them can slow down by steps. */
export const speedRange = ({ mph, reverseMph, topMph }: Suit): readonly [number, number] => [
  Math.min(mph, -reverseMph),
  Math.max(mph, topMph),
];

/** A suit that cannot move can still come to rest. */
function whyNotAt(suit: Suit, mph: number): string | undefined {
  const [least, most] = speedRange(suit);
  const isSlowing = mph * suit.mph >= 0 && Math.abs(mph) <= Math.abs(suit.mph);
  const why = isSlowing ? undefined : (whyCannotMove(suit) ?? (mph < least || mph > most ? 'Too fast' : undefined));
  return why && `${suit.name} cannot go at ${figure(mph)} mph: ${why}.`;
}

export const setSpeed = (id: number, mph: number): Change<Fight> =>
  toSuit(id, (suit, fight) => {
    const refusal = whyNotAt(suit, mph);
    if (refusal) return { refusal };
    const { name, accelerationMph, checkedMph } = suit;
    const gained = Math.abs(mph) - (isReversed({ ...suit, mph }) ? 0 : Math.abs(checkedMph));
    return changed(
      withSuit(fight, id, { mph }),
      gained > accelerationMph &&
        warn(`${name} gains ${figure(gained)} mph; its acceleration is ${accelerationMph}.`, 'rule:top-speed'),
    );
  });

/** For the moment when a braking hazard is about to be forgotten. */
export function untakenBraking(suit: Suit): Remark | false {
  const mph = brakedMph(suit);
  const hazard = brakingHazard(mph);
  return (
    hazard > 0 && warn(`${suit.name} never took the D${hazard} for braking by ${figure(mph)} mph.`, 'rule:braking')
  );
}

/** It starts in the phase given, or in the first after any slide and stun. */
function phasesToTake({ slidingPhases, stunnedPhases }: Suit, posture: Posture, fromPhase: number): number {
  const phases = POSTURE_TURNS[posture] * PHASES_A_TURN;
  return phases && phases + Math.max(fromPhase - 1, slidingPhases, stunnedPhases);
}

export const takePosture = (id: number, posture: Posture, fromPhase = 1): Change<Fight> =>
  toSuit(id, (suit, fight) =>
    changed(
      withSuit(fight, id, {
        posture,
        posturePhases: phasesToTake(suit, posture, fromPhase),
        ...(posture !== 'standing' && { mph: 0, checkedMph: 0 }),
      }),
      quietly(`${suit.name} is ${POSTURES[posture].toLowerCase()}.`),
      posture === 'lying-down' && untakenBraking({ ...suit, mph: 0 }),
    ),
  );

/** A suit that braked to a stop and has set off the other way keeps its new speed. */
function mphAfter(suit: Suit, { mph, brakingMph, isBackward }: Handled): number {
  const kept = isBackward ? brakingMph - mph : mph - brakingMph;
  return !kept && isReversed(suit) ? suit.mph : kept;
}

export const takeHazard = (id: number, handled: Handled): Change<Fight> =>
  toSuit(id, (suit, fight) => {
    const mph = mphAfter(suit, handled);
    const refusal = whyNoControlRoll(suit) ?? whyNotAt(suit, mph);
    return refusal ? { refusal } : afterHazard(withSuit(fight, id, { mph, checkedMph: mph }), suit, handled);
  });
