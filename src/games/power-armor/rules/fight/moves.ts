import { changed, quietly, say, warn, type Change, type Remark } from '@/core/change';
import { figure } from '@/core/format';
import type { Handled } from '../movement/control';
import { brakingHazard } from '../movement/handling';
import { whyCannotMove, whyNoControlRoll } from './able';
import { toSuit, withSuit, type Fight } from './fight';
import { felled } from './harm';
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

export const takePosture = (id: number, posture: Posture): Change<Fight> =>
  toSuit(id, (suit, fight) =>
    changed(
      withSuit(fight, id, {
        posture,
        postureTurns: POSTURE_TURNS[posture],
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
    const { difficulty, newStatus: status, crash } = handled;
    const mph = mphAfter(suit, handled);
    const refusal = whyNoControlRoll(suit) ?? whyNotAt(suit, mph);
    if (refusal) return { refusal };
    const after = withSuit(fight, id, {
      status,
      mph,
      checkedMph: mph,
      isSkidding: suit.isSkidding || crash?.isFall === false,
      isJammed: suit.isJammed || crash?.id === 'jammed',
    });
    const fallen = crash?.isFall && `${suit.name} falls at ${figure(handled.mph)} mph`;
    return changed(
      crash?.isFall ? felled(after, id, { mph: handled.mph, stuns: crash.id !== 'fall' }) : after,
      `${suit.name} takes a D${difficulty}: handling ${figure(status)}.`,
      crash &&
        say(fallen ? `${fallen}${crash.id === 'jammed' ? ' and is jammed' : ''}.` : crash.effect, 'rule:crash-table'),
    );
  });
