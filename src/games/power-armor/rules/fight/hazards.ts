import { changed, say, type Changed } from '@/core/change';
import { figure, signed } from '@/core/format';
import { roll, type Procedure } from '@/core/procedure';
import { CERTAIN_LOSS, CONTROL_DIE } from '@/games/car-wars/rules/control';
import { CRASH_DICE } from '@/games/car-wars/rules/crash-roll';
import { suitControl, type Handled } from '../movement/control';
import { withSuit, type Fight, type Jolt } from './fight';
import { felled } from './harm';
import { operating, type Suit } from './suit-in-play';

/** Marks a hazard whose dice are in, and any crash. */
export function afterHazard(fight: Fight, suit: Suit, handled: Handled): Changed<Fight> {
  const { id, name } = suit;
  const { difficulty, newStatus: status, crash } = handled;
  const after = withSuit(fight, id, {
    status,
    isSkidding: suit.isSkidding || crash?.isFall === false,
    isJammed: suit.isJammed || crash?.id === 'jammed',
  });
  const fallen = crash?.isFall && `${name} falls at ${figure(handled.mph)} mph`;
  return changed(
    crash?.isFall ? felled(after, id, { mph: handled.mph, stuns: crash.id !== 'fall' }) : after,
    `${name} takes a D${difficulty}: handling ${figure(status)}.`,
    crash &&
      say(fallen ? `${fallen}${crash.id === 'jammed' ? ' and is jammed' : ''}.` : crash.effect, 'rule:crash-table'),
  );
}

/** The hazard of a hit or a wound. It asks only for the dice that the control table calls for. */
export function* settleJolt(fight: Fight, suit: Suit, { name, difficulty }: Jolt): Procedure<Fight> {
  if (suit.posture !== 'standing') return fight;
  const move = { brakingMph: 0, maneuver: 0, otherHazard: difficulty, isBackward: suit.mph < 0 };
  const hazard = { ...move, ...operating(suit), mph: Math.abs(suit.mph), status: suit.status };
  const { needed = CERTAIN_LOSS, crashModifier } = suitControl(hazard, null, null);
  yield say(`${name} is a hazard.`, 'rule:car-wars/hazards');
  const toKeep = `Control roll: ${needed} or more on 1d6`;
  const die = needed < CERTAIN_LOSS ? yield* roll('control', toKeep, 'rule:car-wars/control', CONTROL_DIE) : null;
  const toCrash = `Crash table: roll 2d6${crashModifier.value ? `, before ${signed(crashModifier.value)}` : ''}`;
  const handled =
    suitControl(hazard, die, null).handled ??
    suitControl(hazard, die, yield* roll('crash', toCrash, 'rule:crash-table', CRASH_DICE)).handled;
  if (!handled) return fight;
  const { state, remarks } = afterHazard(fight, suit, handled);
  yield* remarks;
  return state;
}
