// What a suit can do as it stands. Its card and the changes both ask here.
import { counted } from '@/core/format';
import { CONTROL_TABLE_TOP_MPH } from '@/games/car-wars/rules/control';
import { MOUNTS } from '../design/mounts';
import { mphAtHazard, POSTURES, type Gun, type Suit } from './suit-in-play';

export const PHASES_A_TURN = 5;

/** What leaves the suit unable to move or attack, with no end in sight. */
export const breakdowns = ({ left, isJammed, charge }: Suit): string[] =>
  [
    !left.operator && 'Operator at 0 DP',
    !left.plant && 'Plant destroyed',
    isJammed && 'Jammed',
    charge <= 0 && 'Out of power',
  ].filter((each) => each !== false);

/** "through phase 2 of next turn", for a count of phases from the start of this turn. */
export function throughPhase(phases: number): string {
  const turns = Math.floor((phases - 1) / PHASES_A_TURN);
  const turn = [' of this turn', ' of next turn'][turns] ?? `, ${counted(turns, 'turn')} from now`;
  return `through phase ${phases - turns * PHASES_A_TURN}${turn}`;
}

/** A slide or a stun, and when each ends. */
export const setbacks = ({ slidingPhases, stunnedPhases }: Suit): string[] =>
  [
    slidingPhases > 0 && `Sliding ${throughPhase(slidingPhases)}`,
    stunnedPhases > 0 && `Stunned ${throughPhase(stunnedPhases)}`,
  ].filter((each) => each !== false);

/** Why the suit can neither move nor attack in what is left of this turn, if that is so. */
export function whyHelpless(suit: Suit): string | undefined {
  const stunned = suit.stunnedPhases >= PHASES_A_TURN ? 'Stunned' : undefined;
  return breakdowns(suit)[0] ?? stunned ?? (suit.slidingPhases >= PHASES_A_TURN ? 'Sliding' : undefined);
}

export const whyCannotMove = (suit: Suit): string | undefined =>
  whyHelpless(suit) ?? (suit.posture === 'standing' ? undefined : POSTURES[suit.posture]);

/** With no gun, for a punch. `isFalling` while the dice of its fall are still due. */
export function whyCannotAttack(suit: Suit, gun: Gun | undefined, isFalling: boolean): string | undefined {
  if (gun && !suit.left[gun.mount]) return 'Destroyed';
  const helpless = whyHelpless(suit) ?? (isFalling ? 'Fall not settled' : undefined);
  if (helpless) return helpless;
  if (suit.postureTurns > 0) return POSTURES[suit.posture];
  if (!gun) return undefined;
  if (suit.posture === 'prone' && MOUNTS[gun.mount].kind !== 'arm') return 'Prone: arms only';
  return (gun.powerPerShot ? suit.charge < gun.powerPerShot : gun.shots < 1) ? 'Empty' : undefined;
}

export function whyNoControlRoll(suit: Suit): string | undefined {
  if (suit.posture !== 'standing') return `${suit.name} is not on its feet, so it has no control to lose.`;
  return mphAtHazard(suit) > CONTROL_TABLE_TOP_MPH
    ? `Our control table stops at ${CONTROL_TABLE_TOP_MPH} mph. Use the one in Car Wars, and set Handling by hand.`
    : undefined;
}
