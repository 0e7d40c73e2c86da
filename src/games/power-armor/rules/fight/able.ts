// What a suit can do as it stands. Its card and the changes both ask here.
import { counted } from '@/core/format';
import { PHASES_A_TURN } from '@/games/car-wars/rules/phases';
import { healthAt, isConsciousAt } from '@/games/car-wars/rules/wounds';
import { MOUNTS } from '../design/mounts';
import { POSTURES, type Gun, type Suit } from './suit-in-play';

/** What leaves the suit unable to move or attack, with no end in sight. */
export const breakdowns = ({ left, isJammed, charge }: Suit): string[] =>
  [
    !isConsciousAt(left.operator ?? 0) && `Operator ${healthAt(left.operator ?? 0)}`,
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

/** A suit counts as up, or down, for the turn in which it finishes, so the last phases go by where it is headed. */
const isRising = ({ posture }: Suit): boolean => posture === 'getting-up' || posture === 'standing';

/** A slide, a stun or a change of posture, and when each ends. */
export const setbacks = (suit: Suit): string[] =>
  [
    suit.slidingPhases > 0 && `Sliding ${throughPhase(suit.slidingPhases)}`,
    suit.stunnedPhases > 0 && `Stunned ${throughPhase(suit.stunnedPhases)}`,
    suit.posturePhases > 0 &&
      `${POSTURES[isRising(suit) ? 'getting-up' : 'lying-down']} ${throughPhase(suit.posturePhases)}`,
  ].filter((each) => each !== false);

/** What takes up one phase of this turn in place of a move, in a word. */
export function phaseLostTo(suit: Suit, phase: number): string | undefined {
  if (phase <= suit.slidingPhases) return 'slide';
  if (phase <= suit.stunnedPhases) return 'stun';
  if (phase > suit.posturePhases) return undefined;
  return isRising(suit) ? 'rise' : 'drop';
}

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
  if (suit.posture === 'lying-down' || suit.posture === 'getting-up') return POSTURES[suit.posture];
  if (!gun) return undefined;
  if (suit.posture === 'prone' && MOUNTS[gun.mount].kind !== 'arm') return 'Prone: arms only';
  return (gun.powerPerShot ? suit.charge < gun.powerPerShot : gun.shots < 1) ? 'Empty' : undefined;
}

export const whyNoControlRoll = ({ name, posture }: Suit): string | undefined =>
  posture === 'standing' ? undefined : `${name} is not on its feet, so it has no control to lose.`;
